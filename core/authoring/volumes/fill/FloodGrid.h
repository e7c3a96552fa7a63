#pragma once

#include "core/authoring/volumes/fill/FillWalls.h"

namespace tiltyard::authoring {

using GridNode = glm::ivec3;

/// A cubic lattice of points under a water surface. Water passes from one to the next unless a wall crosses the edge
/// between them, so a wall needs no thickness, no inside and no winding.
class FloodGrid {
public:
    /// Metres from the top layer of nodes up to the surface.
    static constexpr double topLayerDepth = 0.00537;

    enum class Outcome : std::uint8_t {
        Holds,
        Leaks,      ///< It got outside the level's bounds.
        NeedsWidth, ///< It reached a side of the region.
        NeedsDepth, ///< It reached the bottom of the region.
        NoRoom,     ///< No node can be reached from the start.
    };

    /// The top of `region` is the surface. The cells are `finestCell` wide, or wider in a region too large for that.
    FloodGrid(const FillWalls& walls, const Bounds& region, double finestCell);

    /// Wets what can be reached from `start`, always the lowest node first, as rising water does. Call it once.
    Outcome flood(const Vec3& start);

    /// After a leak, the way from the start to the outside. No other way is lower at its highest point.
    std::vector<Vec3> leakPath() const;

    const std::vector<GridNode>& wetNodes() const { return wetNodes_; }

    /// The node may be one layer above the top, where it is dry.
    bool isWet(const GridNode& node) const { return node.y < size_.y && cameFrom_[indexOf(node)] <= isStart; }

    double cell() const { return cell_; }
    double surface() const { return surface_; }
    const GridNode& size() const { return size_; }
    Vec3 positionOf(const GridNode& node) const { return origin_ + Vec3(node) * cell_; }

    std::size_t indexOf(const GridNode& node) const {
        const int index = (node.y * size_.z + node.z) * size_.x + node.x;
        return static_cast<std::size_t>(index);
    }

private:
    // In `cameFrom_`, beside the six directions.
    static constexpr std::uint8_t isStart = 6;
    static constexpr std::uint8_t notReached = 7;
    static constexpr std::uint8_t inSkin = 8;

    void blockEdges(const Triangle& triangle);
    std::optional<GridNode> nodeNear(const Vec3& start) const;

    const FillWalls& walls_;
    double cell_;
    double surface_;
    Vec3 origin_{0};
    GridNode size_{0};
    std::vector<std::uint8_t> blocked_;  ///< A bit for the edge to the next node along each axis.
    std::vector<std::uint8_t> cameFrom_; ///< The direction in which the water arrived.
    std::vector<GridNode> wetNodes_;     ///< In the order in which they were flooded.
};

} // namespace tiltyard::authoring
