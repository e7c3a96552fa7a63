#pragma once

#include "core/model/Enums.h"

#include <vector>

namespace tiltyard::scene {

enum class SoundKind : std::uint8_t { Footstep, WetFootstep, OtherWetFootstep, Splash, Hit, Block, Wall, Blast };

inline constexpr int soundSampleRate = 22050;

/// A built-in sound, from -1 to 1, made of filtered noise and fading tones. Footsteps and walls vary with the surface.
std::vector<float> synthesise(SoundKind kind, Surface surface = Surface::Default);

} // namespace tiltyard::scene
