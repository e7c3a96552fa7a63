#pragma once

#include "core/melee/contacts/DistanceQuery.h"
#include "core/melee/motion/WeaponRef.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::melee {

/// With `LowerBounds`, a weapon of many traces may be measured by its hull when far from a contact.
enum class DistanceMode : std::uint8_t { LowerBounds, Exact };

/// A weapon against a hurtbox. A touch does not count if a solid lies between it and the attacker's centre.
class BodyQuery final : public DistanceQuery {
public:
    BodyQuery(const solids::SolidSet& solids, WeaponRef striker, double traceRadius, PoseSampler& target,
              std::size_t hurtbox, DistanceMode mode = DistanceMode::LowerBounds)
        : solids_(solids), striker_(striker), traceRadius_(traceRadius), target_(target), hurtbox_(hurtbox),
          mode_(mode) {}

    MotionBound motionBound(double from, double to) override;
    DistanceSample sampleAt(double t) override;

private:
    const solids::SolidSet& solids_;
    WeaponRef striker_;
    double traceRadius_;
    PoseSampler& target_;
    std::size_t hurtbox_;
    DistanceMode mode_;
};

/// Two weapons, which touch within the block distance unless a solid is between them.
class BlockQuery final : public DistanceQuery {
public:
    BlockQuery(const solids::SolidSet& solids, WeaponRef striker, WeaponRef defender, double blockDistance,
               DistanceMode mode = DistanceMode::LowerBounds)
        : solids_(solids), striker_(striker), defender_(defender), blockDistance_(blockDistance), mode_(mode) {}

    MotionBound motionBound(double from, double to) override;
    DistanceSample sampleAt(double t) override;

private:
    double hullDistance(const Transform& transform, const Transform& otherTransform) const;

    const solids::SolidSet& solids_;
    WeaponRef striker_;
    WeaponRef defender_;
    double blockDistance_;
    DistanceMode mode_;
    double defenderSpeed_ = 0;
    std::optional<double> cachedAt_; ///< When the defender was last posed, in the current span.
    Transform cachedTransform_;
};

/// A weapon against the level. Unless `floorStops`, neither the ground nor a face buried in it counts as a wall.
class WallQuery final : public DistanceQuery {
public:
    WallQuery(const solids::SolidSet& solids, WeaponRef striker, bool floorStops, const Bounds& bounds);

    MotionBound motionBound(double from, double to) override;
    DistanceSample sampleAt(double t) override;

    /// Whether any wall can be in `sweptCapsule` between the two times. Most swings are in the open, and need no sweep.
    bool mayHit(const Capsule& sweptCapsule, double from, double to) const;

    /// For a weapon that is wholly inside a wall, and so near none of its faces.
    std::optional<DistanceSample> sampleInside(double t);

    /// The wall of the last touch.
    const solids::SolidSeparation& wall() const { return wall_; }

private:
    std::optional<solids::SolidSeparation> nearest(const Segment& trace, double maxDistance, double t) const;
    std::optional<solids::SolidSeparation> aboveGround(const Segment& trace, const solids::SolidSeparation& touch,
                                                       double t) const;

    const solids::SolidSet& solids_;
    WeaponRef striker_;
    bool floorStops_;
    double radius_;
    double solidSpeed_;
    double maxDistance_ = 0; ///< Nothing farther can be hit in the current span.
    solids::SolidSeparation wall_;
};

} // namespace tiltyard::melee
