#pragma once

#include "resources/armoury/ControlPose.h"

#include <functional>

namespace tiltyard::armoury {

/// A clip with 30 keys a second, to the nearest whole frame of `duration`.
Clip bakeClip(const std::string& name, double duration, const std::function<ControlPose(double time)>& controlsAt);

/// Key poses, joined by curves that ease in and out of each extreme and never overshoot it.
class Keyframes {
public:
    explicit Keyframes(const ControlPose& first) : times_{0}, keys_{first} {}

    /// Adds a key, which starts as a copy of the one before it or of `from`. The reference is valid until the next.
    ControlPose& at(double time) { return at(time, keys_.back()); }
    ControlPose& at(double time, ControlPose from);

    /// A foot that slides between keys is lifted, so that it steps.
    Clip clip(const std::string& name) const;

private:
    std::vector<double> times_;
    std::vector<ControlPose> keys_;
};

} // namespace tiltyard::armoury
