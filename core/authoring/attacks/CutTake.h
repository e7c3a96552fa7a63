#pragma once

#include "core/model/tables/Loadout.h"

#include <string>
#include <vector>

namespace tiltyard::authoring {

/// Adds an attack for each strike in a long clip, trimmed to its own wind-up and recovery, and returns their names.
/// Two weapons that strike together make one attack. The attacks of a take that travels move the fighter.
std::vector<std::string> cutTakeIntoAttacks(Project& project, const ResolvedLoadout& loadout, const std::string& clip);

} // namespace tiltyard::authoring
