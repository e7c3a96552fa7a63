#include "core/flight/planning/FlightPlanner.h"
#include "core/flight/planning/Gaps.h"
#include "core/flight/planning/MoverTiming.h"
#include "core/flight/planning/Smoothing.h"

#include <algorithm>
#include <utility>

namespace tiltyard::flight {
namespace {

/// In cells expanded: for most searches, for the last resort, and for the nearest place when there is no route.
constexpr std::size_t usualLimit = 40'000;
constexpr std::size_t hardLimit = 300'000;
constexpr std::size_t approachLimit = 4000;

/// A search in large cells gets this many, and its route is kept if it is within this factor of the straight line.
constexpr std::size_t quickLimit = 1200;
constexpr double nearlyStraight = 1.2;

std::vector<Vec3> firstPartOf(const std::vector<Vec3>& path, double length) {
    std::vector<Vec3> part{path.front()};
    for (double covered = 0; part.size() + 1 < path.size();) {
        covered += glm::distance(part.back(), path[part.size()]);
        if (covered >= length) {
            break;
        }
        part.push_back(path[part.size()]);
    }
    part.push_back(pointAlong(path, length));
    return part;
}

/// One query. It finds a route among the fixed solids, and searches again only if volumes or movers are in its way.
class RoutePlanning {
public:
    RoutePlanning(const FlightPlanner& planner, const RouteQuery& query)
        : planner_(planner), query_(query), size_(query.size), clearance_{&planner.fixedSolids(), query.size},
          costs_{&planner.volumes(), nullptr, query.size, query.traveller, query.time} {}

    Route run() {
        const auto start = fitAt(query_.from, size_.halfExtent().y + size_.radius, true);
        if (!start) {
            const auto solid = clearance_.solids->penetration(size_.at(query_.from), 0);
            return {{query_.from, query_.from},
                    NoRoute{NoRouteCause::StartBlocked, query_.from, {}, 0, solid ? solid->solid->name : ""}};
        }
        start_ = *start;
        findRoute();
        if (route_.points.size() < 2) {
            route_.points = {start_, start_};
        }
        avoidVolumes();
        avoidMovers();
        stopAtDeadlyPain();
        return std::move(route_);
    }

private:
    bool fits(const Vec3& centre) const { return !clearance_.solids->penetration(size_.at(centre), 0); }

    /// A place where the body fits, within `distance` of `point`.
    std::optional<Vec3> fitAt(const Vec3& point, double distance, bool preferExact) const {
        const bool exact = fits(point);
        if (exact && preferExact) {
            return point;
        }
        const Vec3 outside = exact ? point : point + clearance_.solids->depenetrate(size_.at(point), 0);
        for (const auto& place : {clearance_.pushOut(outside, distance), std::optional(outside)}) {
            if (place && glm::distance(*place, point) <= distance && fits(*place)) {
                return place;
            }
        }
        return std::nullopt;
    }

    SearchResult search(BodySize size, int coarseness, const Vec3& to, const RouteCosts* costs, SearchLimits limits) {
        SearchResult result;
        planner_.withOctree(size, coarseness,
                            [&](Octree& octree) { result = searchRoute(octree, start_, to, costs, limits); });
        route_.expansions += result.expansions;
        return result;
    }

    /// A search that runs out of steps is made again near the edges of solids only.
    SearchResult searchWidely(BodySize size, const Vec3& to, const RouteCosts* costs, std::size_t afterFailure = 0) {
        SearchResult result = search(size, 1, to, costs, {usualLimit, afterFailure});
        if (result.outcome == SearchOutcome::Limit) {
            SearchResult sparse =
                search(size, 1, to, costs, {costs ? usualLimit : hardLimit, 0, &planner_.fixedEdges()});
            if (sparse.outcome == SearchOutcome::Found) {
                return sparse;
            }
        }
        return result;
    }

    /// Larger cells see less but further. They are tried first for a route that is nearly straight, and last if the
    /// search runs out of steps.
    SearchResult searchFixed(const Vec3& to) {
        if (clearance_.isClear(start_, to, std::max(0.9 * std::min(roomAt(start_), roomAt(to)), 0.0))) {
            return {SearchOutcome::Found, {start_, to}};
        }
        SearchResult result = search(size_, 4, to, nullptr, {quickLimit});
        if (result.outcome == SearchOutcome::Found) {
            result.points = smoothPath(std::move(result.points), clearance_, nullptr);
            if (lengthOf(result.points) <= nearlyStraight * glm::distance(start_, to)) {
                return result;
            }
        }
        SearchResult quick = std::exchange(result, searchWidely(size_, to, nullptr, approachLimit));
        if (quick.outcome == SearchOutcome::Found && result.outcome != SearchOutcome::Found) {
            return quick;
        }
        if (result.outcome == SearchOutcome::Limit) {
            result = search(size_, 1, to, nullptr, {hardLimit});
        }
        for (int coarseness = 4; coarseness <= 16 && result.outcome == SearchOutcome::Limit; coarseness *= 4) {
            if (SearchResult coarse = search(size_, coarseness, to, nullptr, {usualLimit});
                coarse.outcome == SearchOutcome::Found) {
                result = std::move(coarse);
            }
        }
        result.points = smoothPath(std::move(result.points), clearance_, nullptr);
        return result;
    }

