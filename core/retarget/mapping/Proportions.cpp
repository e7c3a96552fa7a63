#include "core/retarget/mapping/Mapping.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::retarget {
namespace {

constexpr std::array limbBones{HumanBone::LeftUpperArm, HumanBone::LeftLowerArm, HumanBone::LeftHand,
                               HumanBone::LeftUpperLeg, HumanBone::LeftLowerLeg, HumanBone::LeftFoot};

bool isWithinFactor(double a, double b, double factor) {
    return a > 0 && a < b * factor && b < a * factor;
}

} // namespace

bool hasAllLimbs(const HumanoidMap& map) {
    return std::ranges::all_of(limbBones,
                               [&](HumanBone bone) { return map.has(bone) && map.has(onSide(bone, BodySide::Right)); });
}

bool hasHumanProportions(const JointTree& tree, const HumanoidMap& limbs) {
    using enum HumanBone;
    if (!hasAllLimbs(limbs)) {
        return false;
    }
    const auto length = [&](HumanBone from, HumanBone to, BodySide side = BodySide::Left) {
        return tree.distance(limbs[onSide(from, side)], limbs[onSide(to, side)]);
    };
    for (const std::size_t first : {0U, 3U}) {
        const double upper = length(limbBones[first], limbBones[first + 1]);
        const double lower = length(limbBones[first + 1], limbBones[first + 2]);
        if (!isWithinFactor(upper, lower, 3) ||
            !isWithinFactor(upper, length(limbBones[first], limbBones[first + 1], BodySide::Right), 1.4) ||
            !isWithinFactor(lower, length(limbBones[first + 1], limbBones[first + 2], BodySide::Right), 1.4)) {
            return false;
        }
    }
    const Vec3 hips = midpointOf(tree, limbs, LeftUpperLeg);
    const Vec3 trunk = midpointOf(tree, limbs, LeftUpperArm) - hips;
    const Vec3 legs = hips - midpointOf(tree, limbs, LeftFoot);
    const double arm = length(LeftUpperArm, LeftLowerArm) + length(LeftLowerArm, LeftHand);
    const auto across = [&](HumanBone bone) {
        return normalisedOr(tree.position(limbs[bone]) - tree.position(limbs[onSide(bone, BodySide::Right)]), Vec3(0));
    };
    return isWithinFactor(glm::length(trunk), glm::length(legs), 5) && isWithinFactor(arm, glm::length(legs), 4) &&
           glm::dot(glm::normalize(trunk), glm::normalize(legs)) > 0.5 &&
           glm::dot(across(LeftUpperArm), across(LeftUpperLeg)) > 0.3 &&
           std::abs(glm::dot(across(LeftUpperLeg), glm::normalize(trunk))) < 0.6;
}

HumanoidMap withCorrectedSides(const JointTree& tree, const HumanoidMap& limbs) {
    using enum HumanBone;
    const Vec3 hips = midpointOf(tree, limbs, LeftUpperLeg);
    const Vec3 ankles = midpointOf(tree, limbs, LeftFoot);
    const Vec3 left = tree.position(limbs[LeftUpperLeg]) - tree.position(limbs[RightUpperLeg]);
    const Vec3 forward = normalisedOr(glm::cross(left, hips - ankles), Vec3(0));
    const double leg = glm::distance(hips, ankles);

    Vec3 ahead = midpointOf(tree, limbs, LeftLowerLeg) - (hips + ankles) / 2.0;
    for (const HumanBone foot : {LeftFoot, RightFoot}) {
        const int ankle = limbs[foot];
        ahead += tree.position(tree.chainFrom(ankle).back()) + tree[ankle].skinCentre - 2.0 * tree.position(ankle);
    }
    // Where the shape says little, the names decide, and then the convention that a model faces +Z.
    const BodySide named = sideOf(tree.name(limbs[LeftUpperLeg]));
    const bool namesAgree = named != BodySide::Middle && named == sideOf(tree.name(limbs[LeftUpperArm])) &&
                            named == sideOf(tree.name(limbs[LeftHand])) && named == sideOf(tree.name(limbs[LeftFoot]));
    const double bias = !namesAgree ? 0.01 * forward.z : named == BodySide::Left ? 0.15 : -0.15;
    if (glm::dot(ahead, forward) / leg + bias >= 0) {
        return limbs;
    }
    HumanoidMap exchanged = limbs;
    for (const HumanBone bone : limbBones) {
        std::swap(exchanged[bone], exchanged[onSide(bone, BodySide::Right)]);
    }
    return exchanged;
}

} // namespace tiltyard::retarget
