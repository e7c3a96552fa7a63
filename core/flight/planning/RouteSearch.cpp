#include "core/flight/planning/RouteSearch.h"

#include <queue>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace tiltyard::flight {
namespace {

using CellId = Octree::CellId;

/// Above 1 it trades the shortest chain of cells for a quick one. Smoothing wins most of the length back.
constexpr double heuristicWeight = 1.5;

/// The best way found to one cell. Visits are numbered as they are made, which, unlike the ids of cells, does not
/// depend on earlier searches.
struct Visit {
    static constexpr std::uint32_t none = ~0U;

    CellId cell = 0;
    std::uint32_t parent = none;
    Vec3 point{0}; ///< Where a free cell is entered, or a partial cell's own.
    double cost = 0;
    std::int8_t face = 0; ///< Of the parent.
    bool closed = false;
};

/// The search from one end. Side 0 flies away from its origin, and side 1 towards it.
class Frontier {
public:
    Frontier(Octree& octree, std::size_t side, const Vec3& origin, std::optional<Vec3> target, const RouteCosts* costs,
             const Octree::SplitRule& splits)
        : octree_(octree), side_(side), origin_(origin), target_(target), costs_(costs), splits_(splits) {
        addSeeds();
    }

    const Visit& operator[](std::uint32_t visit) const { return visits_[visit]; }

    std::optional<std::uint32_t> find(CellId cell) const {
        const std::uint32_t visit = octree_[cell].visits[side_];
        return visit < visits_.size() && visits_[visit].cell == cell ? std::optional(visit) : std::nullopt;
    }

    /// Closes the most promising visit, if any is left.
    std::optional<std::uint32_t> pop() {
        while (!open_.empty()) {
            const std::uint32_t visit = open_.top().second;
            open_.pop();
            if (!std::exchange(visits_[visit].closed, true)) {
                return visit;
            }
        }
        return std::nullopt;
    }

    void expand(std::uint32_t index) {
        const Visit visit = visits_[index];
        for (int face = 0; face < Octree::faceCount; ++face) {
            neighbours_.clear();
            octree_.addNeighbours(visit.cell, face, splits_, neighbours_);
            for (const CellId neighbour : neighbours_) {
                relax(visit, index, face, neighbour);
            }
        }
    }

    /// The place in a visit's cell that is nearest to the target.
    Vec3 nearestIn(std::uint32_t index) const {
        const Visit& visit = visits_[index];
        const Bounds bounds = octree_.boundsOf(visit.cell);
        return isPartial(visit.cell) ? visit.point : glm::clamp(*target_, bounds.low, bounds.high);
    }

    /// From a visit back to the origin.
    std::vector<Vec3> pathBack(std::uint32_t index) const {
        std::vector<Vec3> path;
        for (; visits_[index].parent != Visit::none; index = visits_[index].parent) {
            const Visit& visit = visits_[index];
            const CellId parent = visits_[visit.parent].cell;
            if (isPartial(visit.cell)) {
                path.push_back(visit.point);
                std::ranges::copy(octree_.linkPath(visit.cell, visit.face ^ 1, parent), std::back_inserter(path));
            } else if (isPartial(parent)) {
                const std::vector<Vec3> link = octree_.linkPath(parent, visit.face, visit.cell);
                path.insert(path.end(), link.rbegin(), link.rend());
            } else {
                path.push_back(visit.point);
            }
        }
        std::vector<Vec3> first{origin_};
        octree_.clearance().connect(origin_, visits_[index].point, first);
        path.push_back(visits_[index].point);
        path.insert(path.end(), first.rbegin(), first.rend());
        return path;
    }

    double costOf(const Vec3& from, const Vec3& to) const {
        return !costs_ || from == to ? glm::distance(from, to)
                                     : costs_->of(side_ == 0 ? Segment{from, to} : Segment{to, from});
    }

private:
    bool isPartial(CellId cell) const { return octree_[cell].kind == Octree::Kind::Partial; }

