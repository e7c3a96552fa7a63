#pragma once

#include "core/events/Event.h"
#include "core/geometry/Segment.h"

#include <array>

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::previews {

/// A weapon at one time, in the world.
struct BladeSample {
    double clipTime = 0;
    bool striking = false;
    Segment blade; ///< To the tip.
};

/// One swing as it is simulated: with its blend, the fighter's movement and its auto-aim.
struct SwingTrace {
    /// Of the main weapon, the other one and the hitboxes, in order of time. Empty for what never strikes.
    std::array<std::vector<BladeSample>, 3> blades;
    std::optional<Event> outcome; ///< Its first contact, or else its end.
    double autoPitch = 0;
    Transform fighter; ///< As its last window closes.
};

/// Simulates the scenario to the end of the actor's first swing of that attack.
SwingTrace traceSwing(const sim::WorldDef& def, std::string_view actor, std::string_view attack, bool withReasons);

} // namespace tiltyard::previews
