#pragma once

#include "core/retarget/body/MeasuredHumanoid.h"

#include <optional>
#include <vector>

namespace tiltyard::retarget {

/// Poses a body after another one. It only rotates joints, so bones keep their length.
class TargetPoser {
public:
    /// The body must outlive it.
    explicit TargetPoser(const MeasuredHumanoid& body);

    /// The hips, spine, head and shoulders as the source has them. The limbs follow rigidly.
    PosedBody poseTrunk(const PosedBody& source) const;

    /// Adds limbs that reach for those motions of the feet and the hands, with elbows and knees turned as the source's.
    PosedBody poseLimbs(const PosedBody& source, const PosedBody& trunk, const BySide<Transform>& feet,
                        const BySide<Transform>& hands) const;

    /// From `a` at 0 to `b` at 1. Each joint takes the shortest turn in actor space, so a blade keeps its course.
    PosedBody between(const PosedBody& a, const PosedBody& b, double share) const;

    /// The joint that this one moves with. It is the parent, but for such as a foot that hangs from the root.
    int leaderOf(int joint) const { return leaders_[static_cast<std::size_t>(joint)]; }

private:
    /// The rotation of each joint's motion, where it does not just follow its leader.
    using Turns = std::vector<std::optional<Quat>>;

    struct TwistJoint {
        int joint = noJoint;
        double share = 0; ///< Of the hand's roll about the forearm.
    };

    void findLeaders();
    void findTwistJoints(BodySide side);
    void closeFist(BodySide side);
    PosedBody solve(const Turns& turns, const Vec3& hips) const;
    void reach(const Limb& limb, const PosedBody& source, const PosedBody& trunk, const Transform& end,
               Turns& turns) const;
    void spreadTwist(BodySide side, Turns& turns) const;
    Quat toesTurn(BodySide side, const PosedBody& source, const Transform& foot) const;

    const MeasuredHumanoid& body_;
    std::vector<int> leaders_;
    std::vector<int> order_;  ///< Leaders first.
    std::vector<Quat> curls_; ///< Each joint's constant turn against its leader, which closes the fingers.
    BySide<std::vector<TwistJoint>> twistJoints_;
};

} // namespace tiltyard::retarget
