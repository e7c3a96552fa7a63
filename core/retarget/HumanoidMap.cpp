#include "core/retarget/HumanoidMap.h"

#include "core/retarget/mapping/Mapping.h"

#include <algorithm>

namespace tiltyard::retarget {
namespace {

void applyOverrides(HumanoidMap& map, const Skeleton& skeleton, std::span<const BoneOverride> overrides) {
    for (const BoneOverride& entry : overrides) {
        const std::optional<HumanBone> bone = humanBoneNamed(entry.bone);
        const int joint = entry.joint.empty() ? noJoint : skeleton.find(entry.joint);
        if (!bone || (joint == noJoint && !entry.joint.empty())) {
            continue;
        }
        if (const std::optional<HumanBone> other = map.boneOf(joint)) {
            map[*other] = noJoint;
        }
        map[*bone] = joint;
    }
}

HumanoidMap guessLimbs(const JointTree& tree) {
    HumanoidMap limbs = limbsByName(tree);
    if (!hasHumanProportions(tree, limbs)) {
        const std::optional<HumanoidMap> byShape = limbsByShape(tree);
        if (!byShape) {
            // All four limbs in another build, such as a horse's, are not a humanoid's.
            return hasAllLimbs(limbs) ? HumanoidMap() : limbs;
        }
        limbs = *byShape;
    }
    return withCorrectedSides(tree, limbs);
}

} // namespace

std::optional<HumanBone> HumanoidMap::boneOf(int joint) const {
    const auto found = std::ranges::find(joints_, joint);
    return joint == noJoint || found == joints_.end() ? std::nullopt
                                                      : std::optional(static_cast<HumanBone>(found - joints_.begin()));
}

std::optional<HumanBone> HumanoidMap::mappedParentOf(HumanBone bone) const {
    std::optional<HumanBone> parent = parentOf(bone);
    while (parent && !has(*parent)) {
        parent = parentOf(*parent);
    }
    return parent;
}

std::vector<HumanBone> HumanoidMap::missing() const {
    std::vector<HumanBone> bones;
    for (const HumanBone bone : allHumanBones()) {
        if (isRequired(bone) && !has(bone)) {
            bones.push_back(bone);
        }
    }
    return bones;
}

HumanoidMap mapHumanoid(const Model& model, std::span<const BoneOverride> overrides) {
    HumanoidMap map;
    for (const DeclaredBone& declared : model.declaredBones) {
        if (const auto bone = humanBoneNamed(declared.bone); bone && !map.boneOf(declared.joint)) {
            map[*bone] = declared.joint;
        }
    }
    if (!map.isComplete()) {
        const JointTree tree(model);
        map = guessLimbs(tree);
        applyOverrides(map, model.skeleton, overrides);
        mapTrunk(tree, map);
        for (const BodySide side : bothSides) {
            mapToes(tree, side, map);
            mapFingers(tree, side, map);
        }
    }
    applyOverrides(map, model.skeleton, overrides);
    return map;
}

} // namespace tiltyard::retarget
