#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findEmptyCells(const Project& project, const ModelSet& models);
std::vector<Problem> findRulesThatNeverWin(const Project& project, const ModelSet& models);
std::vector<Problem> findTiedRules(const Project& project, const ModelSet& models);
std::vector<Problem> findTimesOutsideClips(const Project& project, const ModelSet& models);
std::vector<Problem> findWindowsOnEmptyHands(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> tableChecks() {
    return {
        {"empty-cell", findEmptyCells},          {"rule-never-wins", findRulesThatNeverWin},
        {"tied-rules", findTiedRules},           {"outside-clip", findTimesOutsideClips},
        {"empty-hand", findWindowsOnEmptyHands},
    };
}

} // namespace tiltyard::checks
