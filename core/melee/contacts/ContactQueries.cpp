#include "core/melee/contacts/ContactQueries.h"

#include <algorithm>
#include <numbers>

namespace tiltyard::melee {

namespace {

/// Nearer than this, the traces are measured one by one.
constexpr double hullMargin = 0.1;

bool usesHull(const WeaponCollider& collider, DistanceMode mode) {
    return mode == DistanceMode::LowerBounds && collider.traces.size() > 1;
}

bool isGroundFace(const Vec3& normal) {
    return normal.y >= std::numbers::sqrt2 / 2 - 1e-9;
}

MotionBound combineBounds(const MotionBound& first, const MotionBound& second) {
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

MotionBound BodyQuery::motionBound(double from, double to) {
    return combineBounds(striker_.motionBound(from, to), target_.hurtboxMotionBound(hurtbox_, from, to));
}

DistanceSample BodyQuery::sampleAt(double t) {
    const WeaponCollider& collider = striker_.collider();
    const Transform transform = striker_.at(t);
    DistanceSample sample{.t = t, .object = target_.hurtboxAt(hurtbox_, t)};
    const Capsule& body = sample.object;
    const double combinedRadius = traceRadius_ + body.radius;
    if (usesHull(collider, mode_)) {
        const double separation =
            closestPoints(transform * collider.hull.axis, body.axis).distance() - collider.hull.radius - combinedRadius;
        if (separation > hullMargin) {
            sample.distance = separation;
            return sample;
        }
    }
    for (std::size_t i = 0; i < collider.traces.size(); ++i) {
        const Segment trace = transform * collider.traces[i];
        const ClosestPoints points = closestPoints(trace, body.axis);
        const double distance = points.distance();
        const double separation = distance - combinedRadius;
        if (separation >= sample.distance && (separation > 0 || sample.touching)) {
            continue;
        }
        const Vec3 onBody = distance <= body.radius
                                ? points.first
                                : points.second + (points.first - points.second) * (body.radius / distance);
        const bool touching = separation <= 0 && !solids_.blocks({striker_.sampler->centreAt(t), onBody}, t);
        if (touching || (!sample.touching && separation < sample.distance)) {
            sample = {t, separation, touching, trace, body, points.first, onBody, i};
        }
    }
    return sample;
}

MotionBound BlockQuery::motionBound(double from, double to) {
    const MotionBound defenderBound = defender_.motionBound(from, to);
    defenderSpeed_ = defenderBound.speed;
    cachedAt_.reset();
    return combineBounds(striker_.motionBound(from, to), defenderBound);
}

double BlockQuery::hullDistance(const Transform& transform, const Transform& otherTransform) const {
    const Capsule& own = striker_.collider().hull;
    const Capsule& other = defender_.collider().hull;
    return closestPoints(transform * own.axis, otherTransform * other.axis).distance() - own.radius - other.radius -
           blockDistance_;
}

DistanceSample BlockQuery::sampleAt(double t) {
    const WeaponCollider& own = striker_.collider();
    const WeaponCollider& other = defender_.collider();
    const Transform transform = striker_.at(t);
    DistanceSample sample{.t = t};
    if (cachedAt_ && mode_ == DistanceMode::LowerBounds) {
        // A guard moves slowly, so its cached transform often gives a good enough bound.
        const double uncertainty = defenderSpeed_ * std::abs(t - *cachedAt_);
        if (const double separation = hullDistance(transform, cachedTransform_);
            separation > 5 * uncertainty + hullMargin / 5) {
            sample.distance = separation - uncertainty;
            return sample;
        }
    }
    const Transform otherTransform = cachedTransform_ = defender_.at(t);
    cachedAt_ = t;
    if (usesHull(own, mode_) || usesHull(other, mode_)) {
        if (const double separation = hullDistance(transform, otherTransform); separation > hullMargin) {
            sample.distance = separation;
            return sample;
        }
    }
    const Transform relative = otherTransform.inverse() * transform;
    for (std::size_t i = 0; i < own.traces.size(); ++i) {
        const Segment& local = own.traces[i];
        const Segment trace = relative * local;
        for (const Segment& otherTrace : other.traces) {
            const ClosestPoints points = closestPoints(trace, otherTrace);
            const double separation = points.distance() - blockDistance_;
            if (separation >= sample.distance && (separation > 0 || sample.touching)) {
                continue;
            }
            const Segment between = otherTransform * Segment{points.first, points.second};
            const bool touching = separation <= 0 && !solids_.blocks(between, t);
            if (touching || (!sample.touching && separation < sample.distance)) {
                sample = {
                    t,          separation, touching, transform * local, {otherTransform * otherTrace}, between.from,
                    between.to, i};
            }
        }
    }
    return sample;
}

WallQuery::WallQuery(const solids::SolidSet& solids, WeaponRef striker, bool floorStops, const Bounds& bounds)
    : solids_(solids), striker_(striker), floorStops_(floorStops), radius_(striker.collider().weapon->traceRadius),
      solidSpeed_(solids.speedBound(bounds)) {}

MotionBound WallQuery::motionBound(double from, double to) {
    constexpr double maxQueryDistance = 0.6;
    MotionBound bound = striker_.motionBound(from, to);
    bound.speed += solidSpeed_;
    maxDistance_ = std::min(maxQueryDistance, bound.speed * (bound.until - from) + 0.001);
    return bound;
}

bool WallQuery::mayHit(const Capsule& sweptCapsule, double from, double to) const {
    return floorStops_ || nearest(sweptCapsule.axis, sweptCapsule.radius + solidSpeed_ * (to - from), from);
}

std::optional<solids::SolidSeparation> WallQuery::nearest(const Segment& trace, double maxDistance, double t) const {
    return floorStops_ ? solids_.nearest(trace, maxDistance, t)
                       : solids_.nearestWall(trace, maxDistance, t, striker_.sampler->centreAt(t));
}

std::optional<solids::SolidSeparation> WallQuery::aboveGround(const Segment& trace,
                                                              const solids::SolidSeparation& touch, double t) const {
    // The sides of floor tiles and the foot of a wall lie under the ground, which hides them from the attacker.
    constexpr double skin = 0.002;
    if (floorStops_) {
        return touch;
    }
    const Vec3 beside = touch.point + touch.normal * skin - worldUp * skin;
    const auto ground = solids_.raycast({striker_.sampler->centreAt(t), beside}, t);
    if (!ground || !isGroundFace(ground->normal)) {
        return touch;
    }
    const auto exposed = partAbove(trace, *ground, radius_ + 2 * skin);
    return exposed ? nearest(*exposed, radius_, t) : std::nullopt;
}

DistanceSample WallQuery::sampleAt(double t) {
    const WeaponCollider& collider = striker_.collider();
    const Transform transform = striker_.at(t);
    DistanceSample sample{.t = t, .distance = maxDistance_};
    if (collider.traces.size() > 1) {
        const double thickness = collider.hull.radius + radius_;
        const auto found = nearest(transform * collider.hull.axis, thickness + maxDistance_, t);
        if (!found || found->distance - thickness > hullMargin) {
            sample.distance = found ? found->distance - thickness : maxDistance_;
            return sample;
        }
    }
    for (const Segment& local : collider.traces) {
        const Segment trace = transform * local;
        const auto found = nearest(trace, radius_ + sample.distance, t);
        if (!found) {
            continue;
        }
        sample.distance = std::clamp(found->distance - radius_, 0.0, sample.distance);
        if (const auto touch = found->distance <= radius_ ? aboveGround(trace, *found, t) : std::nullopt) {
            wall_ = *touch;
            return {t,           touch->distance - radius_,      true,
                    trace,       {{touch->point, touch->point}}, touch->onSegment,
                    touch->point};
        }
    }
    return sample;
}

std::optional<DistanceSample> WallQuery::sampleInside(double t) {
    const Transform transform = striker_.at(t);
    for (const Segment& local : striker_.collider().traces) {
        const Segment trace = transform * local;
        const auto inside = solids_.penetration({trace, radius_}, t);
        if (!inside || inside->distance >= 0) {
            continue;
        }
        const auto face = solids_.raycast({striker_.sampler->centreAt(t), inside->onSegment}, t);
        if (face && face->solid == inside->solid && !isGroundFace(face->normal)) {
            const solids::SolidRef& entered = *face;
            wall_ = {{0, inside->onSegment, face->point, face->normal}, entered};
            return DistanceSample{t, 0, true, trace, {{face->point, face->point}}, inside->onSegment, face->point};
        }
    }
    return std::nullopt;
}

} // namespace tiltyard::melee
