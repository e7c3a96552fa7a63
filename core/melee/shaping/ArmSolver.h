#pragma once

#include "core/geometry/Math.h"

#include <optional>

namespace tiltyard::melee {

/// An arm as its clip poses it, in actor space.
struct ArmPose {
    Transform upper;
    Transform lower;
    Transform hand;
    Transform socket;
    std::optional<Vec3> rangeAxis; ///< The middle of the cone in which the shoulder moves: ahead and outwards.
};

/// Moves an arm's socket by inverse kinematics, frame after frame, within the limits of the shoulder, elbow and wrist.
/// Where a limit would make a joint jump from one side to the other, it moves across at a bounded speed.
class ArmSolver {
public:
    /// What does not change from frame to frame.
    struct Anatomy {
        Vec3 elbowAxis{0}; ///< In the upper arm's space. It is used while the arm is too straight to show its own.
        Vec3 handAxis{0};  ///< In the hand's space: along the forearm, when the wrist is straight.
        bool wristTurns = true;
    };

    /// What the next frame must follow on from.
    struct Continuity {
        Vec3 clipWrist{0}; ///< From the shoulder.
        double clipBend = 0;
        Vec3 direction{0};
        double bend = 0;
        Vec3 elbowAxis{0};
        Quat swing = noRotation;
        Quat wrist = noRotation;
        Quat freeWrist = noRotation; ///< Before its limits.
    };

    /// The rigid motion of each bone from its `ArmPose`, and where that leaves the socket.
    struct Solution {
        Transform upper;
        Transform lower;
        Transform hand;
        Transform socket;
        Continuity continuity;
    };

    explicit ArmSolver(const Anatomy& anatomy) : anatomy_(anatomy) {}

    /// `seconds` have passed since the last accepted frame. At 0 the pose may jump. Position comes before rotation.
    Solution solve(const ArmPose& pose, const Transform& wantedSocket, double seconds) const;
    void accept(const Solution& solution) { last_ = solution.continuity; }

private:
    class Frame;

    Anatomy anatomy_;
    Continuity last_;
};

} // namespace tiltyard::melee
