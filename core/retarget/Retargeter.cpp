#include "core/retarget/Retargeter.h"

#include "core/animation/Pose.h"
#include "core/model/Rig.h"
#include "core/retarget/body/Frames.h"
#include "core/retarget/fitting/Baking.h"
#include "core/retarget/fitting/Fitting.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::retarget {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find_last_of(":|") + 1);
}

/// Along its parent's axes, in model space's units. No pose changes it.
Vec3 boneOffsetOf(const Skeleton& skeleton, int joint) {
    return skeleton[joint].rest.position * glm::length(Vec3(modelMatrix(skeleton, {}, skeleton[joint].parent)[1]));
}

/// Whether the bones have the same names, lengths and axes. The files may differ in prefix, units and rest pose.
bool shareSkeleton(const Model& source, const HumanoidMap& sourceMap, const Model& target) {
    return std::ranges::all_of(allHumanBones(), [&](HumanBone bone) {
        if (!isRequired(bone)) {
            return true;
        }
        const int joint = sourceMap[bone];
        const std::vector<Joint>& joints = target.skeleton.joints;
        const auto twin = std::ranges::find(joints, withoutPrefix(source.skeleton[joint].name),
                                            [](const Joint& each) { return withoutPrefix(each.name); });
        const std::optional<HumanBone> parent = sourceMap.mappedParentOf(bone);
        if (twin == joints.end() || !parent || !source.skeleton.isInSubtree(joint, sourceMap[*parent])) {
            return twin != joints.end();
        }
        const Vec3 offset = boneOffsetOf(source.skeleton, joint);
        const Vec3 other = boneOffsetOf(target.skeleton, static_cast<int>(twin - joints.begin()));
        return glm::distance(offset, other) <= 0.02 * glm::length(offset) + 1e-6;
    });
}

bool haveSameFacing(const Mat4& a, const Mat4& b) {
    return degreesBetween(withoutScale(a).rotation, withoutScale(b).rotation) < 10;
}

/// The hand turns so that the character's own socket aims the blade. A socket that does not point out of the fist is
/// left to the weapon's grip, and so is its turn about the blade: making up for those would wring the wrist.
void useSockets(MeasuredHumanoid& body, const Character& character) {
    const Skeleton& skeleton = body.model->skeleton;
    for (const BodySide side : bothSides) {
        const bool isLeft = side == BodySide::Left;
        const Socket& socket = isLeft ? character.sockets.left : character.sockets.right;
        const int joint = skeleton.find(!socket.joint.empty() ? socket.joint : isLeft ? "socket.l" : "socket.r");
        if (joint == noJoint || !skeleton.isInSubtree(joint, body.map[armOf(side).end])) {
            continue;
        }
        const Transform own = withoutScale(body.reference[static_cast<std::size_t>(joint)]) * transformOf(socket);
        const Quat natural = body.grips[side].socket.rotation;
        if (degreesBetween(natural * worldUp, own.rotation * worldUp) < 60) {
            body.grips[side] = {joint,
                                {own.position, turnBetween(natural * worldUp, own.rotation * worldUp) * natural}};
        }
    }
}

bool hasLimbsOfSomeLength(const MeasuredHumanoid& body) {
    return std::ranges::all_of(
               bothSides,
               [&](BodySide side) {
                   return std::ranges::all_of(std::array{armOf(side), legOf(side)}, [&](const Limb& limb) {
                       return std::isnormal(glm::distance(body.position(limb.upper), body.position(limb.lower))) &&
                              std::isnormal(glm::distance(body.position(limb.lower), body.position(limb.end)));
                   });
               }) &&
           body.height > 0;
}

/// In a clip with no root motion, any sway of the hips would be mistaken for root motion.
void keepHipsInPlace(const SourceMotion& source, std::span<PosedBody> trunks) {
    const auto sway = [](const PosedBody& pose, const PosedBody& first) {
        return horizontal(pose.position(HumanBone::Hips) - first.position(HumanBone::Hips));
    };
    if (std::ranges::all_of(source.poses, [&](const PosedBody& pose) {
            return glm::length(sway(pose, source.poses.front())) < 1e-3;
        })) {
        for (PosedBody& trunk : trunks) {
            trunk.transform({-sway(trunk, trunks.front())});
        }
    }
}

} // namespace

