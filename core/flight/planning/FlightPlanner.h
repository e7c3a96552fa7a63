#pragma once

#include "core/flight/planning/Route.h"
#include "core/flight/planning/RouteSearch.h"

#include <limits>
#include <memory>

namespace tiltyard::flight {

/// All positions are of the flyer's centre.
struct RouteQuery {
    BodySize size;
    Vec3 from{0};
    Vec3 to{0};
    double arriveDistance = 0;
    volumes::Traveller traveller;
    double time = 0;
    double health = std::numeric_limits<double>::infinity(); ///< It crosses no pain that would take all of this.
};

struct Route {
    std::vector<Vec3> points; ///< At least two. The last is where the body fits, near the goal or near the failure.
    std::optional<NoRoute> failure;
    bool weighsVolumes = false;
    std::size_t expansions = 0; ///< The work that it took, which is the same each time.
};

/// Plans routes through a level for flyers of any size. Every answer is a function of the level and the query alone.
/// Making one costs nothing: it keeps an octree for each size, which grows as routes need it. Threads may share it.
class FlightPlanner {
public:
    /// The octrees of `previous` are kept wherever the solids have not changed.
    FlightPlanner(const Project& project, const ModelSet& models, std::shared_ptr<const solids::SolidSet> solids,
                  std::shared_ptr<const volumes::VolumeSet> volumes, const FlightPlanner* previous = nullptr);
    FlightPlanner(const FlightPlanner&) = delete;
    FlightPlanner& operator=(const FlightPlanner&) = delete;
    ~FlightPlanner();

    Route plan(const RouteQuery& query) const;

    /// The cells that a body can reach, nearest first. With no `costs`, volumes and movers are left out.
    std::vector<ReachedCell> reachableFrom(BodySize size, const Vec3& from, const FloodLimits& limits,
                                           const RouteCosts* costs = nullptr) const;

    const solids::SolidSet& fixedSolids() const;
    const solids::SolidSet& movingSolids() const;
    const SolidEdges& fixedEdges() const;
    const volumes::VolumeSet& volumes() const;

    /// Differs after an edit that may change a route.
    std::uint64_t levelHash() const;

    /// How many cells it has had to work out, for measurements.
    std::size_t builtCells() const;

    /// Runs `use` with the octree whose smallest cells are `coarseness` times the usual size, and no other thread.
    void withOctree(BodySize size, int coarseness, const std::function<void(Octree&)>& use) const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace tiltyard::flight
