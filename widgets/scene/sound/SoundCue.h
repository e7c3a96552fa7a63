#pragma once

#include "widgets/scene/sound/Synthesis.h"

#include <string>

namespace tiltyard {

struct Event;
struct Project;

/// What is heard of an event.
struct SoundCue {
    Noise noise = Noise::Footstep;
    Surface surface = Surface::Default;
    double loudness = 1;
    std::string file; ///< The designer's own sound, as the project spells it. Empty is the built-in one.

    bool operator==(const SoundCue&) const = default;
};

/// Nothing for an event that makes no sound.
std::optional<SoundCue> cueFor(const Event& event, const Project& project);

} // namespace tiltyard
