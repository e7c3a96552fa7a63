#include "core/navigation/CorridorSearch.h"

#include "core/events/StuckReasons.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"

#include <queue>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <utility>

namespace tiltyard::navigation {
namespace {

constexpr std::uint32_t noIndex = std::numeric_limits<std::uint32_t>::max();

// In metres of travel.
constexpr double offMeshCost = 2;
constexpr double obstacleCost = 400;
constexpr double closedCost = 1e7;
constexpr double nearPainCostPerMetre = 2;

/// The point of the portal that makes the way from `a` to `b` shortest.
Vec3 crossingOf(const Segment& portal, const Vec3& a, const Vec3& b) {
    const Vec3 span = horizontal(portal.span());
    const double squared = lengthSquared(span);
    const double awayA = std::abs(leftOf(portal.from, portal.to, a));
    const double awayB = std::abs(leftOf(portal.from, portal.to, b));
    const Vec3 between = awayA > 0 ? a + (b - a) * (awayA / (awayA + awayB)) : a;
    return squared > 0 ? portal.at(std::clamp(glm::dot(between - portal.from, span) / squared, 0.0, 1.0)) : portal.from;
}

class CorridorSearch {
public:
    CorridorSearch(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request,
                   const std::optional<NavPoint>& goal)
        : level_(level), mesh_(mesh), request_(request), goal_(goal), target_(goal ? goal->position : request.to),
          nodeOfLink_(mesh.links().size() + 1, noIndex) {
        const auto hasCurrent = [](const volumes::PlacedVolume& it) { return it.volume->current != Vec3(0); };
        leastCostPerMetre_ = std::ranges::any_of(level.volumes().all(), hasCurrent) ||
                                     request.traveller.waterSpeed > request.traveller.speed
                                 ? volumes::minCostPerMetre
                                 : 1;
    }

    Corridor run(const NavPoint& start) {
        nodes_.push_back({.at = start, .t = request_.t, .pain = conditionsIn(start.polygon, request_.t).pain});
        open_.emplace(0, 0);
        while (!open_.empty()) {
            const std::uint32_t index = open_.top().second;
            open_.pop();
            if (nodes_[index].link == goalLink()) {
                return corridorTo(nodes_[index], *goal_);
            }
            if (!std::exchange(nodes_[index].closed, true)) {
                expand(index);
            }
        }
        const auto closestIn = [&](const Node& node) {
            return mesh_.polygons()[node.at.polygon].closestPoint(request_.to);
        };
        const Node& nearest = *std::ranges::min_element(nodes_, {}, [&](const Node& node) {
            return std::pair(glm::distance(closestIn(node), request_.to), node.cost);
        });
        return corridorTo(nearest, {nearest.at.polygon, closestIn(nearest)});
    }

private:
    /// A link that has been reached, or the start or the goal.
    struct Node {
        NavPoint at; ///< Beyond the link.
        std::uint32_t link = noIndex;
        std::uint32_t parent = noIndex;
        double cost = 0;
        double estimate = 0; ///< Of the whole route.
        double t = 0;
        const volumes::PlacedVolume* pain = nullptr;
        double damage = 0;
        const Solid* shutBy = nullptr; ///< The solid on a mover that closes it for good.
        bool closed = false;
    };

    struct Conditions {
        const volumes::PlacedVolume* medium = nullptr;
        const volumes::PlacedVolume* pain = nullptr;
    };

    std::uint32_t goalLink() const { return static_cast<std::uint32_t>(mesh_.links().size()); }

    Conditions conditionsIn(std::uint32_t index, double t) const {
        const NavPolygon& polygon = mesh_.polygons()[index];
        const volumes::VolumeSet& volumes = level_.volumes();
        if (polygon.area.dynamic) {
            const Vec3 feet = polygon.centre();
            const double height = request_.agent.height;
            return {volumes.winnerAt(feet + worldUp * (height / 2), t), volumes::painAt(volumes, feet, height, t)};
        }
        const auto named = [&](const std::string& name) { return name.empty() ? nullptr : volumes.find(name); };
        return {named(polygon.area.medium), named(polygon.area.pain)};
    }

    Capsule bodyIn(std::uint32_t polygon) const {
        return request_.agent.aboveStep(mesh_.polygons()[polygon].centre(), 0.9);
    }

    /// Moves the node on within its polygon.
    void travel(Node& node, const Conditions& conditions, const Vec3& to) const {
        const NavArea& area = mesh_.polygons()[node.at.polygon].area;
        const Segment leg{node.at.position, to};
        const Vec3 span = area.water ? horizontal(leg.span()) : leg.span();
        const double metres = glm::length(span);
        const double motion =
            metres * volumes::motionCostPerMetre(conditions.medium, normalisedOr(span, Vec3(0)), request_.traveller);
        const double seconds = request_.traveller.speed > 0 ? motion / request_.traveller.speed : 0;
        node.cost +=
            motion + metres * (volumes::painCostPerMetre(conditions.pain) + (area.nearPain ? nearPainCostPerMetre : 0));
        node.t += seconds;
        node.damage += conditions.pain ? seconds * conditions.pain->volume->damagePerSecond : 0;
        node.at.position = to;
        if (const std::optional<Capsule>& obstacle = request_.obstacle) {
            // Brushing past it, as a fighter must that is already up against it, costs little.
            const double depth = std::max(0.0, 1 - closestPoints(leg, obstacle->axis).distance() / obstacle->radius);
            node.cost += obstacleCost * depth * depth * depth;
        }
    }

