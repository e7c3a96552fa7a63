#pragma once

#include "core/geometry/TriangleTree.h"

namespace tiltyard {

/// Whether a mesh parts an inside from an outside. Vertices that coincide count as one, and an edge may meet several
/// shorter ones end to end.
enum class Closure : std::uint8_t {
    Open,    ///< It has holes.
    Muddled, ///< It has none, but neighbouring faces disagree about which side is out.
    Closed,
};

Closure closureOf(const TriangleMesh& mesh);

/// A muddled mesh with each face turned to look outwards.
TriangleMesh turnedOutwards(const TriangleTree& tree);

/// The space inside a closed mesh: negative if its faces look inwards.
double signedSpace(const TriangleMesh& mesh);

} // namespace tiltyard
