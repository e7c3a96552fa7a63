#pragma once

#include "core/model/KeyedClip.h"
#include "core/posing/ControlPose.h"

#include <functional>

namespace tiltyard::posing {

inline constexpr double bakedFrameRate = 30;

using ControlCurves = std::function<ControlPose(double time)>;

/// A clip for the mannequin with a key on every frame, to the nearest whole frame of `duration`.
Clip bakeClip(const std::string& name, double duration, const ControlCurves& controlsAt);

/// Key poses, joined by curves that ease in and out of each extreme and never overshoot it.
class Keyframes {
public:
    struct Key {
        double time = 0;
        ControlPose controls;
        Easing easing = Easing::Auto;
    };

    explicit Keyframes(const ControlPose& first) : keys_{{0, first}} {}

    /// There must be a key, and each must be later than the one before it.
    explicit Keyframes(std::vector<Key> ordered) : keys_(std::move(ordered)) {}

    /// Adds a key, which starts as a copy of the one before it or of `from`. The reference is valid until the next.
    ControlPose& at(double time) { return at(time, keys_.back().controls); }
    ControlPose& at(double time, ControlPose from);

    const std::vector<Key>& keys() const { return keys_; }

    /// Before the first key and after the last, that key holds.
    ControlCurves curves() const;

    /// With `liftFeet`, a foot that slides between keys is lifted, so that it steps.
    Clip clip(const std::string& name, bool liftFeet = true) const;

private:
    std::vector<Key> keys_;
};

} // namespace tiltyard::posing