    /// Moves the node into the next polygon, once the movers let it.
    void enter(Node& node, const NavLink& link) {
        const NavArea& area = mesh_.polygons()[link.to].area;
        if (link.offMesh) {
            const bool swims = area.water || mesh_.polygons()[link.from].area.water;
            node.cost += offMeshCost + (swims ? flatDistance(link.portal.from, link.portal.to) : link.portal.length());
            node.at.position = link.portal.to;
        }
        node.at.polygon = link.to;
        node.shutBy = nullptr;
        if (area.dynamic) {
            if (!opensAt_.contains(link.to)) {
                opensAt_[link.to] = whenMoversClear(level_, bodyIn(link.to), node.t);
            }
            const std::optional<double> opensAt = opensAt_[link.to];
            const double wait = opensAt ? std::max(0.0, *opensAt - node.t) : 0;
            node.shutBy = opensAt ? nullptr : moverTouching(level_.solids(), bodyIn(link.to), node.t);
            node.cost += node.shutBy ? closedCost : wait * request_.traveller.speed;
            node.t += wait;
        }
        const volumes::PlacedVolume* pain = conditionsIn(link.to, node.t).pain;
        if (pain && pain != node.pain) {
            node.cost += volumes::painEntryCost(pain);
            node.damage += pain->volume->damagePerSecond;
        }
        node.pain = pain;
    }

    void expand(std::uint32_t index) {
        const Node from = nodes_[index];
        const Conditions conditions = conditionsIn(from.at.polygon, from.t);
        if (goal_ && from.at.polygon == goal_->polygon) {
            Node node = from;
            travel(node, conditions, target_);
            node.shutBy = nullptr;
            offer(node, goalLink(), index);
        }
        const std::uint32_t cameFrom = from.link == noIndex ? noIndex : mesh_.links()[from.link].from;
        for (const std::uint32_t id : mesh_.linksOf(from.at.polygon)) {
            const NavLink& link = mesh_.links()[id];
            if (link.to == cameFrom || (nodeOfLink_[id] != noIndex && nodes_[nodeOfLink_[id]].closed)) {
                continue;
            }
            const auto crossAt = [&](const Vec3& point) {
                Node node = from;
                travel(node, conditions, point);
                enter(node, link);
                offer(node, id, index);
            };
            crossAt(link.offMesh ? link.portal.from : crossingOf(link.portal, from.at.position, target_));
            if (request_.obstacle && !link.offMesh) {
                crossAt(link.portal.from);
                crossAt(link.portal.to);
            }
        }
    }

    void offer(Node node, std::uint32_t link, std::uint32_t parent) {
        node.link = link;
        node.parent = parent;
        node.closed = false;
        node.estimate = node.cost + leastCostPerMetre_ * glm::distance(node.at.position, target_);
        std::uint32_t& index = nodeOfLink_[link];
        if (index == noIndex) {
            index = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back(node);
        } else if (node.estimate < nodes_[index].estimate) {
            nodes_[index] = node;
        } else {
            return;
        }
        open_.emplace(node.estimate, index);
    }

    Corridor corridorTo(const Node& last, const NavPoint& end) const {
        Corridor corridor{.start = nodes_.front().at, .end = end};
        const Node* shut = nullptr;
        const Node* hurt = nullptr;
        for (const Node* node = &last; node->parent != noIndex; node = &nodes_[node->parent]) {
            if (node->link != goalLink()) {
                corridor.links.push_back(node->link);
            }
            shut = node->shutBy ? node : shut;
            hurt = node->pain ? node : hurt;
        }
        std::ranges::reverse(corridor.links);
        if (shut) {
            corridor.barrier = Barrier{shut->at.position, closedMoverCause(shut->shutBy->name, shut->at.position)};
        } else if (hurt && !nodes_.front().pain && last.damage >= request_.health) {
            corridor.barrier = Barrier{hurt->at.position, deadlyPainCause(hurt->pain->name(), hurt->at.position,
                                                                          last.damage, request_.name, request_.health)};
        }
        return corridor;
    }

    /// An estimate and its node. No two differ in nothing but their place in the heap, so its order decides nothing.
    using OpenEntry = std::pair<double, std::uint32_t>;

    const NavMeshSet& level_;
    const NavMesh& mesh_;
    const RouteRequest& request_;
    std::optional<NavPoint> goal_;
    Vec3 target_;
    double leastCostPerMetre_ = 1;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> nodeOfLink_;
    std::priority_queue<OpenEntry, std::vector<OpenEntry>, std::greater<>> open_;
    std::map<std::uint32_t, std::optional<double>> opensAt_; ///< By polygon, from when it was first reached.
};

} // namespace

Corridor findCorridor(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request, const NavPoint& start,
                      const std::optional<NavPoint>& goal) {
    return CorridorSearch(level, mesh, request, goal).run(start);
}

} // namespace tiltyard::navigation
