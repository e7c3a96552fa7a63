#pragma once

#include "core/geometry/TriangleTree.h"

namespace tiltyard::inline geometry {

/// Whether a mesh encloses a volume. Coincident vertices are welded, and T-junctions are allowed.
enum class Watertightness : std::uint8_t {
    Open,                ///< It has holes.
    InconsistentWinding, ///< No holes, but neighbouring faces disagree about which side is out.
    Closed,
};

Watertightness watertightnessOf(const TriangleMesh& mesh);

/// A mesh with inconsistent winding, with each face flipped as needed to face outwards.
TriangleMesh withOutwardWinding(const TriangleTree& tree);

/// The volume of a closed mesh: negative if its faces point inwards.
double signedVolume(const TriangleMesh& mesh);

} // namespace tiltyard::inline geometry
