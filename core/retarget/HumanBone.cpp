#include "core/retarget/HumanBone.h"

#include "core/model/Enums.h"

#include <algorithm>

namespace tiltyard::retarget {
namespace {

constexpr int numberOf(HumanBone bone) {
    return static_cast<int>(bone);
}

constexpr int bonesPerSide = numberOf(HumanBone::RightEye) - numberOf(HumanBone::LeftEye);

/// Its place among the fifteen bones of a hand's fingers, or a negative number.
int fingerNumberOf(HumanBone bone) {
    return numberOf(onSide(bone, BodySide::Left)) - numberOf(HumanBone::LeftThumbProximal);
}

} // namespace

std::span<const HumanBone> allHumanBones() {
    static constexpr auto bones = [] {
        std::array<HumanBone, humanBoneCount> all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = static_cast<HumanBone>(i);
        }
        return all;
    }();
    return bones;
}

BodySide sideOfBone(HumanBone bone) {
    return bone < HumanBone::LeftEye ? BodySide::Middle : bone < HumanBone::RightEye ? BodySide::Left : BodySide::Right;
}

HumanBone onSide(HumanBone bone, BodySide side) {
    if (sideOfBone(bone) == BodySide::Middle || side == BodySide::Middle || sideOfBone(bone) == side) {
        return bone;
    }
    return static_cast<HumanBone>(numberOf(bone) + (side == BodySide::Right ? bonesPerSide : -bonesPerSide));
}

HumanBone fingerBone(BodySide side, Finger finger, int segment) {
    const int number = numberOf(HumanBone::LeftThumbProximal) + bonesPerFinger * static_cast<int>(finger) + segment;
    return onSide(static_cast<HumanBone>(number), side);
}

std::optional<HumanBone> parentOf(HumanBone bone) {
    using enum HumanBone;
    if (const int finger = fingerNumberOf(bone); finger >= 0 && finger % bonesPerFinger == 0) {
        return onSide(LeftHand, sideOfBone(bone));
    }
    switch (onSide(bone, BodySide::Left)) {
    case Hips:
        return std::nullopt;
    case LeftEye:
        return Head;
    case LeftUpperLeg:
        return Hips;
    case LeftShoulder:
        return UpperChest;
    default:
        return static_cast<HumanBone>(numberOf(bone) - 1);
    }
}

bool isRequired(HumanBone bone) {
    using enum HumanBone;
    constexpr std::array required{Hips,     Head,         LeftUpperLeg, LeftLowerLeg,
                                  LeftFoot, LeftUpperArm, LeftLowerArm, LeftHand};
    return std::ranges::count(required, onSide(bone, BodySide::Left)) > 0;
}

std::string nameOf(HumanBone bone) {
    constexpr const char* parts[] = {"hips",     "spine",    "chest",    "upperChest", "neck", "head",
                                     "jaw",      "Eye",      "UpperLeg", "LowerLeg",   "Foot", "Toes",
                                     "Shoulder", "UpperArm", "LowerArm", "Hand"};
    constexpr const char* fingers[] = {"Thumb", "Index", "Middle", "Ring", "Little"};
    constexpr const char* segments[] = {"Proximal", "Intermediate", "Distal"};
    const BodySide side = sideOfBone(bone);
    const std::string prefix = side == BodySide::Left ? "left" : side == BodySide::Right ? "right" : "";
    const int finger = fingerNumberOf(bone);
    return finger < 0 ? prefix + parts[numberOf(onSide(bone, BodySide::Left))]
                      : prefix + fingers[finger / bonesPerFinger] + segments[finger % bonesPerFinger];
}

std::optional<HumanBone> humanBoneNamed(std::string_view name) {
    for (const HumanBone bone : allHumanBones()) {
        if (equalsIgnoreCase(nameOf(bone), name)) {
            return bone;
        }
    }
    return std::nullopt;
}

} // namespace tiltyard::retarget
