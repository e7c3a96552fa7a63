#pragma once

#include "core/model/Project.h"

#include <set>

// Which moves lead to which, through tables, links, meters and hit reactions.
namespace tiltyard::inline model {

/// The attacks that a fighter with this table may play: those of its rules, those that a meter or a hit forces, and all
/// that their links lead to.
std::set<std::string> reachableAttacks(const Project& project, const AttackTable& table);

/// The buttons that rules and links name. The attack button is first, and the others are in order of name.
std::vector<std::string> buttonsOf(const Project& project);

} // namespace tiltyard::inline model
