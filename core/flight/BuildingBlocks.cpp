#include "core/flight/BuildingBlocks.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

constexpr double highestScale = 100;

/// How far the blocker's sides run straight up (`sign` 1) or down (-1), if they do.
std::optional<double> endOfStraightSide(const Airspace& air, const Obstruction& block, double sign) {
    if (block.body) {
        return sign > 0 ? block.body->capsule.axis.to.y : block.body->capsule.axis.from.y;
    }
    const Shape& shape = block.solid->solid->shape;
    const bool straight = std::holds_alternative<BoxShape>(shape) || std::holds_alternative<CylinderShape>(shape);
    if (!straight || std::abs((air.solids->placeAt(*block.solid, air.time).rotation * worldUp).y) < 1 - 1e-12) {
        return std::nullopt;
    }
    const Bounds bounds = air.solids->boundsAt(*block.solid, air.time);
    return sign > 0 ? bounds.high.y : bounds.low.y;
}

/// The first height, from `start` up or down to `limit`, at which the level way to `where` is clear.
std::optional<double> clearHeight(const Airspace& air, const Segment& way, double start, double limit, double sign) {
    double height = start;
    for (int step = 0; step < 80; ++step) {
        const auto block = air.sweep(way.from + worldUp * height, way.span());
        if (!block) {
            return height;
        }
        if (height == limit) {
            break;
        }
        // Every height at which the body would still meet the same point is blocked too, so no opening is skipped.
        Vec3 point = block->point;
        point.y = endOfStraightSide(air, *block, sign).value_or(point.y);
        const double aside = lengthSquared(closestPoint(way, horizontal(point)) - horizontal(point));
        const double rounding = std::sqrt(std::max(air.radius * air.radius - aside, 0.0));
        const double needed = sign * (point.y - height) + air.halfAxis() + rounding + faceTolerance;
        height += sign * std::max(needed, air.radius * 0.002 * (step + 1) * (step + 1));
        height = sign > 0 ? std::min(height, limit) : std::max(height, limit);
    }
    return std::nullopt;
}

} // namespace

bool moveBlocked(const Airspace& air, const Vec3& where, bool ignoreCeiling) {
    if (air.bodyOverlap(where)) {
        return true;
    }
    // Ducking under each ceiling in turn shows whether anything else is in the way.
    Vec3 place = where;
    for (int duck = 0; duck < 6; ++duck) {
        const auto gap = air.solids->overlap(air.bodyAt(place), air.time);
        if (!gap) {
            return false;
        }
        if (!ignoreCeiling || gap->normal.y > 0 || !isLevel(gap->normal)) {
            return true;
        }
        place.y -= (air.radius - gap->distance + faceTolerance) / -gap->normal.y;
    }
    return true;
}

WayPast findWayPast(const Airspace& air, const Vec3& from, const Vec3& where) {
    const double ceiling = air.reach(from, worldUp * highestScale).y;
    const double floor = air.reach(from, worldUp * -highestScale).y;
    const Segment way{horizontal(from), horizontal(where)};
    WayPast past;
    if (where.y <= ceiling) {
        past.over = clearHeight(air, way, std::max(where.y, floor), ceiling, 1);
    }
    if (where.y >= floor) {
        past.under = clearHeight(air, way, std::min(where.y, ceiling), floor, -1);
    }
    if (past.over && (!past.under || std::abs(*past.over - from.y) <= std::abs(*past.under - from.y) + 1e-9)) {
        past.chosen = PassSide::Over;
    } else if (past.under) {
        past.chosen = PassSide::Under;
    }
    return past;
}

WayPast scaleObstacle(const Airspace& air, const Vec3& from, const Vec3& where) {
    if (!moveBlocked(air, where)) {
        return {};
    }
    // The rounded end of a body fits a little way into a gap that has no room for the rest, so look a radius past it.
    const auto touch = air.sweep(from, where - from);
    const double lacking = touch ? air.radius - glm::length(horizontal(where - touch->centre)) : 0;
    return findWayPast(air, from, where + directionOr(horizontal(where - from), Vec3(0)) * std::max(lacking, 0.0));
}

double wrongDirectionBraking(const Vec3& velocity, const Vec3& wayToTarget, double factor) {
    const double lengths = glm::length(velocity) * glm::length(wayToTarget);
    return lengths > 0 ? 0.8 * factor * (1 - std::clamp(glm::dot(velocity, wayToTarget) / lengths, -1.0, 1.0)) : 0;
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
    // The sum is within the limit for shares of `extra` between the two roots of a quadratic.
    const double size = lengthSquared(extra);
    const double along = glm::dot(kept, extra);
    const double discriminant = along * along + size * (limit * limit - lengthSquared(kept));
    const double most = size > 0 && discriminant >= 0 ? (std::sqrt(discriminant) - along) / size : 0;
    if (!(most > 0 && shrink > 0 && shrink < 1)) {
        return kept;
    }
    // The greatest power of `shrink` that is still too much, found one binary digit at a time. `pow` and `log` would
    // be shorter, but their last digit differs between maths libraries.
    std::array<double, 40> powers{shrink};
    std::size_t count = 1;
    for (; count < powers.size() && powers[count - 1] > most; ++count) {
        powers[count] = powers[count - 1] * powers[count - 1];
    }
    double share = 1;
    while (count-- > 0) {
        share = share * powers[count] > most ? share * powers[count] : share;
    }
    // Twice, since rounding can leave the first just over the limit.
    for (int attempt = 0; attempt < 2; ++attempt) {
        share *= shrink;
        if (share * share * size >= 1e-12 && glm::length(kept + extra * share) <= limit) {
            return kept + extra * share;
        }
    }
    return kept;
}

} // namespace tiltyard
