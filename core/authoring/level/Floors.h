#pragma once

#include "core/solids/SolidSet.h"

namespace tiltyard::authoring {

/// What vertical rays through a level find. Hidden solids are left out.
struct FloorSurvey {
    std::optional<Vec3> mainFloor; ///< A point of the largest storey. One that has a roof counts for more.
    double roofedShare = 0;        ///< Of the level as seen from above, from 0 to 1.
};

FloorSurvey surveyFloors(const solids::SolidSet& solids);

/// `wanted`, or else a height just under the ceiling that lies between `from` and it.
double heightUnderCeiling(const solids::SolidSet& solids, const Vec3& from, double wanted, double time = 0);

} // namespace tiltyard::authoring
