#include "core/posing/KeyPoses.h"

#include "core/model/ValueRef.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::posing {
namespace {

/// Rounds each number that differs from the key's, and keeps it to its field's range.
void storeRounded(KeyPose& key, const KeyPose& exact) {
    for (const Field& field : KeyPose::type().fields) {
        const double steps = field.unit == Unit::Degrees ? 10 : 1000;
        const auto store = [&](double& stored, double value) {
            if (std::isfinite(value) && std::abs(value - stored) > 1e-9) {
                stored = std::clamp(std::round(value * steps) / steps + 0.0, field.range.min, field.range.max);
            }
        };
        const ValueRef to = ValueRef(key).member(field);
        const ConstValueRef from = ConstValueRef(exact).member(field);
        if (to.kind() == Kind::Number) {
            store(to.number(), from.number());
        } else if (to.kind() == Kind::Vector3) {
            for (int axis = 0; axis < 3; ++axis) {
                store(to.vector3()[axis], from.vector3()[axis]);
            }
        }
    }
}

void storeHand(const Transform& hand, Vec3& position, Vec3& blade, Vec3& edge) {
    position = hand.position;
    if (std::abs(glm::dot(socketRotation(blade, edge), hand.rotation)) < 1 - 1e-10) {
        blade = hand.rotation * worldUp;
        edge = hand.rotation * Vec3(-1, 0, 0);
    }
}

} // namespace

ControlPose controlsOf(const KeyPose& key) {
    return {.hipOffset = key.hips,
            .pelvis = key.pelvis,
            .chest = key.chest,
            .head = key.head,
            .right = handTransform(key.rightHand, key.rightBlade, key.rightEdge),
            .left = handTransform(key.leftHand, key.leftBlade, key.leftEdge),
            .bothHands = key.bothHands,
            .handSpacing = key.handSpacing,
            .rightFoot = {key.rightFoot, key.rightFootYaw, key.rightHeel},
            .leftFoot = {key.leftFoot, key.leftFootYaw, key.leftHeel},
            .tumble = key.tumble,
            .spin = key.spin,
            .travel = key.travel};
}

void storeControls(KeyPose& key, const ControlPose& controls) {
    KeyPose exact = key;
    exact.hips = controls.hipOffset;
    exact.pelvis = controls.pelvis;
    exact.chest = controls.chest;
    exact.head = controls.head;
    storeHand(controls.right, exact.rightHand, exact.rightBlade, exact.rightEdge);
    storeHand(controls.left, exact.leftHand, exact.leftBlade, exact.leftEdge);
    exact.bothHands = controls.bothHands;
    exact.handSpacing = controls.handSpacing;
    exact.rightFoot = controls.rightFoot.at;
    exact.rightFootYaw = controls.rightFoot.yaw;
    exact.rightHeel = controls.rightFoot.heel;
    exact.leftFoot = controls.leftFoot.at;
    exact.leftFootYaw = controls.leftFoot.yaw;
    exact.leftHeel = controls.leftFoot.heel;
    exact.tumble = controls.tumble;
    exact.spin = controls.spin;
    exact.travel = controls.travel;
    storeRounded(key, exact);
}

double storedKeyTime(double time) {
    return std::clamp(std::round(time * 1e4) / 1e4, 0.0, latestKeyTime);
}

Keyframes keyframesOf(const KeyedClip& clip) {
    std::vector<Keyframes::Key> keys;
    for (const KeyPose& key : clip.keys) {
        keys.push_back({key.at, controlsOf(key), key.easing});
    }
    std::ranges::stable_sort(keys, {}, &Keyframes::Key::time);
    const auto atOneTime = [](const Keyframes::Key& a, const Keyframes::Key& b) {
        return b.time - a.time < keyTimeTolerance;
    };
    keys.erase(std::unique(keys.begin(), keys.end(), atOneTime), keys.end());
    return keys.empty() ? Keyframes(controlsOf({})) : Keyframes(std::move(keys));
}

KeyedClip keyedClipOf(const Keyframes& keyframes, const std::string& name) {
    KeyedClip clip{.name = name};
    for (const Keyframes::Key& key : keyframes.keys()) {
        clip.keys.push_back({.at = storedKeyTime(key.time), .easing = key.easing});
        storeControls(clip.keys.back(), key.controls);
    }
    return clip;
}

Clip bakeClip(const KeyedClip& clip) {
    return keyframesOf(clip).clip(clip.name, clip.liftFeet);
}

} // namespace tiltyard::posing
