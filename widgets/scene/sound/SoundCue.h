#pragma once

#include "widgets/scene/sound/Synthesis.h"

#include <string>

namespace tiltyard::inline events {
struct Event;
} // namespace tiltyard::inline events

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::scene {

/// The sound that an event plays.
struct SoundCue {
    SoundKind kind = SoundKind::Footstep;
    Surface surface = Surface::Default;
    double loudness = 1;
    std::string file; ///< The designer's own sound, as the project stores it. Empty is the built-in one.

    bool operator==(const SoundCue&) const = default;
};

/// Nothing for an event that makes no sound.
std::optional<SoundCue> cueFor(const Event& event, const Project& project);

} // namespace tiltyard::scene
