#pragma once

#include "core/animation/ModelSet.h"
#include "core/geometry/Segment.h"
#include "core/model/Project.h"

#include <string>
#include <vector>

namespace tiltyard::test {

struct WalkTrials {
    int arrived = 0;
    int withinFivePercent = 0; ///< Planned routes that are at most that much longer than Detour's.
    double worstRatio = 0;
    double plannedMetres = 0;
    double walkedMetres = 0;
    double detourMetres = 0;
    std::vector<Segment> pairs;
    std::vector<std::string> failures;
};

/// Has a mannequin walk between seeded pairs of points that Detour says are connected.
WalkTrials walkBetweenPairs(const Project& level, const ModelSet& models, int count);

} // namespace tiltyard::test
