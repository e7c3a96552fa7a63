#include "core/flight/planning/Gaps.h"

#include "core/flight/planning/Smoothing.h"

#include <algorithm>

namespace tiltyard::flight {
namespace {

/// From side to side through `point`, as a ball of `radius` finds it. Nothing if it is longer than `limit`.
std::optional<Segment> spanThrough(const solids::SolidSet& solids, const Vec3& point, double radius,
                                   const Vec3& direction, double limit) {
    const auto one = solids.sweep({{point, point}, radius}, direction * limit, 0);
    const auto other = solids.sweep({{point, point}, radius}, direction * -limit, 0);
    if (!one || !other || glm::dot(one->normal, other->normal) > -0.5) {
        return std::nullopt;
    }
    const Vec3 a = point + direction * (one->fraction * limit + radius);
    const Vec3 b = point - direction * (other->fraction * limit + radius);
    return glm::distance(a, b) <= limit ? std::optional(Segment{a, b}) : std::nullopt;
}

/// Keeps in `worst` the span through `point` that falls furthest short of what the body needs.
void measureGap(const Clearance& clearance, const Vec3& point, double probeRadius, NoRoute& worst) {
    const auto consider = [&](const Vec3& direction, double needed, NoRouteCause cause) {
        const auto span = spanThrough(*clearance.solids, point, probeRadius, direction, needed + 0.004);
        if (span && (worst.needed == 0 || needed - span->length() > worst.needed - worst.gap.length() + 1e-6)) {
            worst = {cause, span->at(0.5), *span, needed};
        }
    };
    const Vec3 extent = 2.0 * clearance.size.halfExtent();
    consider(worldUp, extent.y, NoRouteCause::GapTooLow);
    for (int yaw = 0; yaw < 180; yaw += 5) {
        consider(facing(yaw), extent.x, NoRouteCause::GapTooNarrow);
    }
}

} // namespace

std::optional<TightGap> findTightGap(std::span<const Vec3> path, double probeRadius, const Clearance& clearance) {
    const BodySize& size = clearance.size;
    const double length = lengthOf(path);
    const double reach = size.halfExtent().y + size.radius;
    const double step = size.radius / 8;
    // The body is led along beside the probe, for as long as it can follow.
    Vec3 body = path.front();
    double along = 0;
    std::vector<Vec3> bends;
    while (along < length) {
        const double stride = std::max(2 * step, clearance.at(body, 100 * size.radius));
        const auto next = clearance.pushOut(pointAlong(path, along + stride), reach);
        if (!next || !clearance.connect(body, *next, bends)) {
            break;
        }
        body = *next;
        along += stride;
    }
    if (along >= length) {
        return std::nullopt;
    }
    NoRoute worst{NoRouteCause::GapTooSmall, pointAlong(path, along)};
    for (int i = -16; i <= 32; ++i) {
        measureGap(clearance, pointAlong(path, along + i * step), probeRadius, worst);
    }
    return TightGap{worst, body};
}

} // namespace tiltyard::flight
