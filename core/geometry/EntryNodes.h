#pragma once

#include "core/geometry/BoundsNode.h"

namespace tiltyard::inline geometry {

/// Appends no more than `maxTiles` entry nodes to a tree that extends `halfSize` cells from its origin.
BoundsTree::EntryGrid addEntryNodes(std::vector<BoundsTree::Node>& nodes, const Vec3& halfSize, std::size_t maxTiles);

} // namespace tiltyard::inline geometry
