#include "core/flight/BuildingBlocks.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

constexpr double maxClimb = 100;

/// The height at which the blocker's vertical sides end above (`sign` 1) or below (-1), if it has such sides.
std::optional<double> endOfStraightSide(const Airspace& air, const Obstruction& obstruction, double sign) {
    if (obstruction.body) {
        return sign > 0 ? obstruction.body->capsule.axis.to.y : obstruction.body->capsule.axis.from.y;
    }
    const Shape& shape = obstruction.solid->solid->shape;
    const bool straight = std::holds_alternative<BoxShape>(shape) || std::holds_alternative<CylinderShape>(shape);
    if (!straight ||
        std::abs((air.solids->transformAt(*obstruction.solid, air.time).rotation * worldUp).y) < 1 - 1e-12) {
        return std::nullopt;
    }
    const Bounds bounds = air.solids->boundsAt(*obstruction.solid, air.time);
    return sign > 0 ? bounds.high.y : bounds.low.y;
}

/// The first height, from `start` up or down to `limit`, at which the horizontal path is clear.
std::optional<double> clearHeight(const Airspace& air, const Segment& path, double start, double limit, double sign) {
    double height = start;
    for (int step = 0; step < 80; ++step) {
        const auto obstruction = air.sweep(path.from + worldUp * height, path.span());
        if (!obstruction) {
            return height;
        }
        if (height == limit) {
            break;
        }
        // Every height at which the body would still meet the same point is blocked too, so no opening is skipped.
        Vec3 point = obstruction->point;
        point.y = endOfStraightSide(air, *obstruction, sign).value_or(point.y);
        const double lateralSquared = lengthSquared(closestPoint(path, horizontal(point)) - horizontal(point));
        const double capHeight = std::sqrt(std::max(air.radius * air.radius - lateralSquared, 0.0));
        const double needed = sign * (point.y - height) + air.halfAxisLength() + capHeight + solids::faceTolerance;
        height += sign * std::max(needed, air.radius * 0.002 * (step + 1) * (step + 1));
        height = sign > 0 ? std::min(height, limit) : std::max(height, limit);
    }
    return std::nullopt;
}

} // namespace

bool moveBlocked(const Airspace& air, const Vec3& position, bool ignoreCeiling) {
    if (air.bodyPenetration(position)) {
        return true;
    }
    // Moving below each ceiling in turn reveals whether anything else overlaps.
    Vec3 candidate = position;
    for (int iteration = 0; iteration < 6; ++iteration) {
        const auto penetration = air.solids->penetration(air.bodyAt(candidate), air.time);
        if (!penetration) {
            return false;
        }
        if (!ignoreCeiling || penetration->normal.y > 0 || !isFloorOrCeiling(penetration->normal)) {
            return true;
        }
        candidate.y -= (air.radius - penetration->distance + solids::faceTolerance) / -penetration->normal.y;
    }
    return true;
}

VerticalAvoidance findVerticalAvoidance(const Airspace& air, const Vec3& from, const Vec3& position) {
    const double ceiling = air.sweepEnd(from, worldUp * maxClimb).y;
    const double floor = air.sweepEnd(from, worldUp * -maxClimb).y;
    const Segment path{horizontal(from), horizontal(position)};
    VerticalAvoidance avoidance;
    if (position.y <= ceiling) {
        avoidance.over = clearHeight(air, path, std::max(position.y, floor), ceiling, 1);
    }
    if (position.y >= floor) {
        avoidance.under = clearHeight(air, path, std::min(position.y, ceiling), floor, -1);
    }
    if (avoidance.over &&
        (!avoidance.under || std::abs(*avoidance.over - from.y) <= std::abs(*avoidance.under - from.y) + 1e-9)) {
        avoidance.chosen = PassSide::Over;
    } else if (avoidance.under) {
        avoidance.chosen = PassSide::Under;
    }
    return avoidance;
}

VerticalAvoidance scaleObstacle(const Airspace& air, const Vec3& from, const Vec3& position) {
    if (!moveBlocked(air, position)) {
        return {};
    }
    // A capsule's round end fits partly into an opening that is too small for the rest, so test a radius past it.
    const auto touch = air.sweep(from, position - from);
    const double shortfall = touch ? air.radius - glm::length(horizontal(position - touch->centre)) : 0;
    return findVerticalAvoidance(
        air, from, position + normalisedOr(horizontal(position - from), Vec3(0)) * std::max(shortfall, 0.0));
}

double wrongDirectionBraking(const Vec3& velocity, const Vec3& toTarget, double factor) {
    const double lengths = glm::length(velocity) * glm::length(toTarget);
    return lengths > 0 ? 0.8 * factor * (1 - std::clamp(glm::dot(velocity, toTarget) / lengths, -1.0, 1.0)) : 0;
}

Vec3 braked(const Vec3& velocity, double loss) {
    const double speed = glm::length(velocity);
    return speed > loss ? velocity * (1 - loss / speed) : Vec3(0);
}

Vec3 speedLimit(const Vec3& velocity, double limit, const Vec3& extra, double braking, double shrink) {
    const Vec3 kept = glm::length(velocity) > limit ? braked(velocity, braking) : velocity;
    if (glm::length(kept + extra) <= limit) {
        return kept + extra;
    }
    // The sum is within the limit for fractions of `extra` between the two roots of a quadratic.
    const double size = lengthSquared(extra);
    const double along = glm::dot(kept, extra);
    const double discriminant = along * along + size * (limit * limit - lengthSquared(kept));
    const double maxFraction = size > 0 && discriminant >= 0 ? (std::sqrt(discriminant) - along) / size : 0;
    if (!(maxFraction > 0 && shrink > 0 && shrink < 1)) {
        return kept;
    }
    // The greatest power of `shrink` that is still too much, found one binary digit at a time. `pow` and `log` would
    // be shorter, but their last digit differs between maths libraries.
    std::array<double, 40> powers{shrink};
    std::size_t count = 1;
    for (; count < powers.size() && powers[count - 1] > maxFraction; ++count) {
        powers[count] = powers[count - 1] * powers[count - 1];
    }
    double fraction = 1;
    while (count-- > 0) {
        fraction = fraction * powers[count] > maxFraction ? fraction * powers[count] : fraction;
    }
    // Twice, since rounding can leave the first just over the limit.
    for (int attempt = 0; attempt < 2; ++attempt) {
        fraction *= shrink;
        if (fraction * fraction * size >= 1e-12 && glm::length(kept + extra * fraction) <= limit) {
            return kept + extra * fraction;
        }
    }
    return kept;
}

} // namespace tiltyard::flight
