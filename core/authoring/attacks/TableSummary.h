#pragma once

#include "core/model/tables/Loadout.h"
#include "core/model/tables/TableSlice.h"

namespace tiltyard::authoring {

struct TableSummary {
    int cells = 0;
    int filled = 0;
    std::vector<std::string> played; ///< Each attack or guard that fills a cell, the one that fills most first.
};

TableSummary summaryOf(const AttackTable& table, const Items<Stance>& stances, RuleKind kind,
                       const std::string& button = attackButton, bool withDiagonals = false);

/// The rig's clips that no attack, guard or role plays.
std::vector<std::string> unusedClips(const Project& project, const Rig& rig);

} // namespace tiltyard::authoring
