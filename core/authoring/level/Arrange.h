#pragma once

#include "core/geometry/Bounds.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// Each function that takes the bounds of some things returns how far to move each of them, in the same order.
namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::authoring {

enum class AlignSide : std::uint8_t { Min, Centre, Max };

/// Puts that side of each on the same side of the box round them all.
std::vector<Vec3> alignOffsets(std::span<const Bounds> things, int axis, AlignSide side);

/// Leaves the outermost two where they are, and makes the gaps between all of them equal.
std::vector<Vec3> distributeOffsets(std::span<const Bounds> things, int axis);

/// Rests each on the highest floor under it, or on another of them. One that has sunk less than halfway, and less than
/// a metre, comes up. Nothing for one with no floor under it. `ownSolids` are the indices of the solids among them.
std::vector<std::optional<Vec3>> dropOffsets(std::span<const Bounds> things, const solids::SolidSet& solids,
                                             std::span<const std::size_t> ownSolids, double time = 0);

/// A point near the middle of `positions`, about which quarter turns round `axis` keep them on the grid. If they all
/// lie on a coarser grid, as the pieces of a kit do, it keeps them on that.
Vec3 gridPivot(std::span<const Vec3> positions, int axis, double grid);

} // namespace tiltyard::authoring
