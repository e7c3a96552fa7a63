#include "core/retarget/fitting/Baking.h"

#include <algorithm>

namespace tiltyard::retarget {
namespace {

/// A constant channel gets one key, or none if it equals the rest pose.
template <class Value>
Channel<Value> channelOf(std::span<const double> times, std::vector<Value> values, const Value& rest,
                         double tolerance) {
    const auto staysAt = [&](const Value& still) {
        return std::ranges::all_of(values, [&](const Value& value) { return glm::length(value - still) <= tolerance; });
    };
    if (staysAt(rest)) {
        return {};
    }
    if (staysAt(values.front())) {
        return {Interpolation::Linear, {0.0}, {values.front()}};
    }
    return {Interpolation::Linear, {times.begin(), times.end()}, std::move(values)};
}

} // namespace

std::vector<Track> bakeTracks(const TargetPoser& poser, std::span<const double> times, std::span<const PosedBody> poses,
                              std::span<const Vec3> rootMotion) {
    const MeasuredHumanoid& body = poses.front().body();
    const Skeleton& skeleton = body.model->skeleton;
    const int hips = body.map[HumanBone::Hips];
    int root = hips;
    while (skeleton[root].parent != noJoint) {
        root = skeleton[root].parent;
    }
    // A joint that is no humanoid bone and follows none moves with the root.
    const auto isPosed = [&](int joint) {
        for (int steps = 0; joint != noJoint && !body.map.boneOf(joint) && steps < skeleton.size(); ++steps) {
            joint = poser.leaderOf(joint);
        }
        return joint != noJoint;
    };
    std::vector<Track> tracks(skeleton.joints.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton[joint].parent;
        const Mat4& parentMatrix =
            parent == noJoint ? body.modelToActor : body.reference[static_cast<std::size_t>(parent)];
        if (!std::isnormal(glm::determinant(parentMatrix))) {
            continue;
        }
        const Mat4 intoParent = glm::inverse(parentMatrix);
        const JointPose& rest = skeleton[joint].rest;
        // Keeps the rest pose's scale, including negative axes.
        const Mat4 restSigns = JointPose{Vec3(0), noRotation, glm::sign(rest.scale)}.matrix();
        const JointPose bound = jointPoseOf(intoParent * body.reference[static_cast<std::size_t>(joint)] * restSigns);
        const double handedness = glm::determinant(parentMatrix) < 0 ? -1 : 1;
        const auto motionOf = [&, isOwnPosed = isPosed(joint), isParentPosed = isPosed(parent)](int which,
                                                                                                std::size_t i) {
            if (which == joint ? isOwnPosed : isParentPosed) {
                return poses[i].motion(which);
            }
            return which != noJoint && skeleton.isInSubtree(which, root) ? Transform{rootMotion[i]} : Transform();
        };
        std::vector<Vec3> positions;
        std::vector<Quat> rotations;
        for (std::size_t i = 0; i < poses.size(); ++i) {
            const Transform change = motionOf(parent, i).inverse() * motionOf(joint, i);
            const Vec3 axis(change.rotation.x, change.rotation.y, change.rotation.z);
            const Vec3 ownAxis =
                normalisedOr(glm::dmat3(intoParent) * axis, Vec3(0)) * (glm::length(axis) * handedness);
            const Quat rotation = glm::normalize(Quat(change.rotation.w, ownAxis) * bound.rotation);
            rotations.push_back(glm::dot(rotation, i == 0 ? rest.rotation : rotations.back()) < 0 ? -rotation
                                                                                                  : rotation);
            positions.emplace_back(intoParent * glm::dvec4(change * body.position(joint), 1));
        }
        Track& track = tracks[static_cast<std::size_t>(joint)];
        const double metre = glm::length(Vec3(intoParent[0]));
        track.position = channelOf(times, std::move(positions), rest.position, 1e-5 * metre);
        track.rotation = channelOf(times, std::move(rotations), rest.rotation, 1e-6);
        track.scale =
            channelOf<Vec3>(times, {bound.scale * glm::sign(rest.scale)}, rest.scale, 1e-3 * glm::length(rest.scale));
    }
    return tracks;
}

} // namespace tiltyard::retarget
