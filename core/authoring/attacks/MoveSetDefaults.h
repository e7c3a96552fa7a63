#pragma once

#include "core/model/Project.h"

// Starting values for the parts of a move set.
namespace tiltyard::authoring {

enum class AmountKind : std::uint8_t { AttackCost, GuardCost, Drain };

/// Stamina, unless it is to be drained, then poise, and after those a plain meter with no name.
Meter suggestMeter(const Project& project, AmountKind purpose = AmountKind::AttackCost);

/// For the first strength that has none, with the attack of that name or clip if there is one. It has no name.
HitReaction suggestReaction(const Project& project);

/// An amount of a meter that `listed` lacks. If there is no such meter, one is added to the project.
MeterAmount addableAmount(Project& project, const std::vector<MeterAmount>& listed, AmountKind kind);

/// The attack's windows with `strikes` in place of those in which a weapon strikes, in order of time.
std::vector<HitWindow> withWeaponStrikes(const Attack& attack, std::vector<HitWindow> strikes);

} // namespace tiltyard::authoring