    double roomAt(const Vec3& centre) const { return clearance_.at(centre, size_.margin()); }

    /// Extends a route that ends short of the goal by a straight flight towards it.
    void closeIn(std::vector<Vec3>& points) const {
        const Vec3 move = query_.to - points.back();
        const auto hit = clearance_.solids->sweep(size_.at(points.back()), move, 0);
        const double length = glm::length(move) * (hit ? hit->fraction : 1) - 0.1 * size_.margin();
        if (length > 0) {
            points.push_back(points.back() + normalisedOr(move, Vec3(0)) * length);
        }
    }

    bool endsAtGoal(const std::vector<Vec3>& points) const {
        return glm::distance(points.back(), query_.to) <= 0.97 * query_.arriveDistance;
    }

    void findRoute() {
        const auto end = fitAt(query_.to, 0.95 * query_.arriveDistance, false);
        SearchResult result;
        if (end) {
            result = searchFixed(*end);
        } else if (const auto beside = fitAt(query_.to, 4 * size_.halfExtent().y + query_.arriveDistance, false)) {
            result = searchFixed(*beside);
        } else {
            result = search(size_, 1, query_.to, nullptr, {approachLimit, approachLimit});
            result.points = smoothPath(std::move(result.points), clearance_, nullptr);
            result.outcome = SearchOutcome::Found;
        }
        route_.points = std::move(result.points);
        if (end && result.outcome == SearchOutcome::Found) {
            return;
        }
        // A goal in a recess is reached from outside it, if that is near enough.
        std::vector<Vec3> nearer = route_.points;
        closeIn(nearer);
        if (endsAtGoal(nearer)) {
            route_.points = std::move(nearer);
        } else {
            explainFailure(result.outcome);
        }
    }

    void explainFailure(SearchOutcome outcome) {
        const auto buried = clearance_.solids->penetration({{query_.to, query_.to}, 0}, 0);
        if (!buried && stopAtTightGap()) {
            return;
        }
        route_.failure = NoRoute{.place = route_.points.back()};
        if (buried || outcome == SearchOutcome::Found) {
            const auto solid = buried ? buried : clearance_.solids->penetration(size_.at(query_.to), 0);
            route_.failure->cause = NoRouteCause::GoalBlocked;
            route_.failure->solid = solid ? solid->solid->name : "";
        } else {
            route_.failure->cause = outcome == SearchOutcome::Limit           ? NoRouteCause::SearchLimit
                                    : outcome == SearchOutcome::StartEnclosed ? NoRouteCause::StartEnclosed
                                                                              : NoRouteCause::GoalEnclosed;
        }
    }

    /// Sends ever smaller balls to the goal. The first to get there has passed the gap that is nearest to fitting.
    bool stopAtTightGap() {
        for (const double scale : {1.0, 0.7, 0.35}) {
            const BodySize ball{scale * size_.radius, 2 * scale * size_.radius};
            const Clearance probe{clearance_.solids, ball};
            const auto end =
                scale < 1 || size_.halfAxisLength() > 0 ? probe.pushOut(query_.to, size_.radius) : std::nullopt;
            const SearchResult result = end ? searchWidely(ball, *end, nullptr) : SearchResult{};
            if (result.outcome != SearchOutcome::Found) {
                continue;
            }
            if (const auto gap = findTightGap(smoothPath(result.points, probe, nullptr), ball.radius, clearance_)) {
                route_.failure = gap->failure;
                if (SearchResult toGap = searchFixed(gap->before); toGap.outcome == SearchOutcome::Found) {
                    route_.points = std::move(toGap.points);
                }
                return true;
            }
        }
        return false;
    }

    std::optional<std::vector<Vec3>> searchWith(const RouteCosts& costs) {
        SearchResult result = searchWidely(size_, route_.points.back(), &costs);
        if (result.outcome == SearchOutcome::Limit) {
            result = search(size_, 4, route_.points.back(), &costs, {usualLimit});
        }
        if (result.outcome != SearchOutcome::Found || result.points.size() < 2) {
            return std::nullopt;
        }
        return smoothPath(std::move(result.points), clearance_, &costs);
    }

