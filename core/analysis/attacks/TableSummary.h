#pragma once

#include "core/analysis/attacks/Page.h"
#include "core/analysis/attacks/Wielder.h"

namespace tiltyard {

struct TableSummary {
    int cells = 0;
    int filled = 0;
    std::vector<std::string> played; ///< Each attack or guard that fills a cell, the one that fills most first.
};

TableSummary summaryOf(const Table& table, const Items<Stance>& stances, RuleKind kind);

/// The rig's clips that no attack, guard or role plays.
std::vector<std::string> unusedClips(const Project& project, const Rig& rig);

} // namespace tiltyard
