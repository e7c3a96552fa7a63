#pragma once

#include <cstdint>
#include <optional>

namespace tiltyard::scene {

enum class ViewMode : std::uint8_t { Shaded, XRay, Wireframe };

/// How the level is opened up to the eye. Drawing and picking both follow it, and the simulation never does.
struct LevelView {
    std::optional<double> cutHeight; ///< What is above it is cut away.
    ViewMode mode = ViewMode::Shaded;

    bool cutsAway(double height) const { return cutHeight && height > *cutHeight; }
    bool operator==(const LevelView&) const = default;
};

} // namespace tiltyard::scene
