#include "core/posing/KeyEdits.h"

#include "core/posing/KeyPoses.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::posing {
namespace {

void sortKeys(KeyedClip& clip) {
    std::ranges::stable_sort(clip.keys, {}, &KeyPose::at);
}

/// `direction` is 1 for later keys and -1 for earlier ones.
std::optional<std::size_t> nearestKey(const KeyedClip& clip, double time, double direction) {
    std::optional<std::size_t> nearest;
    const auto gapTo = [&](std::size_t key) { return direction * (clip.keys[key].at - time); };
    for (std::size_t key = 0; key < clip.keys.size(); ++key) {
        if (gapTo(key) >= keyTimeTolerance && (!nearest || gapTo(key) < gapTo(*nearest))) {
            nearest = key;
        }
    }
    return nearest;
}

Vec3 bladeDirectionOf(const ControlPose& controls) {
    return controls.right.rotation * worldUp;
}

} // namespace

std::optional<std::size_t> keyAt(const KeyedClip& clip, double time) {
    const auto found = std::ranges::find_if(
        clip.keys, [time](const KeyPose& key) { return std::abs(key.at - time) < keyTimeTolerance; });
    return found == clip.keys.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - clip.keys.begin()));
}

std::optional<std::size_t> keyBefore(const KeyedClip& clip, double time) {
    return nearestKey(clip, time, -1);
}

std::optional<std::size_t> keyAfter(const KeyedClip& clip, double time) {
    return nearestKey(clip, time, 1);
}

double timeAfterLastKey(std::span<const KeyPose> keys) {
    return keys.empty() ? 0 : storedKeyTime(std::ranges::max_element(keys, {}, &KeyPose::at)->at + 0.2);
}

KeyPose poseAt(const KeyedClip& clip, double time) {
    if (const auto key = keyAt(clip, time)) {
        return clip.keys[*key];
    }
    // Starting from a neighbour keeps the spelling of what is the same.
    const std::optional<std::size_t> before = keyBefore(clip, time);
    KeyPose key = before ? clip.keys[*before] : KeyPose{};
    key.at = storedKeyTime(time);
    key.easing = Easing::Auto;
    key.unknown.clear();
    storeControls(key, keyframesOf(clip).curves()(time));
    return key;
}

std::size_t ensureKey(KeyedClip& clip, double time) {
    time = storedKeyTime(time);
    if (!keyAt(clip, time)) {
        clip.keys.push_back(poseAt(clip, time));
        sortKeys(clip);
    }
    return keyAt(clip, time).value_or(0);
}

void pastePose(KeyedClip& clip, double time, const KeyPose& pose) {
    const std::size_t index = ensureKey(clip, time);
    const KeyPose before = std::exchange(clip.keys[index], pose);
    KeyPose& key = clip.keys[index];
    key.at = before.at;
    key.easing = before.easing;
    key.travel = before.travel;
    key.spin += 360 * std::round((before.spin - key.spin) / 360);
    key.tumble += 360 * std::round((before.tumble - key.tumble) / 360);
}

std::optional<std::size_t> retimeKey(KeyedClip& clip, std::size_t key, double time) {
    time = storedKeyTime(time);
    if (keyAt(clip, time).value_or(key) != key) {
        return std::nullopt;
    }
    clip.keys[key].at = time;
    sortKeys(clip);
    return keyAt(clip, time);
}

void retimeKeysFrom(KeyedClip& clip, std::size_t key, double time) {
    const double from = clip.keys[key].at;
    const std::optional<std::size_t> before = keyBefore(clip, from);
    const double earliest = before ? std::min(from, clip.keys[*before].at + 1 / bakedFrameRate) : 0;
    const double room = latestKeyTime - std::ranges::max_element(clip.keys, {}, &KeyPose::at)->at;
    const double shift = std::min(std::max(time, earliest) - from, room);
    for (KeyPose& each : clip.keys) {
        each.at = each.at >= from ? storedKeyTime(each.at + shift) : each.at;
    }
    sortKeys(clip);
}

void mirrorKey(KeyPose& key) {
    // Subtracting from 0 leaves no negative zero in the file.
    const auto negate = [](double& value) { value = 0 - value; };
    for (Vec3* vector : {&key.hips, &key.rightHand, &key.rightBlade, &key.rightEdge, &key.leftHand, &key.leftBlade,
                         &key.leftEdge, &key.rightFoot, &key.leftFoot, &key.travel}) {
        negate(vector->x);
    }
    for (double* angle : {&key.pelvis.y, &key.pelvis.z, &key.chest.y, &key.chest.z, &key.head.y, &key.head.z,
                          &key.rightFootYaw, &key.leftFootYaw, &key.spin}) {
        negate(*angle);
    }
    std::swap(key.rightFoot, key.leftFoot);
    std::swap(key.rightFootYaw, key.leftFootYaw);
    std::swap(key.rightHeel, key.leftHeel);
    if (key.bothHands < 0.5) {
        std::swap(key.rightHand, key.leftHand);
        std::swap(key.rightBlade, key.leftBlade);
        std::swap(key.rightEdge, key.leftEdge);
    } else {
        negate(key.leftHand.x);
        negate(key.leftBlade.x);
        negate(key.leftEdge.x);
    }
}

void alignEdges(KeyedClip& clip, double cutTime) {
    sortKeys(clip);
    const std::vector<KeyPose> before = clip.keys;
    // The axis that the blade turns about, from a key to the next. It is short where the blade hardly turns.
    const auto axisAfter = [&](std::size_t key) {
        return glm::cross(bladeDirectionOf(controlsOf(before[key])), bladeDirectionOf(controlsOf(before[key + 1])));
    };
    const std::size_t cutKey = keyAt(clip, cutTime).value_or(keyBefore(clip, cutTime).value_or(0));
    if (cutKey + 1 >= before.size()) {
        return;
    }
    const Vec3 cutAxis = axisAfter(cutKey);
    // The first and last keys are the stance that the move starts from and returns to.
    for (std::size_t key = 1; key + 1 < before.size(); ++key) {
        Vec3 axis(0);
        for (const Vec3& each : {axisAfter(key - 1), axisAfter(key)}) {
            axis += glm::dot(each, cutAxis) > 0 ? each : Vec3(0);
        }
        ControlPose controls = controlsOf(before[key]);
        const Vec3 blade = bladeDirectionOf(controls);
        const Vec3 edge = glm::cross(glm::length(axis) > 0.1 ? axis : cutAxis, blade);
        if (glm::length(edge) > 0.05) {
            controls.right.rotation = socketRotation(blade, edge);
            storeControls(clip.keys[key], controls);
        }
    }
}

} // namespace tiltyard::posing
