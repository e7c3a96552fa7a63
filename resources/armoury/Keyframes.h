#pragma once

#include "resources/armoury/Posture.h"

#include <functional>

namespace tiltyard::forge {

/// A clip with 30 keys a second, to the nearest whole frame of `duration`.
Clip baked(const std::string& name, double duration, const std::function<Posture(double time)>& postureAt);

/// Key postures, joined by curves that ease in and out of each extreme and never overshoot it.
class Keyframes {
public:
    explicit Keyframes(const Posture& first) : times_{0}, postures_{first} {}

    /// Adds a key, which starts as a copy of the one before it or of `from`. The reference is good until the next.
    Posture& at(double time) { return at(time, postures_.back()); }
    Posture& at(double time, Posture from);

    /// A foot that slides between keys is lifted, so that it steps.
    Clip clip(const std::string& name) const;

private:
    std::vector<double> times_;
    std::vector<Posture> postures_;
};

} // namespace tiltyard::forge
