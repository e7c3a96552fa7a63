#pragma once

#include "core/model/Level.h"

#include <span>

namespace tiltyard::authoring {

/// A horizontal polygon, pulled straight up. It may be concave.
struct Footprint {
    std::vector<Vec3> corners; ///< At height 0, in either winding.
    double bottom = 0;
    double top = 1;

    bool operator==(const Footprint&) const = default;
};

/// Whether a line through the corners, back to the first if `closed`, neither crosses nor touches itself.
bool isSimpleOutline(std::span<const Vec3> corners, bool closed);

/// Closed, with its faces outwards and its numbers rounded to 0.1 mm. The corners keep their order.
MeshShape meshOf(const Footprint& footprint);

/// Nothing for a mesh that `meshOf` would not have made.
std::optional<Footprint> footprintOf(const MeshShape& mesh);

// Each of these gives nothing if the outline would cross itself, or have fewer than three corners.
std::optional<Footprint> withCornerMoved(Footprint footprint, std::size_t corner, const Vec3& to);
std::optional<Footprint> withCornerAdded(Footprint footprint, std::size_t after, const Vec3& at);
std::optional<Footprint> withCornerRemoved(Footprint footprint, std::size_t corner);

} // namespace tiltyard::authoring
