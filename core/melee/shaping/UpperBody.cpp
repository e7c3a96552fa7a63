#include "core/melee/shaping/UpperBody.h"

#include <algorithm>
#include <string>

namespace tiltyard::melee {
namespace {

std::optional<Arm> armOnSide(const Rig& rig, bool left) {
    const std::string side = left ? "left" : "right";
    const int hand = rig.jointOfBone(side + "Hand");
    const Arm arm{.upper = rig.jointOfBone(side + "UpperArm"),
                  .lower = rig.jointOfBone(side + "LowerArm"),
                  .hand = hand,
                  .socket = {hand},
                  .isLeft = left};
    return arm.upper == noJoint || arm.lower == noJoint || hand == noJoint ? std::nullopt : std::optional(arm);
}

/// Whether the joint hangs from the forearm or the hand, or is a weapon bone that hangs from the root and rests there.
bool isHeldBy(const Rig& rig, const Arm& arm, int joint) {
    const Skeleton& skeleton = rig.skeleton();
    if (joint == noJoint || skeleton.isInSubtree(arm.upper, joint)) {
        return false;
    }
    const auto restOf = [&rig](int each) { return rig.joint({}, each).position; };
    return skeleton.isInSubtree(joint, arm.hand) || skeleton.isInSubtree(joint, arm.lower) ||
           glm::distance(restOf(joint), restOf(arm.hand)) < 0.7 * glm::distance(restOf(arm.lower), restOf(arm.hand));
}

std::array<std::optional<Arm>, 2> armsOf(const Rig& rig, bool mirrored) {
    std::array arms{armOnSide(rig, mirrored), armOnSide(rig, !mirrored)};
    const std::array sockets{rig.attachment(Hand::Right, mirrored, {}), rig.attachment(Hand::Left, mirrored, {})};
    const auto holds = [&](std::size_t arm, std::size_t socket) {
        return arms[arm] && isHeldBy(rig, *arms[arm], sockets[socket].joint);
    };
    if (!holds(0, 0) && holds(1, 0)) {
        std::swap(arms[0], arms[1]);
    }
    for (std::size_t i = 0; i < 2; ++i) {
        if (holds(i, i)) {
            Arm& arm = *arms[i];
            arm.socket = sockets[i];
            arm.socketOnForearm = rig.skeleton().isInSubtree(arm.socket.joint, arm.lower) &&
                                  !rig.skeleton().isInSubtree(arm.socket.joint, arm.hand);
        }
    }
    return arms;
}

std::vector<int> jointsOfBones(const Rig& rig, std::initializer_list<const char*> bones) {
    std::vector<int> joints;
    for (const char* bone : bones) {
        joints.push_back(rig.jointOfBone(bone));
    }
    std::erase(joints, noJoint);
    return joints;
}

/// Keeps the joints that pass the test, unless none does.
template <class Test>
void preferJoints(std::vector<int>& joints, const Test& test) {
    if (std::ranges::any_of(joints, test)) {
        std::erase_if(joints, [&](int joint) { return !test(joint); });
    }
}

} // namespace

UpperBody::UpperBody(const Rig& rig, bool mirrored) : arms(armsOf(rig, mirrored)) {
    if (!arms[0] && !arms[1]) {
        return;
    }
    const Skeleton& skeleton = rig.skeleton();
    spine = jointsOfBones(rig, {"spine", "chest", "upperChest"});
    carried = jointsOfBones(rig, {"neck", "head", "leftShoulder", "rightShoulder"});
    for (const int thigh : jointsOfBones(rig, {"leftUpperLeg", "rightUpperLeg"})) {
        std::erase_if(spine, [&](int joint) { return skeleton.isInSubtree(thigh, joint); });
    }
    const int shoulder = arms[0] ? arms[0]->upper : arms[1]->upper;
    preferJoints(spine, [&](int joint) { return skeleton.isInSubtree(shoulder, joint); });
    if (rig.upperBody() != noJoint) {
        preferJoints(spine, [&](int joint) { return skeleton.isInSubtree(joint, rig.upperBody()); });
    }
}

std::vector<int> UpperBody::joints() const {
    std::vector<int> all = spine;
    all.insert(all.end(), carried.begin(), carried.end());
    for (const std::optional<Arm>& each : arms) {
        if (each) {
            all.insert(all.end(), {each->upper, each->lower, each->hand, each->socket.joint});
        }
    }
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace tiltyard::melee
