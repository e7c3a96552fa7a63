#pragma once

#include "core/authoring/bones/WeaponMesh.h"
#include "core/model/Combat.h"

namespace tiltyard::authoring {

/// More than this many bones gain nothing on any weapon.
inline constexpr int maxSuggestedBones = 32;

/// Bones and traces in the model's space.
struct BonePattern {
    std::vector<Bone> bones;
    std::vector<Trace> traces;
};

/// Places `count` bones, from 2 to `maxSuggestedBones`, on the striking part. With no count it takes as many as the
/// shape needs. It reads only the weapon's `flipGrip`, `strikingPart` and `shield`. Empty if the mesh has no area.
BonePattern suggestBones(const WeaponMesh& mesh, std::optional<int> count = {}, const Weapon& weapon = {});

/// Replaces the weapon's bones and traces. Traces that only join the bones in order are left out.
void setBones(Weapon& weapon, const BonePattern& pattern);

} // namespace tiltyard::authoring
