#include "core/geometry/Triangle.h"

#include "core/geometry/Advance.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// A triangle with its plane worked out, for several queries in a row.
class Facet {
public:
    explicit Facet(const Triangle& triangle)
        : edges_{{{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}} {
        const Vec3 area = triangle.areaNormal();
        const double size = lengthSquared(area);
        sliver_ = !(size > 1e-20 * lengthSquared(edges_[0].span()) * lengthSquared(edges_[2].span()));
        normal_ = sliver_ ? worldUp : area * (1 / std::sqrt(size));
    }

    /// Whether it is too thin to have a plane, so that only its edges count.
    bool sliver() const { return sliver_; }
    const Vec3& normal() const { return normal_; }
    double heightOf(const Vec3& point) const { return glm::dot(point - edges_[0].from, normal_); }

    /// A bit for each edge that the point lies beyond, seen along the normal.
    unsigned beyond(const Vec3& point) const {
        unsigned bits = 0;
        for (unsigned i = 0; i < 3; ++i) {
            const bool out = glm::dot(glm::cross(edges_[i].span(), point - edges_[i].from), normal_) < 0;
            bits |= static_cast<unsigned>(out) << i;
        }
        return bits;
    }

    Gap gapTo(const Segment& segment) const {
        if (sliver_) {
            return gapToEdges(segment, 7);
        }
        const double fromHeight = heightOf(segment.from);
        const double toHeight = heightOf(segment.to);
        const bool fromIsNearer = std::abs(fromHeight) <= std::abs(toHeight);
        const Vec3& nearEnd = fromIsNearer ? segment.from : segment.to;
        const double side = fromHeight + toHeight < 0 ? -1 : 1;
        const Vec3 lowest = fromHeight * toHeight < 0 ? segment.at(fromHeight / (fromHeight - toHeight)) : nearEnd;
        const unsigned lowestBeyond = beyond(lowest);
        if (lowestBeyond == 0) {
            return {std::min(fromHeight * side, toHeight * side), lowest, lowest - normal_ * heightOf(lowest),
                    normal_ * side};
        }
        // The nearest point is on an edge, and only on one that some of the segment lies beyond.
        return gapToEdges(segment, lowestBeyond | beyond(segment.from) | beyond(segment.to));
    }

private:
    Gap gapToEdges(const Segment& segment, unsigned which) const {
        ClosestPoints best;
        double least = std::numeric_limits<double>::infinity();
        for (unsigned i = 0; i < 3; ++i) {
            if (which & (1U << i)) {
                const ClosestPoints pair = closestPoints(segment, edges_[i]);
                if (const double squared = pair.distanceSquared(); squared < least) {
                    least = squared;
                    best = pair;
                }
            }
        }
        const double distance = std::sqrt(least);
        const Vec3 normal = distance > 1e-12                ? (best.first - best.second) * (1 / distance)
                            : heightOf(segment.at(0.5)) < 0 ? -normal_
                                                            : normal_;
        return {distance, best.first, best.second, normal};
    }

    std::array<Segment, 3> edges_;
    Vec3 normal_;
    bool sliver_;
};

} // namespace

Vec3 closestPoint(const Triangle& triangle, const Vec3& point) {
    return gapTo(triangle, {point, point}).point;
}

Gap gapTo(const Triangle& triangle, const Segment& segment) {
    return Facet(triangle).gapTo(segment);
}

std::optional<double> crossing(const Triangle& triangle, const Segment& ray) {
    const Vec3 ab = triangle.b - triangle.a;
    const Vec3 ac = triangle.c - triangle.a;
    const Vec3 normal = glm::cross(ab, ac);
    const Vec3 span = ray.span();
    const Vec3 start = ray.from - triangle.a;
    const Vec3 turn = glm::cross(start, span);
    const double signedRate = -glm::dot(span, normal);
    const double sign = std::copysign(1.0, signedRate);
    // The fraction and the two barycentric weights, each times `rate`.
    const double rate = signedRate * sign;
    const double along = glm::dot(start, normal) * sign;
    const double u = glm::dot(ac, turn) * sign;
    const double v = -glm::dot(ab, turn) * sign;
    const double slack = rate * 1e-10;
    if (std::min(std::min(std::min(u, v), rate - u - v) + slack, std::min(along, rate - along)) < 0 ||
        !(rate * rate > 1e-24 * lengthSquared(normal) * lengthSquared(span))) {
        return std::nullopt;
    }
    return along / rate;
}

std::optional<Impact> sweep(const Triangle& triangle, const Capsule& capsule, const Vec3& move, double limit) {
    const Facet facet(triangle);
    double start = 0;
    if (!facet.sliver()) {
        // Nothing happens until the capsule reaches the triangle's plane.
        const double fromHeight = facet.heightOf(capsule.axis.from);
        const double toHeight = facet.heightOf(capsule.axis.to);
        const double side = fromHeight + toHeight < 0 ? -1 : 1;
        const double clearance = std::min(fromHeight * side, toHeight * side) - capsule.radius - sweepClearance;
        if (clearance > 0) {
            const double closing = -glm::dot(facet.normal(), move) * side;
            if (closing <= 0) {
                return std::nullopt;
            }
            start = clearance / closing;
        }
    }
    return advance(capsule, move, start, limit, [&](const Segment& axis) { return facet.gapTo(axis); });
}

} // namespace tiltyard
