#include "core/melee/motion/DirectionalGait.h"

#include "core/geometry/Elementary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

namespace tiltyard::melee {

namespace {

constexpr std::size_t phaseSamples = 16;

/// The heights of some joints, at even steps through a cycle.
using CycleHeights = std::array<std::vector<double>, phaseSamples>;

/// The joints of the skin in the lowest fifth of the body: its feet, whatever they are named.
std::vector<int> lowestJoints(const Skeleton& skeleton, const Clip& clip) {
    constexpr std::size_t maxJoints = 8;
    std::vector<double> heights(skeleton.joints.size(), HUGE_VAL);
    for (const double phase : {0.0, 0.25, 0.5, 0.75}) {
        const std::vector<Mat4> matrices = modelMatrices(skeleton, poseOf(skeleton, clip, phase * clip.duration));
        for (std::size_t joint = 0; joint < heights.size(); ++joint) {
            heights[joint] = std::min(heights[joint], matrices[joint][3].y);
        }
    }
    const auto [lowest, highest] = std::ranges::minmax(heights);
    std::vector<int> joints;
    for (int joint = 0; joint < skeleton.size() && joints.size() < maxJoints; ++joint) {
        if (skeleton[joint].inSkin &&
            heights[static_cast<std::size_t>(joint)] <= elementary::lerp(lowest, highest, 0.2)) {
            joints.push_back(joint);
        }
    }
    return joints;
}

CycleHeights heightsThroughCycle(const Skeleton& skeleton, const GaitClip& gait, const std::vector<int>& joints) {
    CycleHeights heights;
    for (std::size_t i = 0; i < phaseSamples; ++i) {
        const Layer layer{gait.clip, loopedTime(*gait.clip, gait.timeAt(static_cast<double>(i) / phaseSamples))};
        for (const int joint : joints) {
            heights[i].push_back(modelTransform(skeleton, {&layer, 1}, joint).position.y);
        }
    }
    return heights;
}

/// How far each joint comes down in each step, through the lowest quarter of its range. Gaits lift their feet in
/// different ways, so they are put in step by their footfalls.
CycleHeights footfallsThroughCycle(const Skeleton& skeleton, const GaitClip& gait, const std::vector<int>& joints) {
    const CycleHeights heights = heightsThroughCycle(skeleton, gait, joints);
    CycleHeights footfalls;
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const auto heightOf = [joint](const std::vector<double>& sample) { return sample[joint]; };
        const double lowest = heightOf(*std::ranges::min_element(heights, {}, heightOf));
        const double band = std::max((heightOf(*std::ranges::max_element(heights, {}, heightOf)) - lowest) / 4, 1e-9);
        const auto liftAt = [&](std::size_t i) {
            return std::min((heightOf(heights[i % phaseSamples]) - lowest) / band, 1.0);
        };
        for (std::size_t i = 0; i < phaseSamples; ++i) {
            footfalls[i].push_back(std::max(liftAt(i) - liftAt(i + 1), 0.0));
        }
    }
    return footfalls;
}

/// By how much of a cycle `other` must be advanced, to put each foot down when `reference` does.
double bestPhaseShift(const CycleHeights& reference, const CycleHeights& other) {
    std::array<double, phaseSamples> errors{};
    for (std::size_t shift = 0; shift < phaseSamples; ++shift) {
        for (std::size_t i = 0; i < phaseSamples; ++i) {
            for (std::size_t joint = 0; joint < reference[i].size(); ++joint) {
                const double difference = reference[i][joint] - other[(i + shift) % phaseSamples][joint];
                errors[shift] += difference * difference;
            }
        }
    }
    return static_cast<double>(std::ranges::min_element(errors) - errors.begin()) / phaseSamples;
}

} // namespace

double GaitBlend::period() const {
    return elementary::lerp(first.clip->duration, second.clip->duration, secondWeight);
}

std::optional<DirectionalGait> DirectionalGait::resolve(const Rig& rig, const Clip* forward,
                                                        const DirectionalClips& names) {
    const auto loopNamed = [&](const std::string& name) {
        const Clip* clip = name.empty() ? nullptr : rig.clip(name);
        return clip && clip->duration > 0 ? clip : nullptr;
    };
    const Clip* left = loopNamed(names.left);
    const Clip* right = loopNamed(names.right);
    const Clip* back = loopNamed(names.back);
    if (!forward || forward->duration <= 0 || (!left && !right && !back)) {
        return std::nullopt;
    }
    const Skeleton& skeleton = rig.skeleton();
    const std::vector<int> feet = lowestJoints(skeleton, *forward);
    const CycleHeights reference = footfallsThroughCycle(skeleton, {forward}, feet);
    const auto inStep = [&](const Clip* clip, double direction) {
        GaitClip gaitClip{clip, 0, direction};
        gaitClip.phaseOffset = direction * bestPhaseShift(reference, footfallsThroughCycle(skeleton, gaitClip, feet));
        return gaitClip;
    };
    DirectionalGait gait;
    gait.forward_ = {forward};
    gait.back_ = back ? inStep(back, 1) : inStep(forward, -1);
    gait.left_ = left ? std::optional(inStep(left, 1)) : std::nullopt;
    gait.right_ = right ? std::optional(inStep(right, 1)) : std::nullopt;
    return gait;
}

GaitBlend DirectionalGait::blendAt(double heading) const {
    const double quarters = std::abs(heading) / 90;
    const std::optional<GaitClip>& side = heading < 0 ? left_ : right_;
    if (!side || quarters == 0 || quarters >= 2) {
        // Forward and back are never mixed, since their strides would cancel.
        const GaitClip& only = quarters < 1.5 ? forward_ : back_;
        return {only, only, 0};
    }
    return {*side, quarters < 1 ? forward_ : back_, std::abs(quarters - 1)};
}

} // namespace tiltyard::melee
