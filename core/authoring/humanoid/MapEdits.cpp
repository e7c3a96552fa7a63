#include "core/authoring/humanoid/MapEdits.h"

#include "core/retarget/Retargeter.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

bool overrides(const BoneOverride& entry, retarget::HumanBone bone) {
    return retarget::humanBoneNamed(entry.bone) == bone;
}

void setOverrides(Character& character, const Model& model, std::vector<BoneOverride> entries) {
    const retarget::HumanoidMap before = retarget::mapHumanoid(model, character.humanoid);
    character.humanoid = std::move(entries);
    const retarget::HumanoidMap map = retarget::mapHumanoid(model, character.humanoid);
    if (!map.isComplete()) {
        return;
    }
    for (const BodySide side : retarget::bothSides) {
        const bool isLeft = side == BodySide::Left;
        Socket& socket = isLeft ? character.sockets.left : character.sockets.right;
        const int joint = model.skeleton.find(!socket.joint.empty() ? socket.joint : isLeft ? "socket.l" : "socket.r");
        const retarget::HumanBone hand = retarget::onSide(retarget::HumanBone::LeftHand, side);
        const bool handChanged = !before.isComplete() || before[hand] != map[hand];
        if (joint == noJoint || (handChanged && !model.skeleton.isInSubtree(joint, map[hand]))) {
            socket = retarget::guessSocket(model, map, side, character.scale);
        }
    }
}

std::vector<BoneOverride> overridesExcept(const Character& character, retarget::HumanBone bone) {
    std::vector<BoneOverride> entries = character.humanoid;
    std::erase_if(entries, [bone](const BoneOverride& entry) { return overrides(entry, bone); });
    return entries;
}

} // namespace

bool isOverridden(const Character& character, retarget::HumanBone bone) {
    return std::ranges::any_of(character.humanoid,
                               [bone](const BoneOverride& entry) { return overrides(entry, bone); });
}

BoneStatus statusOf(const Character& character, const retarget::HumanoidMap& map, retarget::HumanBone bone) {
    using enum BoneStatus;
    if (map.has(bone)) {
        return isOverridden(character, bone) ? Overridden : Guessed;
    }
    return retarget::isRequired(bone) ? Missing : isOverridden(character, bone) ? Cleared : Absent;
}

void setBoneJoint(Character& character, const Model& model, retarget::HumanBone bone, int joint) {
    const std::string name = joint == noJoint ? std::string() : model.skeleton[joint].name;
    std::vector<BoneOverride> entries = overridesExcept(character, bone);
    std::erase_if(entries, [&](const BoneOverride& entry) { return !name.empty() && entry.joint == name; });
    if (retarget::mapHumanoid(model, entries)[bone] != joint) {
        entries.push_back({retarget::nameOf(bone), name});
    }
    setOverrides(character, model, std::move(entries));
}

void resetBone(Character& character, const Model& model, retarget::HumanBone bone) {
    setOverrides(character, model, overridesExcept(character, bone));
}

void resetBones(Character& character, const Model& model) {
    setOverrides(character, model, {});
}

} // namespace tiltyard::authoring
