#pragma once

#include "core/analysis/Problem.h"

namespace tiltyard {

std::vector<Problem> findEmptyCells(const Project& project, const ModelSet& models);
std::vector<Problem> findRulesThatNeverWin(const Project& project, const ModelSet& models);
std::vector<Problem> findTiedRules(const Project& project, const ModelSet& models);
std::vector<Problem> findMissingClips(const Project& project, const ModelSet& models);
std::vector<Problem> findBackwardWindows(const Project& project, const ModelSet& models);
std::vector<Problem> findTimesOutsideClips(const Project& project, const ModelSet& models);
std::vector<Problem> findWindowsOnEmptyHands(const Project& project, const ModelSet& models);

inline std::vector<Check> tableChecks() {
    return {
        {"empty-cell", Severity::Warning, findEmptyCells},
        {"rule-never-wins", Severity::Warning, findRulesThatNeverWin},
        {"tied-rules", Severity::Warning, findTiedRules},
        {"missing-clip", Severity::Error, findMissingClips},
        {"backward-window", Severity::Error, findBackwardWindows},
        {"outside-clip", Severity::Warning, findTimesOutsideClips},
        {"empty-hand", Severity::Warning, findWindowsOnEmptyHands},
    };
}

} // namespace tiltyard
