#pragma once

#include "core/retarget/HumanoidMap.h"
#include "core/retarget/mapping/JointTree.h"

#include <optional>

// The steps of guessing a humanoid map. The limbs come first, and the rest is found from them.
namespace tiltyard::retarget {

/// The three bones of each limb, as far as the names tell them.
HumanoidMap limbsByName(const JointTree& tree);

/// The same from the hierarchy and the bones' lengths alone. Left and right may be exchanged.
std::optional<HumanoidMap> limbsByShape(const JointTree& tree);

bool hasAllLimbs(const HumanoidMap& map);

/// Whether there are two like arms and two like legs, and the legs go on from the trunk as a biped's do.
bool hasHumanProportions(const JointTree& tree, const HumanoidMap& limbs);

/// The limbs, with left and right exchanged if the feet and knees point the other way.
HumanoidMap withCorrectedSides(const JointTree& tree, const HumanoidMap& limbs);

/// These fill in bones that have no joint yet, with joints that are no bone yet.
void mapTrunk(const JointTree& tree, HumanoidMap& map);
void mapToes(const JointTree& tree, BodySide side, HumanoidMap& map);
void mapFingers(const JointTree& tree, BodySide side, HumanoidMap& map);

inline void fillBone(HumanoidMap& map, HumanBone bone, int joint) {
    if (!map.has(bone) && !map.boneOf(joint)) {
        map[bone] = joint;
    }
}

/// The best joint on that side whose name ends with one of `endings`, which are in order of preference. Sides, numbers
/// and tags such as `jnt` are not part of a name, and controls, twist joints and joints in `taken` do not count.
int findNamedJoint(const JointTree& tree, BodySide side, std::initializer_list<std::string_view> endings,
                   const HumanoidMap& taken);

/// The point halfway between a bone's joint and that of the other side.
inline Vec3 midpointOf(const JointTree& tree, const HumanoidMap& map, HumanBone bone) {
    return (tree.position(map[onSide(bone, BodySide::Left)]) + tree.position(map[onSide(bone, BodySide::Right)])) / 2.0;
}

} // namespace tiltyard::retarget