    /// All that the flyer may touch on its route.
    Bounds surroundings() const {
        Bounds region;
        for (const Vec3& point : route_.points) {
            region.include(point);
        }
        return region.grown(size_.height + 4 * size_.radius);
    }

    void avoidVolumes() {
        const double length = lengthOf(route_.points);
        const double cost = costOf(route_.points, costs_);
        const bool nearPain = costs_.mayHurtIn(surroundings());
        route_.weighsVolumes = nearPain;
        // No search would save less than this, unless by avoiding pain.
        if (cost <= length + (nearPain ? 0.5 : 2 + 0.25 * length)) {
            return;
        }
        if (auto cheaper = searchWith(costs_); cheaper && costOf(*cheaper, costs_) < cost) {
            route_.points = std::move(*cheaper);
            route_.weighsVolumes = true;
        }
    }

    struct Delay {
        MoverBlock block;
        std::optional<double> seconds;
    };

    std::optional<Delay> delayOn(const std::vector<Vec3>& points) const {
        const volumes::Traveller& traveller = query_.traveller;
        const Pace pace{query_.time, 0, traveller.speed, std::min(traveller.acceleration, 1e5)};
        const solids::SolidSet& movers = planner_.movingSolids();
        const auto block = findMoverBlock(movers, size_, points, pace, 0, lengthOf(points) - query_.arriveDistance);
        return block ? std::optional(Delay{*block, waitAt(*block, movers, size_, points, pace)}) : std::nullopt;
    }

    /// Goes round a mover if that is quicker than waiting for it.
    void avoidMovers() {
        const auto delay = planner_.movingSolids().solids().empty() ? std::nullopt : delayOn(route_.points);
        if (!delay || (delay->seconds && *delay->seconds < 1)) {
            return;
        }
        RouteCosts closed = costs_;
        closed.movers = &planner_.movingSolids();
        closed.time = delay->block.time;
        const auto secondsFor = [&](const std::vector<Vec3>& points, const std::optional<Delay>& wait) {
            return costOf(points, costs_) / std::max(query_.traveller.speed, 1e-3) +
                   (wait ? wait->seconds.value_or(1e9) : 0);
        };
        auto round = searchWith(closed);
        const auto roundDelay = round ? delayOn(*round) : std::nullopt;
        if (round && (!roundDelay || roundDelay->seconds) &&
            secondsFor(*round, roundDelay) < secondsFor(route_.points, delay)) {
            route_.points = std::move(*round);
        } else if (!delay->seconds && !route_.failure) {
            route_.failure = NoRoute{.cause = NoRouteCause::ClosedMover,
                                     .place = pointAlong(route_.points, delay->block.distance),
                                     .solid = delay->block.solid};
        }
    }

    /// Ends the route short of pain that would kill the flyer, unless it is in pain already.
    void stopAtDeadlyPain() {
        constexpr double maxSamples = 4000;
        const auto painAt = [&](const Vec3& centre) {
            return volumes::painAt(planner_.volumes(), centre - worldUp * (size_.height / 2), size_.height,
                                   query_.time);
        };
        if (!costs_.mayHurtIn(surroundings()) || painAt(start_)) {
            return;
        }
        const double length = lengthOf(route_.points);
        const double stride = std::max(size_.radius / 2, length / maxSamples);
        const double seconds = stride / std::max(query_.traveller.speed, 1e-3);
        NoRoute failure{.cause = NoRouteCause::DeadlyPain, .health = query_.health};
        double safeLength = 0;
        const volumes::PlacedVolume* last = nullptr;
        for (int i = 1; i * stride <= length; ++i) {
            const Vec3 centre = pointAlong(route_.points, i * stride);
            const volumes::PlacedVolume* pain = painAt(centre);
            if (pain && failure.damage == 0) {
                failure.volume = pain->name();
                failure.place = centre;
                safeLength = std::max(0.0, (i - 1) * stride - 3 * size_.radius);
            }
            // Entering gives a second's damage at once.
            failure.damage += pain ? pain->volume->damagePerSecond * (pain == last ? seconds : 1) : 0;
            last = pain;
        }
        if (failure.damage > 0 && failure.damage >= query_.health) {
            route_.points = firstPartOf(route_.points, safeLength);
            route_.failure = route_.failure.value_or(failure);
        }
    }

    const FlightPlanner& planner_;
    const RouteQuery& query_;
    BodySize size_;
    Clearance clearance_;
    RouteCosts costs_;
    Vec3 start_{0};
    Route route_;
};

} // namespace

Route FlightPlanner::plan(const RouteQuery& query) const {
    return RoutePlanning(*this, query).run();
}

} // namespace tiltyard::flight
