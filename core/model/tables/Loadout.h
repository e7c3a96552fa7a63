#pragma once

#include "core/model/Project.h"
#include "core/model/Rig.h"

// A table names only clips, so previewing or checking it takes a character holding a weapon that uses it.
namespace tiltyard::inline model {

/// A character and its weapons, by name. An empty `character` is the mannequin.
struct Loadout {
    std::string character;
    std::string weapon;
    std::string offhand;

    bool operator==(const Loadout&) const = default;
};

/// The distinct loadouts of the scenarios' fighters whose main weapon uses the table, or who use it unarmed.
std::vector<Loadout> loadoutsUsing(const Project& project, const AttackTable& table);

/// The loadout to preview the table on: the character that has most of its clips, with the weapons that a scenario
/// gives it or else the first weapon that uses the table.
Loadout bestLoadoutFor(const Project& project, const ModelSet& models, const AttackTable& table);

/// A loadout with its names resolved. A weapon that is missing or has no trace gets the bones of a default blade.
struct ResolvedLoadout {
    ResolvedLoadout(const Project& project, const ModelSet& models, const Loadout& loadout);

    Rig rig;
    Weapon weapon;
    std::optional<Weapon> offhand;
};

const Character& characterOf(const Project& project, const Loadout& loadout);

} // namespace tiltyard::inline model
