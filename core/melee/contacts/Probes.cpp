#include "core/melee/contacts/Probes.h"

#include <algorithm>
#include <numbers>

namespace tiltyard {

namespace {

/// Nearer than this, the traces are measured one by one.
constexpr double hullMargin = 0.1;

bool measuredByHull(const Blade& blade, Gaps gaps) {
    return gaps == Gaps::LowerBounds && blade.traces.size() > 1;
}

bool isGroundFace(const Vec3& normal) {
    return normal.y >= std::numbers::sqrt2 / 2 - 1e-9;
}

Pace together(const Pace& first, const Pace& second) {
    return {first.speed + second.speed, std::min(first.until, second.until)};
}

/// The part of a segment that is at least `height` above a plane.
std::optional<Segment> partAbove(const Segment& segment, const Impact& plane, double height) {
    const double from = glm::dot(segment.from - plane.point, plane.normal) - height;
    const double to = glm::dot(segment.to - plane.point, plane.normal) - height;
    if (from < 0 && to < 0) {
        return std::nullopt;
    }
    return Segment{from < 0 ? segment.at(from / (from - to)) : segment.from,
                   to < 0 ? segment.at(from / (from - to)) : segment.to};
}

} // namespace

Pace BodyProbe::pace(double from, double to) {
    return together(striker_.poser->bladePace(striker_.hand, from, to), target_.partPace(part_, from, to));
}

Reading BodyProbe::read(double t) {
    const Blade& blade = striker_.blade();
    const Transform place = striker_.at(t);
    Reading reading{.t = t, .object = target_.partAt(part_, t)};
    const Capsule& body = reading.object;
    const double meeting = traceRadius_ + body.radius;
    if (measuredByHull(blade, gaps_)) {
        const double gap = closestPoints(place * blade.hull.axis, body.axis).distance() - blade.hull.radius - meeting;
        if (gap > hullMargin) {
            reading.gap = gap;
            return reading;
        }
    }
    for (const Segment& local : blade.traces) {
        const Segment trace = place * local;
        const ClosestPoints points = closestPoints(trace, body.axis);
        const double distance = points.distance();
        const double gap = distance - meeting;
        if (gap >= reading.gap && (gap > 0 || reading.touching)) {
            continue;
        }
        const Vec3 onBody = distance <= body.radius
                                ? points.first
                                : points.second + (points.first - points.second) * (body.radius / distance);
        const bool touching = gap <= 0 && !solids_.blocks({striker_.poser->centreAt(t), onBody}, t);
        if (touching || (!reading.touching && gap < reading.gap)) {
            reading = {t, gap, touching, trace, body, points.first, onBody};
        }
    }
    return reading;
}

Pace BlockProbe::pace(double from, double to) {
    const Pace defence = defender_.poser->bladePace(defender_.hand, from, to);
    defenderSpeed_ = defence.speed;
    seenAt_.reset();
    return together(striker_.poser->bladePace(striker_.hand, from, to), defence);
}

double BlockProbe::hullGap(const Transform& place, const Transform& otherPlace) const {
    const Capsule& own = striker_.blade().hull;
    const Capsule& other = defender_.blade().hull;
    return closestPoints(place * own.axis, otherPlace * other.axis).distance() - own.radius - other.radius -
           blockDistance_;
}

Reading BlockProbe::read(double t) {
    const Blade& own = striker_.blade();
    const Blade& other = defender_.blade();
    const Transform place = striker_.at(t);
    Reading reading{.t = t};
    if (seenAt_ && gaps_ == Gaps::LowerBounds) {
        // A guard moves slowly, so where it was last seen often says enough.
        const double doubt = defenderSpeed_ * std::abs(t - *seenAt_);
        if (const double gap = hullGap(place, seenPlace_); gap > 5 * doubt + hullMargin / 5) {
            reading.gap = gap - doubt;
            return reading;
        }
    }
    const Transform otherPlace = seenPlace_ = defender_.at(t);
    seenAt_ = t;
    if (measuredByHull(own, gaps_) || measuredByHull(other, gaps_)) {
        if (const double gap = hullGap(place, otherPlace); gap > hullMargin) {
            reading.gap = gap;
            return reading;
        }
    }
    const Transform inOthers = otherPlace.inverse() * place;
    for (const Segment& local : own.traces) {
        const Segment trace = inOthers * local;
        for (const Segment& inTheWay : other.traces) {
            const ClosestPoints points = closestPoints(trace, inTheWay);
            const double gap = points.distance() - blockDistance_;
            if (gap >= reading.gap && (gap > 0 || reading.touching)) {
                continue;
            }
            const Segment between = otherPlace * Segment{points.first, points.second};
            const bool touching = gap <= 0 && !solids_.blocks(between, t);
            if (touching || (!reading.touching && gap < reading.gap)) {
                reading = {t, gap, touching, place * local, {otherPlace * inTheWay}, between.from, between.to};
            }
        }
    }
    return reading;
}

WallProbe::WallProbe(const SolidSet& solids, Wielded striker, bool floorStops, const Bounds& room)
    : solids_(solids), striker_(striker), floorStops_(floorStops), radius_(striker.blade().weapon->traceRadius),
      solidSpeed_(solids.speedBound(room)) {}

Pace WallProbe::pace(double from, double to) {
    constexpr double farthestLook = 0.6;
    Pace pace = striker_.poser->bladePace(striker_.hand, from, to);
    pace.speed += solidSpeed_;
    reach_ = std::min(farthestLook, pace.speed * (pace.until - from) + 0.001);
    return pace;
}

bool WallProbe::mayMeet(const Capsule& space, double from, double to) const {
    return floorStops_ || nearest(space.axis, space.radius + solidSpeed_ * (to - from), from);
}

std::optional<SolidGap> WallProbe::nearest(const Segment& trace, double reach, double t) const {
    return floorStops_ ? solids_.nearest(trace, reach, t)
                       : solids_.nearestWall(trace, reach, t, striker_.poser->centreAt(t));
}

std::optional<SolidGap> WallProbe::aboveGround(const Segment& trace, const SolidGap& touch, double t) const {
    // The sides of floor tiles and the foot of a wall lie under the ground, which hides them from the attacker.
    constexpr double skin = 0.002;
    if (floorStops_) {
        return touch;
    }
    const Vec3 beside = touch.point + touch.normal * skin - worldUp * skin;
    const auto ground = solids_.ray({striker_.poser->centreAt(t), beside}, t);
    if (!ground || !isGroundFace(ground->normal)) {
        return touch;
    }
    const auto exposed = partAbove(trace, *ground, radius_ + 2 * skin);
    return exposed ? nearest(*exposed, radius_, t) : std::nullopt;
}

Reading WallProbe::read(double t) {
    const Blade& blade = striker_.blade();
    const Transform place = striker_.at(t);
    Reading reading{.t = t, .gap = reach_};
    if (blade.traces.size() > 1) {
        const double thickness = blade.hull.radius + radius_;
        const auto found = nearest(place * blade.hull.axis, thickness + reach_, t);
        if (!found || found->distance - thickness > hullMargin) {
            reading.gap = found ? found->distance - thickness : reach_;
            return reading;
        }
    }
    for (const Segment& local : blade.traces) {
        const Segment trace = place * local;
        const auto found = nearest(trace, radius_ + reading.gap, t);
        if (!found) {
            continue;
        }
        reading.gap = std::clamp(found->distance - radius_, 0.0, reading.gap);
        if (const auto touch = found->distance <= radius_ ? aboveGround(trace, *found, t) : std::nullopt) {
            wall_ = *touch;
            return {t,           touch->distance - radius_,      true,
                    trace,       {{touch->point, touch->point}}, touch->onSegment,
                    touch->point};
        }
    }
    return reading;
}

std::optional<Reading> WallProbe::readInside(double t) {
    const Transform place = striker_.at(t);
    for (const Segment& local : striker_.blade().traces) {
        const Segment trace = place * local;
        const auto inside = solids_.overlap({trace, radius_}, t);
        if (!inside || inside->distance >= 0) {
            continue;
        }
        const auto face = solids_.ray({striker_.poser->centreAt(t), inside->onSegment}, t);
        if (face && face->solid == inside->solid && !isGroundFace(face->normal)) {
            const SolidFace& entered = *face;
            wall_ = {{0, inside->onSegment, face->point, face->normal}, entered};
            return Reading{t, 0, true, trace, {{face->point, face->point}}, inside->onSegment, face->point};
        }
    }
    return std::nullopt;
}

} // namespace tiltyard
