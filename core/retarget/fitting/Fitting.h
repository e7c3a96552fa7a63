#pragma once

#include "core/retarget/body/MeasuredHumanoid.h"

#include <span>
#include <vector>

// The steps of fitting one clip. Everything is in actor space, and each list has one item a frame.
namespace tiltyard::retarget {

/// A clip on the body that it was made for, standing on the ground at the origin.
struct SourceMotion {
    std::vector<double> times;
    std::vector<PosedBody> poses;
    std::vector<Vec3> rootMotion;
    std::vector<double> twoHanded; ///< 1 where the left hand holds the right hand's weapon, and 0 where it is free.
    Vec3 origin{0};                ///< What was taken from every position to bring it there.
    bool loops = false;

    const MeasuredHumanoid& body() const { return poses.front().body(); }
};

/// Frames at the clip's keys, and between them wherever it turns fast.
SourceMotion sampleSource(const MeasuredHumanoid& source, const Clip& clip);

/// A source's foot within this many metres of the ground is planted.
inline constexpr double plantedHeight = 0.03;

/// Where each foot and each hand must be: the motion of its joint.
using EndMotions = std::vector<BySide<Transform>>;

/// Also raises or lowers the trunk, so that the legs reach the ground and a lying body rests on it.
EndMotions placeFeet(const SourceMotion& source, std::span<PosedBody> trunks);

EndMotions placeHands(const SourceMotion& source, std::span<const PosedBody> trunks);

/// How far the part of a foot that touches the ground moves along it, from one motion of the foot to the next.
Vec3 contactTravel(const FootShape& foot, const Transform& before, const Transform& after);

/// Where the left socket belongs in the right one's space, for a target that holds a weapon as the source does.
Vec3 offHandPlace(const PosedBody& source, const MeasuredHumanoid& target);

/// The part of a usual weapon in that hand that is kept out of the body.
Segment bladeOf(const MeasuredHumanoid& body, BodySide side, const Transform& socket);

} // namespace tiltyard::retarget
