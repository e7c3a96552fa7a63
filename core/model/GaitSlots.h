#pragma once

#include "core/model/Combat.h"

#include <array>
#include <string>
#include <string_view>

namespace tiltyard::inline model {

/// One of the nine clip names in a character's `gaits`, with its keys in the file.
struct GaitSlot {
    std::string_view gaitKey;
    std::string_view directionKey;
    DirectionalClips Gaits::*gait;
    std::string DirectionalClips::*direction;

    std::string& in(Gaits& gaits) const { return gaits.*gait.*direction; }
    const std::string& in(const Gaits& gaits) const { return gaits.*gait.*direction; }
};

inline constexpr std::array<GaitSlot, 9> gaitSlots{{
    {"walk", "left", &Gaits::walk, &DirectionalClips::left},
    {"walk", "right", &Gaits::walk, &DirectionalClips::right},
    {"walk", "back", &Gaits::walk, &DirectionalClips::back},
    {"run", "left", &Gaits::run, &DirectionalClips::left},
    {"run", "right", &Gaits::run, &DirectionalClips::right},
    {"run", "back", &Gaits::run, &DirectionalClips::back},
    {"crouchWalk", "left", &Gaits::crouchWalk, &DirectionalClips::left},
    {"crouchWalk", "right", &Gaits::crouchWalk, &DirectionalClips::right},
    {"crouchWalk", "back", &Gaits::crouchWalk, &DirectionalClips::back},
}};

} // namespace tiltyard::inline model
