#include "core/animation/Mirror.h"

#include "core/animation/NameWords.h"
#include "core/animation/Skin.h"

#include <cmath>
#include <map>

// With M the reflection and B the bind pose, a joint's mirrored model matrix is M * (its mirror joint's) * C, where the
// constant C = B(mirror joint)^-1 * M * B(joint) maps the mirror joint's axes to the joint's. In the parent's space
// that is C(parent)^-1 * (the mirror joint's key) * C. This is linear in the key, so keys and tangents map one by one.
namespace tiltyard::inline animation {
namespace {

std::string nameWithoutSide(std::string_view name) {
    std::string bare;
    for (std::string_view word : wordsOf(name)) {
        for (const std::string_view side : {"left", "right"}) {
            word.remove_prefix(word.starts_with(side) ? side.size() : 0);
        }
        bare += word == "l" || word == "r" ? "" : word;
        bare += ' ';
    }
    return bare;
}

/// The axis of the model that is nearest to a horizontal direction.
Vec3 nearestHorizontalAxis(const Vec3& direction) {
    return std::abs(direction.z) > std::abs(direction.x) ? Vec3(0, 0, 1) : Vec3(1, 0, 0);
}

template <class Value, class Map>
Channel<Value> mappedKeys(Channel<Value> keys, const Value& mirrorRest, const Map& map) {
    if (keys.empty()) {
        keys = {Interpolation::Linear, {0.0}, {mirrorRest}};
    }
    for (Value& value : keys.values) {
        value = map(value);
    }
    return keys;
}

} // namespace

std::vector<int> mirrorJointsOf(const Skeleton& skeleton) {
    std::vector<int> mirrorJoints(skeleton.joints.size());
    std::map<std::pair<std::string, BodySide>, int> unpaired;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        mirrorJoints[static_cast<std::size_t>(joint)] = joint;
        const BodySide side = sideOf(skeleton[joint].name);
        if (side == BodySide::Middle) {
            continue;
        }
        const std::string bare = nameWithoutSide(skeleton[joint].name);
        const auto other = unpaired.find({bare, side == BodySide::Left ? BodySide::Right : BodySide::Left});
        const int parent = skeleton[joint].parent;
        const int mirrorParent = parent == noJoint ? noJoint : mirrorJoints[static_cast<std::size_t>(parent)];
        if (other != unpaired.end() && skeleton[other->second].parent == mirrorParent) {
            std::swap(mirrorJoints[static_cast<std::size_t>(joint)],
                      mirrorJoints[static_cast<std::size_t>(other->second)]);
            unpaired.erase(other);
        } else {
            unpaired[{bare, side}] = joint;
        }
    }
    return mirrorJoints;
}

Vec3 leftDirectionOf(const Skeleton& skeleton, std::span<const Mat4> joints) {
    const std::vector<int> mirrorJoints = mirrorJointsOf(skeleton);
    Vec3 sum(0);
    for (std::size_t joint = 0; joint < mirrorJoints.size(); ++joint) {
        if (sideOf(skeleton.joints[joint].name) == BodySide::Left) {
            sum += Vec3(joints[joint][3] - joints[static_cast<std::size_t>(mirrorJoints[joint])][3]);
        }
    }
    return normalisedOr(sum, {1, 0, 0});
}

namespace {

/// A reflection is a 180-degree rotation about its normal with every direction negated, so each C is stored as that
/// rotation.
struct MirrorTable {
    explicit MirrorTable(const Model& model) : mirrorJoints(mirrorJointsOf(model.skeleton)) {
        const std::vector<Mat4> bind = bindMatrices(model);
        const Vec3 across = leftDirectionOf(model.skeleton, bind);
        const Vec3 axis = nearestHorizontalAxis(across);
        halfTurn = Quat(0, axis);
        // The bind pose may be skewed, if a file was saved in mid-clip, and is then mirrored in its own plane.
        const Quat bindHalfTurn(0, glm::length(glm::cross(across, axis)) < 0.02 ? axis : across);
        for (std::size_t joint = 0; joint < mirrorJoints.size(); ++joint) {
            const auto mirrorJoint = static_cast<std::size_t>(mirrorJoints[joint]);
            corrections.push_back(glm::conjugate(withoutScale(bind[mirrorJoint]).rotation) * bindHalfTurn *
                                  withoutScale(bind[joint]).rotation);
        }
    }

    std::vector<int> mirrorJoints;
    Quat halfTurn = noRotation;
    std::vector<Quat> corrections;
};

} // namespace

JointPoint mirrored(const Model& model, const JointPoint& point) {
    const MirrorTable table(model);
    const int joint = table.mirrorJoints[static_cast<std::size_t>(point.joint)];
    return {joint, glm::conjugate(table.corrections[static_cast<std::size_t>(joint)]) * -point.position};
}

Clip mirrored(const Model& model, const Clip& clip) {
    const Skeleton& skeleton = model.skeleton;
    const MirrorTable table(model);
    const std::vector<int>& mirrorJoints = table.mirrorJoints;
    const std::vector<Quat>& corrections = table.corrections;
    Clip result{clip.name, clip.duration, std::vector<Track>(mirrorJoints.size())};
    for (std::size_t joint = 0; joint < mirrorJoints.size(); ++joint) {
        const auto mirrorJoint = static_cast<std::size_t>(mirrorJoints[joint]);
        const int parent = skeleton.joints[joint].parent;
        if (mirrorJoint == joint && parent != noJoint && mirrorJoints[static_cast<std::size_t>(parent)] != parent) {
            continue; // A joint that only one hand has keeps its rest pose in that hand.
        }
        const Quat intoParent =
            glm::conjugate(parent == noJoint ? table.halfTurn : corrections[static_cast<std::size_t>(parent)]);
        const Track source = mirrorJoint < clip.tracks.size() ? clip.tracks[mirrorJoint] : Track{};
        const JointPose& rest = skeleton.joints[mirrorJoint].rest;
        Track& track = result.tracks[joint];
        track.position = mappedKeys(source.position, rest.position, [&](const Vec3& p) { return intoParent * -p; });
        track.rotation = mappedKeys(source.rotation, rest.rotation,
                                    [&](const Quat& q) { return intoParent * q * corrections[joint]; });
        track.scale = source.scale;
    }
    return result;
}

} // namespace tiltyard::inline animation
