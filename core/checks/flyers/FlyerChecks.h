#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findFlyerPointsInSolids(const Project& project, const ModelSet& models);
std::vector<Problem> findTightGaps(const Project& project, const ModelSet& models);
std::vector<Problem> findFlyersThatNeverArrive(const Project& project, const ModelSet& models);
std::vector<Problem> findUnreachableFlyerGoals(const Project& project, const ModelSet& models);
std::vector<Problem> findOverriddenPatrols(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> flyerChecks() {
    return {
        {"flyer-in-solid", findFlyerPointsInSolids},        {"flyer-too-big", findTightGaps},
        {"flyer-never-arrives", findFlyersThatNeverArrive}, {"flyer-no-route", findUnreachableFlyerGoals},
        {"patrol-overridden", findOverriddenPatrols},
    };
}

} // namespace tiltyard::checks
