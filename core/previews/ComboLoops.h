#pragma once

#include "core/model/Project.h"
#include "core/model/Rig.h"

#include <set>

namespace tiltyard::previews {

/// The moves that timing alone does not rule out of an endless combo: those on a loop that takes less time than its
/// hits could keep the target from acting. It simulates nothing.
std::set<std::string> endlessComboCandidates(const Project& project, const Rig& rig, const AttackTable& table,
                                             const Stance& stance);

} // namespace tiltyard::previews
