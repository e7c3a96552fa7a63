#pragma once

#include "core/geometry/BoundsTree.h"
#include "core/geometry/Triangle.h"
#include "core/navigation/NavAgent.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tiltyard::navigation {

/// What the volumes and movers make of a piece of ground.
struct NavArea {
    std::string medium;    ///< The winner at the body's centre, if it is water or has a current.
    std::string pain;      ///< The winner at its feet or centre that hurts most.
    bool water = false;    ///< The polygon is the bed, and the fighter swims anywhere above it.
    bool nearPain = false; ///< Within a radius of pain, which routes keep clear of.
    bool dynamic = false;  ///< Something on a mover passes here, so a search asks the level itself.

    bool operator==(const NavArea&) const = default;
};

/// Convex ground on which the agent's feet can be.
struct NavPolygon {
    std::vector<Vec3> corners;     ///< With the inside to the left of the edges.
    std::vector<Triangle> surface; ///< The ground's height within it. Never empty.
    NavArea area;

    double heightAt(const Vec3& point) const;

    /// On the surface, and nearest as seen from above.
    Vec3 closestPoint(const Vec3& point) const;
    Vec3 centre() const;
};

/// A way from one polygon into another.
struct NavLink {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Segment portal;       ///< The shared edge from right to left or, off the mesh, the way from start to end.
    bool offMesh = false; ///< A drop from a ledge, or a swim up to one.
};

struct NavPoint {
    std::uint32_t polygon = 0;
    Vec3 position{0};
};

/// Where one agent can walk and swim in a level. Movers are not part of it.
class NavMesh {
public:
    /// Links the polygons that share part of an edge. Equal fingerprints stand for equal meshes.
    NavMesh(const NavAgent& agent, double cellSize, std::uint64_t fingerprint, std::vector<NavPolygon> polygons);

    void addLink(const NavLink& link);

    const NavAgent& agent() const { return agent_; }
    double cellSize() const { return cellSize_; } ///< Of the grid that it was baked on.
    std::uint64_t fingerprint() const { return fingerprint_; }
    const std::vector<NavPolygon>& polygons() const { return polygons_; }
    const std::vector<NavLink>& links() const { return links_; }

    /// Indices into `links` of the ways out of a polygon.
    const std::vector<std::uint32_t>& linksOf(std::uint32_t polygon) const { return exits_[polygon]; }

    /// The parts of a polygon's edges that it shares with no other.
    const std::vector<Segment>& bordersOf(std::uint32_t polygon) const { return borders_[polygon]; }

    /// Those whose bounds overlap the region, in ascending order.
    std::vector<std::uint32_t> polygonsIn(const Bounds& region) const;

    /// The place for feet at `point`, within `reach` to the sides and `rise` up or down. A swimmer is over the bed at
    /// any depth.
    std::optional<NavPoint> nearest(const Vec3& point, double reach, double rise, bool swimming) const;

    /// For each polygon, whether links lead there from `start`.
    std::vector<bool> reachableFrom(std::uint32_t start) const;

private:
    void linkNeighbours(std::uint32_t polygon);

    NavAgent agent_;
    double cellSize_;
    std::uint64_t fingerprint_;
    std::vector<NavPolygon> polygons_;
    std::vector<Bounds> bounds_;
    BoundsTree tree_;
    std::vector<NavLink> links_;
    std::vector<std::vector<std::uint32_t>> exits_;
    std::vector<std::vector<Segment>> borders_;
};

} // namespace tiltyard::navigation
