#pragma once

#include "core/melee/contacts/Probe.h"
#include "core/solids/SolidSet.h"

namespace tiltyard {

/// The weapon in one hand of a combatant. The hand must hold one.
struct Wielded {
    Poser* poser = nullptr;
    Hand hand = Hand::Right;

    const Blade& blade() const { return *poser->blade(hand); }
    Transform at(double t) const { return poser->bladeAt(hand, t); }
};

/// Far from a contact, a blade of many traces may be measured by its hull.
enum class Gaps : std::uint8_t { LowerBounds, Exact };

/// A blade and a body or one of its hurt zones. A touch with a solid between it and the attacker's centre is none.
class BodyProbe final : public Probe {
public:
    BodyProbe(const SolidSet& solids, Wielded striker, double traceRadius, Poser& target, std::size_t part,
              Gaps gaps = Gaps::LowerBounds)
        : solids_(solids), striker_(striker), traceRadius_(traceRadius), target_(target), part_(part), gaps_(gaps) {}

    Pace pace(double from, double to) override;
    Reading read(double t) override;

private:
    const SolidSet& solids_;
    Wielded striker_;
    double traceRadius_;
    Poser& target_;
    std::size_t part_;
    Gaps gaps_;
};

/// Two blades, which touch within the block distance unless a solid is between them.
class BlockProbe final : public Probe {
public:
    BlockProbe(const SolidSet& solids, Wielded striker, Wielded defender, double blockDistance,
               Gaps gaps = Gaps::LowerBounds)
        : solids_(solids), striker_(striker), defender_(defender), blockDistance_(blockDistance), gaps_(gaps) {}

    Pace pace(double from, double to) override;
    Reading read(double t) override;

private:
    double hullGap(const Transform& place, const Transform& otherPlace) const;

    const SolidSet& solids_;
    Wielded striker_;
    Wielded defender_;
    double blockDistance_;
    Gaps gaps_;
    double defenderSpeed_ = 0;
    std::optional<double> seenAt_; ///< When the defender was last posed, in the present stretch.
    Transform seenPlace_;
};

/// A blade and the level. Unless the floor stops it, neither the ground nor a face buried in it is a wall.
class WallProbe final : public Probe {
public:
    WallProbe(const SolidSet& solids, Wielded striker, bool floorStops, const Bounds& room);

    Pace pace(double from, double to) override;
    Reading read(double t) override;

    /// Whether any wall can be in `space` in the time. Most swings are in the open, and need no sweep.
    bool mayMeet(const Capsule& space, double from, double to) const;

    /// For a blade that is wholly inside a wall, and so near none of its faces.
    std::optional<Reading> readInside(double t);

    /// What the last touch was with.
    const SolidGap& wall() const { return wall_; }

private:
    std::optional<SolidGap> nearest(const Segment& trace, double reach, double t) const;
    std::optional<SolidGap> aboveGround(const Segment& trace, const SolidGap& touch, double t) const;

    const SolidSet& solids_;
    Wielded striker_;
    bool floorStops_;
    double radius_;
    double solidSpeed_;
    double reach_ = 0; ///< Nothing farther can be met in the present stretch.
    SolidGap wall_;
};

} // namespace tiltyard
