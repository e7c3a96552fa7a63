#pragma once

#include "core/authoring/volumes/fill/Leak.h"
#include "core/geometry/TriangleTree.h"
#include "core/model/Level.h"

// Fits a closed volume to the space that water would take up in a level. The level may be any soup of triangles.
namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::authoring {

/// Metres. No fill is shallower.
inline constexpr double minFillDepth = 0.02;

/// The triangles that hold water, as they stand at `time`: those of every solid that is not for collision only.
TriangleTree wallsOfLevel(const solids::SolidSet& solids, double time);

struct FillRequest {
    Vec3 floor{0};      ///< A point on the floor of the space.
    double surface = 0; ///< The height of the water.
    TriangleMesh bound; ///< More walls, such as a box round the part of the level to flood.
    bool stopsAtDoorways = false;
    std::optional<double> doorwayWidth; ///< The widest opening that is one. Left out, the room's width decides.
};

struct FilledWater {
    Shape shape; ///< A box or a closed mesh.
    Vec3 position{0};
    double surface = 0; ///< Lower than was asked for if there is a leak.
};

struct SpaceFill {
    std::optional<FilledWater> water; ///< Nothing if the space holds none.
    std::optional<Leak> leak;         ///< The lowest.
    std::vector<Segment> doorways;    ///< Where the water was stopped.
};

SpaceFill fillSpace(const TriangleTree& level, const FillRequest& request);

} // namespace tiltyard::authoring