std::unique_ptr<const Retargeter> Retargeter::between(const SharedModel& source, const Character& character,
                                                      const SharedModel& target) {
    const HumanoidMap sourceMap = mapHumanoid(*source);
    const HumanoidMap targetMap = mapHumanoid(*target, character.humanoid);
    if (source == target || !sourceMap.isComplete() || !targetMap.isComplete()) {
        return nullptr;
    }
    const Mat4 placement = naturalPlacement(*source, sourceMap);
    // The rest pose of a file without a mesh may be any frame, and says too little of its facing.
    if (shareSkeleton(*source, sourceMap, *target) &&
        (source->meshes.empty() || haveSameFacing(placement, naturalPlacement(*target, targetMap)))) {
        return nullptr;
    }
    MeasuredHumanoid sourceBody = measureBody(*source, sourceMap, placement);
    MeasuredHumanoid targetBody = measureBody(
        *target, targetMap, JointPose{Vec3(0), yawRotation(character.facing), Vec3(character.scale)}.matrix());
    if (!hasLimbsOfSomeLength(sourceBody) || !hasLimbsOfSomeLength(targetBody)) {
        return nullptr;
    }
    useSockets(targetBody, character);
    return std::make_unique<const Retargeter>(source, std::move(sourceBody), target, std::move(targetBody));
}

Retargeter::Retargeter(SharedModel source, MeasuredHumanoid sourceBody, SharedModel target, MeasuredHumanoid targetBody)
    : sourceModel_(std::move(source)), targetModel_(std::move(target)), source_(std::move(sourceBody)),
      target_(std::move(targetBody)), poser_(target_) {}

Clip Retargeter::fit(const Clip& clip) const {
    tasks::cancellationPoint();
    SourceMotion source = sampleSource(source_, clip);
    std::vector<PosedBody> poses;
    poses.reserve(source.poses.size());
    for (const PosedBody& pose : source.poses) {
        poses.push_back(poser_.poseTrunk(pose));
    }
    keepHipsInPlace(source, poses);
    const EndMotions feet = placeFeet(source, poses);
    const EndMotions hands = placeHands(source, poses);
    const double scale = target_.legLength() / source_.legLength();
    std::vector<double> times;
    std::vector<PosedBody> frames;
    std::vector<Vec3> rootMotion;
    for (std::size_t i = 0; i < poses.size(); ++i) {
        tasks::cancellationPoint();
        poses[i] = poser_.poseLimbs(source.poses[i], poses[i], feet[i], hands[i]);
        // Where a limb turns much faster than the source's, keys that are blended joint by joint would swing the blade.
        constexpr double turnPerKey = 25;
        const std::size_t before = i == 0 ? 0 : i - 1;
        const int parts = 1 + static_cast<int>(std::fmin(widestTurn(poses[before], poses[i]), 180) / turnPerKey);
        for (int part = 1; part <= parts; ++part) {
            const double share = static_cast<double>(part) / parts;
            times.push_back(glm::mix(source.times[before], source.times[i], share));
            frames.push_back(part == parts ? poses[i] : poser_.between(poses[before], poses[i], share));
            rootMotion.push_back(scale * glm::mix(source.rootMotion[before], source.rootMotion[i], share));
        }
    }
    return {clip.name, clip.duration, bakeTracks(poser_, times, frames, rootMotion)};
}

Socket guessSocket(const Model& model, const HumanoidMap& map, BodySide side, double scale) {
    const MeasuredHumanoid body = measureBody(model, map, JointPose{.scale = Vec3(scale)}.matrix());
    const HandGrip& grip = body.grips[side];
    const Transform offset = withoutScale(body.reference[static_cast<std::size_t>(grip.joint)]).inverse() * grip.socket;
    return {model.skeleton[grip.joint].name, offset.position, degreesFromRotation(offset.rotation)};
}

} // namespace tiltyard::retarget
