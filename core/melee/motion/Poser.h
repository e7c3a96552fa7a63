#pragma once

#include "core/melee/Fighter.h"
#include "core/melee/Ring.h"
#include "core/melee/motion/Animator.h"

namespace tiltyard {

/// No point of something moves faster than `speed` before `until`, where it may jump.
struct Pace {
    double speed = 0;
    double until = 0;
};

/// Where a combatant's body, weapons and hurt zones are in the world at any time, and how fast they can move.
/// Past the end of its path it goes on at its last velocity. It is good until the combatant next changes.
class Poser {
public:
    Poser(const Armament& armament, const Combatant& combatant);

    const Combatant& combatant() const { return *combatant_; }
    const FighterState& state() const { return *combatant_->state; }
    const SwingPlay& swing() const { return swing_; }

    /// Null for an empty hand.
    const Blade* blade(Hand hand) const { return hands_[indexOf(hand)].blade; }

    /// What can be hit: each hurt zone or, without any, the one capsule of the body.
    std::size_t partCount() const { return zones_.empty() ? 1 : zones_.size(); }
    const HurtZone* zone(std::size_t part) const { return zones_.empty() ? nullptr : zones_[part].zone; }

    Vec3 centreAt(double t) const;
    Transform bladeAt(Hand hand, double t);
    Capsule partAt(std::size_t part, double t);

    Pace bladePace(Hand hand, double from, double to);
    Pace partPace(std::size_t part, double from, double to);

    /// Holds the body all through its path, and its weapons and hurt zones in any pose.
    static Bounds roomOf(const Armament& armament, const Combatant& combatant);

private:
    /// A blade on one socket.
    struct Mount {
        Hand socket = Hand::Right;
        int joint = noJoint;
        Transform offset; ///< From the joint to the blade.
        double lever = 0; ///< The farthest bone from the joint.
    };

    /// Many probes ask for the same weapon at the same start, so the first answer is kept.
    struct Holding {
        const Blade* blade = nullptr;
        std::optional<Mount> mount; ///< The last one used.
        std::optional<double> placedAt;
        Transform place;
        std::optional<double> pacedFrom;
        double pacedTo = 0;
        Pace pace;
    };

    static std::size_t indexOf(Hand hand) { return hand == Hand::Left ? 1 : 0; }
    const Mount& mountAt(Hand hand, double t);
    Waypoint waypointAt(double t) const;
    Transform jointAt(int joint, double t);
    ChainPace pathPace(double from, double to) const;
    Pace jointPaceInWorld(int joint, double lever, double from, double to);
    const Animator& animator();

    const Combatant* combatant_;
    const Repertoire* repertoire_;
    SwingPlay swing_;
    std::span<const JointZone> zones_;
    std::array<Holding, 2> hands_;
    std::optional<Animator> animator_;
    std::vector<Layer> layers_;
};

} // namespace tiltyard
