#pragma once

#include "core/geometry/Triangle.h"
#include "core/navigation/NavMeshSet.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tiltyard::baking {

enum class FaceKind : std::uint8_t {
    Floor, ///< Level enough to stand on. Faces collide on both sides, so in an open mesh its winding is of no account.
    Ceiling, ///< As level, but the underside of a closed solid.
    Steep,
    Upright,
    VolumeBorder,
};

struct Face {
    Triangle triangle;
    FaceKind kind = FaceKind::Floor;
};

/// Where something on a mover may be, at any time.
struct DynamicRegion {
    Bounds bounds;         ///< Of the feet of a body that it may touch.
    double squareSize = 0; ///< Of the polygons that the region is cut into, each of which is open or closed as a whole.
};

/// A level as one agent's bake sees it.
struct BakeInput {
    BakeInput(const navigation::NavMeshSet& level, const navigation::NavAgent& baked);

    navigation::NavAgent agent;
    solids::SolidSet fixedSolids;
    const volumes::VolumeSet& volumes;
    std::vector<Face> faces; ///< By the name of their solid, and then by the rank of their volume.
    std::vector<DynamicRegion> dynamicRegions;

    /// The volumes that stand still, in the region, if any of them affects travel.
    volumes::VolumeList volumesIn(const Bounds& region) const;

    /// Whether a body that stood here would be within a solid.
    bool isBuried(const Vec3& feet) const;

    /// Of all that decides the mesh within the region, given the faces there.
    std::uint64_t hashOf(std::span<const Face> some, const Bounds& region) const;
};

/// A square of the level, as seen from above.
struct Tile {
    Bounds square;
    double cellSize = 0;
    std::vector<Face> faces; ///< Clipped to `padded`.

    /// Along each side of the smallest tile, and around it. Geometry further off does not change the tile.
    static constexpr int cells = 128;
    static constexpr int borderCells = 8;

    Bounds padded() const { return square.grown(borderCells * cellSize); }

    /// The padded square, from the lowest face to the head of a body on the highest.
    Bounds region(double agentHeight) const;
};

} // namespace tiltyard::baking
