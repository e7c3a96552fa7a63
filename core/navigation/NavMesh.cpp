#include "core/navigation/NavMesh.h"

#include "core/navigation/Planar.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tiltyard::navigation {
namespace {

/// Metres. Edges that lie this near to one line are on it, and a shorter overlap is none.
constexpr double edgeTolerance = 0.004;

/// Metres: how far below a swimmer the bed is looked for.
constexpr double deepestWater = 1000;

Bounds boundsOfPolygon(const NavPolygon& polygon) {
    Bounds bounds;
    for (const Vec3& corner : polygon.corners) {
        bounds.include(corner);
    }
    for (const Triangle& triangle : polygon.surface) {
        bounds.include(triangle.bounds());
    }
    return bounds;
}

Segment edgeOf(const NavPolygon& polygon, std::size_t index) {
    return {polygon.corners[index], polygon.corners[(index + 1) % polygon.corners.size()]};
}

/// The part of an edge that another polygon shares, and how far along the edge it starts and ends.
struct SharedPart {
    double from = 0;
    double to = 0;
    Segment segment;
};

std::optional<SharedPart> sharedPart(const Segment& edge, double length, const Segment& other) {
    if (std::abs(leftOf(edge.from, edge.to, other.from)) > edgeTolerance * length ||
        std::abs(leftOf(edge.from, edge.to, other.to)) > edgeTolerance * length) {
        return std::nullopt;
    }
    const Vec3 direction = horizontal(edge.span()) / length;
    const double from = glm::dot(other.to - edge.from, direction);
    const double to = glm::dot(other.from - edge.from, direction);
    const SharedPart part{std::max(from, 0.0),
                          std::min(to, length),
                          {from > 0 ? other.to : edge.from, to < length ? other.from : edge.to}};
    return part.to - part.from > edgeTolerance ? std::optional(part) : std::nullopt;
}

} // namespace

double NavPolygon::heightAt(const Vec3& point) const {
    double height = corners.front().y;
    double deepest = -std::numeric_limits<double>::infinity();
    for (const auto& [a, b, c] : surface) {
        const double area = leftOf(a, b, c);
        if (std::abs(area) < 1e-12) {
            continue;
        }
        const Vec3 weights = Vec3(leftOf(b, c, point), leftOf(c, a, point), leftOf(a, b, point)) / area;
        if (const double depth = std::min({weights.x, weights.y, weights.z}); depth > deepest) {
            deepest = depth;
            const Vec3 inside = glm::max(weights, 0.0);
            height = glm::dot(inside, Vec3(a.y, b.y, c.y)) / (inside.x + inside.y + inside.z);
        }
        if (deepest >= 0) {
            break;
        }
    }
    return height;
}

Vec3 NavPolygon::closestPoint(const Vec3& point) const {
    Vec3 closest = point;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (const Segment edge = edgeOf(*this, i); leftOf(edge.from, edge.to, point) < 0) {
            const Vec3 onEdge = flatClosestPoint(edge, point);
            if (const double distance = flatDistance(onEdge, point); distance < least) {
                least = distance;
                closest = onEdge;
            }
        }
    }
    return {closest.x, heightAt(closest), closest.z};
}

Vec3 NavPolygon::centre() const {
    const Vec3 mean = meanOf(corners);
    return {mean.x, heightAt(mean), mean.z};
}

NavMesh::NavMesh(const NavAgent& agent, double cellSize, std::uint64_t fingerprint, std::vector<NavPolygon> polygons)
    : agent_(agent), cellSize_(cellSize), fingerprint_(fingerprint), polygons_(std::move(polygons)),
      exits_(polygons_.size()), borders_(polygons_.size()) {
    bounds_.reserve(polygons_.size());
    for (const NavPolygon& polygon : polygons_) {
        bounds_.push_back(boundsOfPolygon(polygon));
    }
    tree_ = BoundsTree(bounds_);
    for (std::uint32_t polygon = 0; polygon < polygons_.size(); ++polygon) {
        linkNeighbours(polygon);
    }
}

void NavMesh::linkNeighbours(std::uint32_t polygon) {
    // The mesh keeps clear of walls and ledges, so edges that meet are joined unless they are on different storeys.
    const double maxRise = 0.75 * agent_.height;
    const Vec3 margin(edgeTolerance, maxRise, edgeTolerance);
    const NavPolygon& own = polygons_[polygon];
    std::vector<std::uint32_t> others = polygonsIn({bounds_[polygon].low - margin, bounds_[polygon].high + margin});
    std::erase(others, polygon);
    for (std::size_t i = 0; i < own.corners.size(); ++i) {
        const Segment edge = edgeOf(own, i);
        const double length = flatDistance(edge.from, edge.to);
        if (length <= edgeTolerance) {
            continue;
        }
        std::vector<SharedPart> parts;
        for (const std::uint32_t index : others) {
            const NavPolygon& other = polygons_[index];
            for (std::size_t k = 0; k < other.corners.size(); ++k) {
                const auto part = sharedPart(edge, length, edgeOf(other, k));
                if (part &&
                    std::abs(own.heightAt(part->segment.at(0.5)) - other.heightAt(part->segment.at(0.5))) < maxRise) {
                    parts.push_back(*part);
                    addLink({polygon, index, part->segment});
                }
            }
        }
        std::ranges::stable_sort(parts, {}, &SharedPart::from);
        parts.push_back({length, length});
        double covered = 0;
        for (const SharedPart& part : parts) {
            if (part.from - covered > edgeTolerance) {
                borders_[polygon].push_back({edge.at(covered / length), edge.at(part.from / length)});
            }
            covered = std::max(covered, part.to);
        }
    }
}

void NavMesh::addLink(const NavLink& link) {
    exits_[link.from].push_back(static_cast<std::uint32_t>(links_.size()));
    links_.push_back(link);
}

std::vector<std::uint32_t> NavMesh::polygonsIn(const Bounds& region) const {
    std::vector<std::uint32_t> found;
    tree_.queryOverlaps(region, [&](std::uint32_t index) {
        if (bounds_[index].overlaps(region)) {
            found.push_back(index);
        }
    });
    std::ranges::sort(found);
    return found;
}

std::optional<NavPoint> NavMesh::nearest(const Vec3& point, double reach, double rise, bool swimming) const {
    constexpr double depthWeight = 0.001; // Enough to prefer the upper of two beds.
    const Bounds region{point - Vec3(reach, swimming ? deepestWater : rise, reach), point + Vec3(reach, rise, reach)};
    std::optional<NavPoint> found;
    double least = std::numeric_limits<double>::infinity();
    for (const std::uint32_t index : polygonsIn(region)) {
        const Vec3 closest = polygons_[index].closestPoint(point);
        const double aside = flatDistance(closest, point);
        const double above = point.y - closest.y;
        const bool overBed = swimming && polygons_[index].area.water && above > 0;
        const double distance =
            aside + (overBed ? above * depthWeight : std::max(0.0, std::abs(above) - agent_.stepHeight / 2));
        if (aside <= reach && (overBed || std::abs(above) <= rise) && distance < least) {
            least = distance;
            found = NavPoint{index, closest};
        }
    }
    return found;
}

std::vector<bool> NavMesh::reachableFrom(std::uint32_t start) const {
    std::vector<bool> reached(polygons_.size());
    reached[start] = true;
    for (std::vector<std::uint32_t> open{start}; !open.empty();) {
        const std::uint32_t polygon = open.back();
        open.pop_back();
        for (const std::uint32_t link : exits_[polygon]) {
            if (const std::uint32_t next = links_[link].to; !reached[next]) {
                reached[next] = true;
                open.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace tiltyard::navigation
