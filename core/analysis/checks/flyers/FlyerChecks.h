#pragma once

#include "core/analysis/Problem.h"

namespace tiltyard {

std::vector<Problem> findFlyerPlacesInSolids(const Project& project, const ModelSet& models);
std::vector<Problem> findTightGaps(const Project& project, const ModelSet& models);
std::vector<Problem> findFlyersThatNeverArrive(const Project& project, const ModelSet& models);

inline std::vector<Check> flyerChecks() {
    return {
        {"flyer-in-solid", Severity::Warning, findFlyerPlacesInSolids},
        {"flyer-too-big", Severity::Warning, findTightGaps},
        {"flyer-never-arrives", Severity::Warning, findFlyersThatNeverArrive},
    };
}

} // namespace tiltyard
