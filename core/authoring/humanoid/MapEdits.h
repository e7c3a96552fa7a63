#pragma once

#include "core/retarget/HumanoidMap.h"

// Corrections to a character's humanoid map.
namespace tiltyard::authoring {

enum class BoneStatus : std::uint8_t {
    Guessed,
    Overridden,
    Absent,  ///< An optional bone with no joint.
    Cleared, ///< The same, by an override.
    Missing, ///< A required bone with no joint.
};

BoneStatus statusOf(const Character& character, const retarget::HumanoidMap& map, retarget::HumanBone bone);
bool isOverridden(const Character& character, retarget::HumanBone bone);

/// Makes `joint` that bone and no other, or with `noJoint` says that the model has no such bone.
/// After each of these edits, a socket that was missing, or was on a hand that has changed, is guessed again.
void setBoneJoint(Character& character, const Model& model, retarget::HumanBone bone, int joint);

/// Goes back to the guess for one bone, or for all.
void resetBone(Character& character, const Model& model, retarget::HumanBone bone);
void resetBones(Character& character, const Model& model);

} // namespace tiltyard::authoring
