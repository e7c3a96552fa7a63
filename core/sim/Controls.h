#pragma once

#include "core/model/Scenario.h"

namespace tiltyard::sim {

/// The controls that an actor's script, bot or player currently holds.
struct Controls {
    Vec2 move{0};    ///< `[right, forward]`, no longer than 1.
    double rise = 0; ///< Swimming up (1) or down (-1).
    bool block = false;
    bool crouch = false;
    bool walk = false;
    std::string stance; ///< Empty until a step names one: see `Body::stance`.
    std::string weapon; ///< Likewise: see `Body::weapon`.
    std::optional<double> yaw;
    std::vector<std::string> buttons; ///< Those that are down.
    std::string lockOn;               ///< The actor that it keeps facing, if any.

    // A fighter or a flyer has one order at a time: each of these ends the others.
    std::optional<Target> goal;
    std::vector<Vec3> patrol;
    std::optional<Target> flee;
    bool wander = false;

    /// Applies the part of `step` that is held until changed.
    void apply(const ScriptStep& step);

    bool operator==(const Controls&) const = default;
};

/// A player's input. It falls on the start of the tick that it is given to, whatever `step.at` says.
struct LiveInput {
    std::string actor;
    ScriptStep step;
    bool takesOver = false; ///< From here on the actor's own script and behaviour are ignored.

    bool operator==(const LiveInput&) const = default;
};

/// `step` with its stick rounded to a hundredth and its yaw to a tenth of a degree, as live input is before use.
ScriptStep quantised(ScriptStep step);

} // namespace tiltyard::sim
