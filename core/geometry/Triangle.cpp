#include "core/geometry/Triangle.h"

#include "core/geometry/ConservativeAdvancement.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline geometry {
namespace {

/// A triangle with its plane precomputed, for several queries in a row.
class PreparedTriangle {
public:
    explicit PreparedTriangle(const Triangle& triangle)
        : edges_{{{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}} {
        const Vec3 area = triangle.areaNormal();
        const double size = lengthSquared(area);
        degenerate_ = !(size > 1e-20 * lengthSquared(edges_[0].span()) * lengthSquared(edges_[2].span()));
        normal_ = degenerate_ ? worldUp : area * (1 / std::sqrt(size));
    }

    /// Whether it is too thin to have a plane, so that only its edges count.
    bool isDegenerate() const { return degenerate_; }
    const Vec3& normal() const { return normal_; }
    double heightOf(const Vec3& point) const { return glm::dot(point - edges_[0].from, normal_); }

    /// A bit for each edge that the point lies beyond, seen along the normal.
    unsigned outsideEdgeMask(const Vec3& point) const {
        unsigned bits = 0;
        for (unsigned i = 0; i < 3; ++i) {
            const bool out = glm::dot(glm::cross(edges_[i].span(), point - edges_[i].from), normal_) < 0;
            bits |= static_cast<unsigned>(out) << i;
        }
        return bits;
    }

    Separation separationFrom(const Segment& segment) const {
        if (degenerate_) {
            return separationFromEdges(segment, 7);
        }
        const double fromHeight = heightOf(segment.from);
        const double toHeight = heightOf(segment.to);
        const bool fromIsNearer = std::abs(fromHeight) <= std::abs(toHeight);
        const Vec3& nearEnd = fromIsNearer ? segment.from : segment.to;
        const double side = fromHeight + toHeight < 0 ? -1 : 1;
        const Vec3 lowest = fromHeight * toHeight < 0 ? segment.at(fromHeight / (fromHeight - toHeight)) : nearEnd;
        const unsigned lowestMask = outsideEdgeMask(lowest);
        if (lowestMask == 0) {
            return {std::min(fromHeight * side, toHeight * side), lowest, lowest - normal_ * heightOf(lowest),
                    normal_ * side};
        }
        // The nearest point is on an edge, and only on one that some of the segment lies beyond.
        return separationFromEdges(segment, lowestMask | outsideEdgeMask(segment.from) | outsideEdgeMask(segment.to));
    }

private:
    Separation separationFromEdges(const Segment& segment, unsigned edgeMask) const {
        ClosestPoints best;
        double minSquared = std::numeric_limits<double>::infinity();
        for (unsigned i = 0; i < 3; ++i) {
            if (edgeMask & (1U << i)) {
                const ClosestPoints pair = closestPoints(segment, edges_[i]);
                if (const double squared = pair.distanceSquared(); squared < minSquared) {
                    minSquared = squared;
                    best = pair;
                }
            }
        }
        const double distance = std::sqrt(minSquared);
        const Vec3 normal = distance > 1e-12                ? (best.first - best.second) * (1 / distance)
                            : heightOf(segment.at(0.5)) < 0 ? -normal_
                                                            : normal_;
        return {distance, best.first, best.second, normal};
    }

    std::array<Segment, 3> edges_;
    Vec3 normal_;
    bool degenerate_;
};

} // namespace

Vec3 closestPoint(const Triangle& triangle, const Vec3& point) {
    return separationFrom(triangle, {point, point}).point;
}

Separation separationFrom(const Triangle& triangle, const Segment& segment) {
    return PreparedTriangle(triangle).separationFrom(segment);
}

std::optional<double> intersectRay(const Triangle& triangle, const Segment& ray) {
    const Vec3 ab = triangle.b - triangle.a;
    const Vec3 ac = triangle.c - triangle.a;
    const Vec3 normal = glm::cross(ab, ac);
    const Vec3 span = ray.span();
    const Vec3 start = ray.from - triangle.a;
    const Vec3 startCrossSpan = glm::cross(start, span);
    const double signedRate = -glm::dot(span, normal);
    const double sign = std::copysign(1.0, signedRate);
    // The fraction and the two barycentric weights, each times `rate`.
    const double rate = signedRate * sign;
    const double along = glm::dot(start, normal) * sign;
    const double u = glm::dot(ac, startCrossSpan) * sign;
    const double v = -glm::dot(ab, startCrossSpan) * sign;
    const double tolerance = rate * 1e-10;
    if (std::min(std::min(std::min(u, v), rate - u - v) + tolerance, std::min(along, rate - along)) < 0 ||
        !(rate * rate > 1e-24 * lengthSquared(normal) * lengthSquared(span))) {
        return std::nullopt;
    }
    return along / rate;
}

std::optional<Impact> sweep(const Triangle& triangle, const Capsule& capsule, const Vec3& move, double limit) {
    const PreparedTriangle prepared(triangle);
    double start = 0;
    if (!prepared.isDegenerate()) {
        // Nothing happens until the capsule reaches the triangle's plane.
        const double fromHeight = prepared.heightOf(capsule.axis.from);
        const double toHeight = prepared.heightOf(capsule.axis.to);
        const double side = fromHeight + toHeight < 0 ? -1 : 1;
        const double clearance = std::min(fromHeight * side, toHeight * side) - capsule.radius - sweepClearance;
        if (clearance > 0) {
            const double closing = -glm::dot(prepared.normal(), move) * side;
            if (closing <= 0) {
                return std::nullopt;
            }
            start = clearance / closing;
        }
    }
    return sweepConvex(capsule, move, start, limit, [&](const Segment& axis) { return prepared.separationFrom(axis); });
}

} // namespace tiltyard::inline geometry
