#include "core/animation/Mirror.h"

#include "core/animation/Skin.h"
#include "core/animation/Words.h"

#include <cmath>
#include <map>

// With M the mirror and B the bind pose, a joint's mirrored model matrix is M * (its twin's) * C, where the constant
// C = B(twin)^-1 * M * B(joint) turns the twin's axes into the joint's. In the parent's space that is
// C(parent)^-1 * (the twin's key) * C, which is linear in the key: so keys and slopes map one by one.
namespace tiltyard {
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

/// The axis of the model that is nearest to a level direction.
Vec3 nearestLevelAxis(const Vec3& direction) {
    return std::abs(direction.z) > std::abs(direction.x) ? Vec3(0, 0, 1) : Vec3(1, 0, 0);
}

template <class Value, class Map>
Channel<Value> mappedKeys(Channel<Value> keys, const Value& twinRest, const Map& map) {
    if (keys.empty()) {
        keys = {Interpolation::Linear, {0.0}, {twinRest}};
    }
    for (Value& value : keys.values) {
        value = map(value);
    }
    return keys;
}

} // namespace

std::vector<int> twinsOf(const Skeleton& skeleton) {
    std::vector<int> twins(skeleton.joints.size());
    std::map<std::pair<std::string, BodySide>, int> sided;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        twins[static_cast<std::size_t>(joint)] = joint;
        const BodySide side = sideOf(skeleton[joint].name);
        if (side == BodySide::Middle) {
            continue;
        }
        const std::string bare = nameWithoutSide(skeleton[joint].name);
        const auto other = sided.find({bare, side == BodySide::Left ? BodySide::Right : BodySide::Left});
        const int parent = skeleton[joint].parent;
        const int twinParent = parent == noJoint ? noJoint : twins[static_cast<std::size_t>(parent)];
        if (other != sided.end() && skeleton[other->second].parent == twinParent) {
            std::swap(twins[static_cast<std::size_t>(joint)], twins[static_cast<std::size_t>(other->second)]);
            sided.erase(other);
        } else {
            sided[{bare, side}] = joint;
        }
    }
    return twins;
}

Vec3 leftwardIn(const Skeleton& skeleton, std::span<const Mat4> joints) {
    const std::vector<int> twins = twinsOf(skeleton);
    Vec3 sum(0);
    for (std::size_t joint = 0; joint < twins.size(); ++joint) {
        if (sideOf(skeleton.joints[joint].name) == BodySide::Left) {
            sum += Vec3(joints[joint][3] - joints[static_cast<std::size_t>(twins[joint])][3]);
        }
    }
    return directionOr(sum, {1, 0, 0});
}

Clip mirrored(const Model& model, const Clip& clip) {
    const Skeleton& skeleton = model.skeleton;
    const std::vector<int> twins = twinsOf(skeleton);
    const std::vector<Mat4> bind = bindMatrices(model);
    // A mirror is a half turn about its normal with every direction reversed, so each C is kept as that turn.
    // The bind pose may stand askew, where a file was saved in mid-clip, and is then mirrored in its own plane.
    const Vec3 across = leftwardIn(skeleton, bind);
    const Vec3 axis = nearestLevelAxis(across);
    const Quat halfTurn(0, axis);
    const Quat bindHalfTurn(0, glm::length(glm::cross(across, axis)) < 0.02 ? axis : across);
    std::vector<Quat> turns;
    Clip result{clip.name, clip.duration, std::vector<Track>(twins.size())};
    for (std::size_t joint = 0; joint < twins.size(); ++joint) {
        const auto twin = static_cast<std::size_t>(twins[joint]);
        turns.push_back(glm::conjugate(withoutScale(bind[twin]).rotation) * bindHalfTurn *
                        withoutScale(bind[joint]).rotation);
        const int parent = skeleton.joints[joint].parent;
        if (twin == joint && parent != noJoint && twins[static_cast<std::size_t>(parent)] != parent) {
            continue; // What only one hand holds stays where it is in that hand.
        }
        const Quat intoParent = glm::conjugate(parent == noJoint ? halfTurn : turns[static_cast<std::size_t>(parent)]);
        const Track source = twin < clip.tracks.size() ? clip.tracks[twin] : Track{};
        const JointPose& rest = skeleton.joints[twin].rest;
        Track& track = result.tracks[joint];
        track.position = mappedKeys(source.position, rest.position, [&](const Vec3& p) { return intoParent * -p; });
        track.rotation =
            mappedKeys(source.rotation, rest.rotation, [&](const Quat& q) { return intoParent * q * turns[joint]; });
        track.scale = source.scale;
    }
    return result;
}

} // namespace tiltyard
