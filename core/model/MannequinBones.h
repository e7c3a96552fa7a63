#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace tiltyard::inline model {

/// The name of the mannequin's joint for a humanoid bone, such as `forearm.l` for `leftLowerArm`. Empty if it has none.
inline std::string mannequinJointOf(std::string_view bone) {
    static constexpr std::pair<std::string_view, std::string_view> limbs[] = {
        {"Shoulder", "shoulder"}, {"UpperArm", "upperArm"}, {"LowerArm", "forearm"}, {"Hand", "hand"},
        {"UpperLeg", "thigh"},    {"LowerLeg", "shin"},     {"Foot", "foot"}};
    for (const auto& [limb, joint] : limbs) {
        if (bone == std::string("left").append(limb) || bone == std::string("right").append(limb)) {
            return std::string(joint) + '.' + bone.front();
        }
    }
    const bool inTrunk = bone == "hips" || bone == "spine" || bone == "chest" || bone == "neck" || bone == "head";
    return inTrunk ? std::string(bone) : std::string();
}

} // namespace tiltyard::inline model