    /// Joins the origin to its own free cell, or else to the nearest few that it can fly to.
    void addSeeds() {
        if (const CellId own = octree_.leafAt(origin_, splits_); octree_[own].kind == Octree::Kind::Free) {
            offer({own, Visit::none, origin_});
            return;
        }
        std::vector<Visit> seeds;
        for (int i = 0; i < 27; ++i) {
            const Octree::Coordinates offset(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
            const CellId cell = octree_.leafAt(origin_ + Vec3(offset) * octree_.cellSize(), splits_);
            if (isPartial(cell) || octree_[cell].kind == Octree::Kind::Free) {
                const Bounds bounds = octree_.boundsOf(cell);
                const Vec3 point =
                    isPartial(cell) ? octree_.pointOf(cell) : glm::clamp(origin_, bounds.low, bounds.high);
                seeds.push_back({cell, Visit::none, point, glm::distance(origin_, point)});
            }
        }
        std::ranges::stable_sort(seeds, {}, &Visit::cost);
        std::vector<Vec3> bends;
        for (std::size_t i = 0; i < seeds.size() && visits_.size() < 4; ++i) {
            if (octree_.clearance().connect(origin_, seeds[i].point, bends)) {
                seeds[i].cost = costOf(origin_, seeds[i].point);
                offer(seeds[i]);
            }
        }
    }

    /// Where the shortest way from `from` to the target would cross the face that two free cells share.
    Vec3 crossing(const Vec3& from, CellId a, CellId b, int axis) const {
        const Bounds first = octree_.boundsOf(a);
        const Bounds second = octree_.boundsOf(b);
        const Bounds shared{glm::max(first.low, second.low), glm::min(first.high, second.high)};
        const Vec3 to = target_.value_or(from);
        const double before = std::abs(from[axis] - shared.low[axis]);
        const double after = std::abs(to[axis] - shared.low[axis]);
        const Vec3 onLine = before > 0 ? Segment{from, to}.at(before / (before + after)) : from;
        return glm::clamp(onLine, shared.low, shared.high);
    }

    void relax(const Visit& from, std::uint32_t fromIndex, int face, CellId cell) {
        const auto known = find(cell);
        if (known && visits_[*known].closed) {
            return;
        }
        Visit next{cell, fromIndex, {}, from.cost, static_cast<std::int8_t>(face)};
        Vec3 via = from.point;
        if (isPartial(from.cell)) {
            if (!octree_.isLinked(from.cell, face, cell)) {
                return;
            }
            next.point = isPartial(cell) ? octree_.pointOf(cell) : octree_.portalOf(from.cell, face);
        } else if (isPartial(cell)) {
            if (!octree_.isLinked(cell, face ^ 1, from.cell)) {
                return;
            }
            via = octree_.portalOf(cell, face ^ 1);
            next.point = octree_.pointOf(cell);
        } else {
            next.point = crossing(from.point, from.cell, cell, face / 2);
        }
        next.cost += costOf(from.point, via) + costOf(via, next.point);
        offer(next);
    }

    double priorityOf(const Visit& visit, double weight) const {
        return visit.cost + (target_ ? weight * glm::distance(visit.point, *target_) : 0);
    }

    void offer(const Visit& visit) {
        const auto known = find(visit.cell);
        if (!std::isfinite(visit.cost) || (known && priorityOf(visit, 1) >= priorityOf(visits_[*known], 1))) {
            return;
        }
        const auto index = known.value_or(static_cast<std::uint32_t>(visits_.size()));
        if (known) {
            visits_[index] = visit;
        } else {
            visits_.push_back(visit);
            octree_[visit.cell].visits[side_] = index;
        }
        open_.emplace(priorityOf(visit, heuristicWeight), index);
    }

    using Entry = std::pair<double, std::uint32_t>;

    Octree& octree_;
    std::size_t side_;
    Vec3 origin_;
    std::optional<Vec3> target_;
    const RouteCosts* costs_;
    const Octree::SplitRule& splits_;
    std::vector<Visit> visits_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<CellId> neighbours_;
};

std::vector<Vec3> joinPaths(std::vector<Vec3> backToStart, const std::vector<Vec3>& onToGoal) {
    std::ranges::reverse(backToStart);
    backToStart.insert(backToStart.end(), onToGoal.begin(), onToGoal.end());
    backToStart.erase(std::unique(backToStart.begin(), backToStart.end()), backToStart.end());
    return backToStart;
}

} // namespace

SearchResult searchRoute(Octree& octree, const Vec3& from, const Vec3& to, const RouteCosts* costs,
                         SearchLimits limits) {
    std::unordered_map<CellId, bool> knownSplits;
    Octree::SplitRule splits;
    const auto decide = [&](CellId cell) {
        const Bounds bounds = octree.boundsOf(cell);
        if (octree[cell].kind == Octree::Kind::Free) {
            return costs->splits(bounds);
        }
        const Bounds near = Bounds::around(bounds.centre(), 1.5 * bounds.size() + octree.clearance().size.halfExtent());
        return near.contains(from) || near.contains(to) || limits.nearEdges->anyIn(near);
    };
    if (costs || limits.nearEdges) {
        splits = [&](CellId cell) {
            if (const bool isFree = octree[cell].kind == Octree::Kind::Free; isFree ? !costs : !limits.nearEdges) {
                return !isFree;
            }
            const auto [entry, isNew] = knownSplits.try_emplace(cell);
            if (isNew) {
                entry->second = decide(cell);
            }
            return entry->second;
        };
    }
    std::array sides{Frontier(octree, 0, from, to, costs, splits), Frontier(octree, 1, to, from, costs, splits)};
    SearchResult result;
    std::optional<std::uint32_t> nearest;
    double nearestDistance = glm::distance(from, to);
    for (; result.expansions < limits.expansions; ++result.expansions) {
        const bool goalEnclosed = result.outcome == SearchOutcome::GoalEnclosed;
        if (goalEnclosed && result.expansions >= limits.afterFailure) {
            break;
        }
        const std::size_t side = goalEnclosed ? 0 : result.expansions % 2;
        const auto visit = sides[side].pop();
        if (!visit && side == 0) {
            result.outcome = goalEnclosed ? result.outcome : SearchOutcome::StartEnclosed;
            break;
        }
        if (!visit) {
            result.outcome = SearchOutcome::GoalEnclosed;
            continue;
        }
        if (const auto other = sides[1 - side].find(sides[side][*visit].cell);
            other && (sides[1 - side][*other].closed || sides[1 - side][*other].parent == Visit::none)) {
            const std::uint32_t forward = side == 0 ? *visit : *other;
            const std::uint32_t backward = side == 0 ? *other : *visit;
            if (std::isfinite(sides[0].costOf(sides[0][forward].point, sides[1][backward].point))) {
                return {SearchOutcome::Found, joinPaths(sides[0].pathBack(forward), sides[1].pathBack(backward)),
                        result.expansions};
            }
        }
        if (side == 0) {
            if (const double distance = glm::distance(sides[0].nearestIn(*visit), to); distance < nearestDistance) {
                nearest = visit;
                nearestDistance = distance;
            }
        }
        sides[side].expand(*visit);
    }
    result.points =
        nearest ? joinPaths(sides[0].pathBack(*nearest), {sides[0].nearestIn(*nearest)}) : std::vector{from};
    return result;
}

std::vector<ReachedCell> floodFrom(Octree& octree, const Vec3& from, const FloodLimits& limits,
                                   const RouteCosts* costs) {
    const Octree::SplitRule noSplits;
    Frontier frontier(octree, 0, from, std::nullopt, costs, noSplits);
    std::vector<ReachedCell> reached;
    while (const auto index = reached.size() < limits.cells ? frontier.pop() : std::nullopt) {
        const Visit visit = frontier[*index];
        if (visit.cost > limits.length) {
            break;
        }
        const Bounds bounds = octree.boundsOf(visit.cell);
        const auto& avoid = limits.avoid;
        if ((!limits.within || limits.within->overlaps(bounds)) &&
            (!avoid || glm::distance(closestPoint(avoid->axis, visit.point), visit.point) >= avoid->radius)) {
            reached.push_back({bounds, visit.point, visit.cost});
            frontier.expand(*index);
        }
    }
    return reached;
}

} // namespace tiltyard::flight
