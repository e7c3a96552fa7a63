#pragma once

#include "core/animation/NameWords.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// The humanoid profile, which is that of VRM 0 and of Unity.
namespace tiltyard::retarget {

/// A parent comes before its children. The right side follows the left, in the same order: see `onSide`.
enum class HumanBone : std::uint8_t {
    Hips,
    Spine,
    Chest,
    UpperChest,
    Neck,
    Head,
    Jaw,
    LeftEye,
    LeftUpperLeg,
    LeftLowerLeg,
    LeftFoot,
    LeftToes,
    LeftShoulder,
    LeftUpperArm,
    LeftLowerArm,
    LeftHand,
    LeftThumbProximal, ///< The first of fifteen: see `fingerBone`.
    RightEye = LeftThumbProximal + 15,
    RightUpperLeg,
    RightLowerLeg,
    RightFoot,
    RightToes,
    RightShoulder,
    RightUpperArm,
    RightLowerArm,
    RightHand,
    RightThumbProximal,
};

enum class Finger : std::uint8_t { Thumb, Index, Middle, Ring, Little };

inline constexpr std::size_t humanBoneCount = 55;
inline constexpr int bonesPerFinger = 3;
inline constexpr std::array bothSides{BodySide::Left, BodySide::Right};
inline constexpr std::array allFingers{Finger::Thumb, Finger::Index, Finger::Middle, Finger::Ring, Finger::Little};

std::span<const HumanBone> allHumanBones();

BodySide sideOfBone(HumanBone bone);

/// The same bone on that side. A bone of the trunk is itself.
HumanBone onSide(HumanBone bone, BodySide side);

/// `segment` counts from 0 at the hand.
HumanBone fingerBone(BodySide side, Finger finger, int segment);

/// The bone that it hangs from in a skeleton that has them all. None for the hips.
std::optional<HumanBone> parentOf(HumanBone bone);

/// Whether no clip can be fitted without it: the hips, the head and the three bones of each limb.
bool isRequired(HumanBone bone);

/// Its key in files, such as `leftUpperArm`.
std::string nameOf(HumanBone bone);

/// The bone of that key, in any letter case.
std::optional<HumanBone> humanBoneNamed(std::string_view name);

} // namespace tiltyard::retarget
