#pragma once

#include "core/flight/planning/Octree.h"
#include "core/flight/planning/RouteCosts.h"
#include "core/flight/planning/SolidEdges.h"

namespace tiltyard::flight {

enum class SearchOutcome : std::uint8_t { Found, StartEnclosed, GoalEnclosed, Limit };

struct SearchResult {
    SearchOutcome outcome = SearchOutcome::Limit;
    std::vector<Vec3> points; ///< From cell to cell. Without a route, to the place that came nearest to the goal.
    std::size_t expansions = 0;
};

struct SearchLimits {
    std::size_t expansions = 0;
    std::size_t afterFailure = 0; ///< It looks for the nearest place until it has made this many.

    /// If set, small cells are searched only near these and the two ends. That is far quicker in a large hall, but
    /// may miss a route.
    const SolidEdges* nearEdges = nullptr;
};

/// Weighted A* from both ends, so that a sealed room at either is soon known. `costs` may be null.
SearchResult searchRoute(Octree& octree, const Vec3& from, const Vec3& to, const RouteCosts* costs,
                         SearchLimits limits);

struct ReachedCell {
    Bounds bounds;
    Vec3 point{0};     ///< Where the body fits.
    double length = 0; ///< The cost of a flight there from cell to cell.
};

struct FloodLimits {
    std::size_t cells = 0;
    double length = std::numeric_limits<double>::infinity();
    std::optional<Bounds> within;
    std::optional<Capsule> avoid;
};

/// The cells that the body can reach, nearest first. `costs` may be null.
std::vector<ReachedCell> floodFrom(Octree& octree, const Vec3& from, const FloodLimits& limits,
                                   const RouteCosts* costs);

} // namespace tiltyard::flight
