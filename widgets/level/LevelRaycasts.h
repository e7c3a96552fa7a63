#pragma once

#include "widgets/render/Camera.h"

#include <cstdint>

// Raycasts from the pointer into the level. Hidden items are ignored.
namespace tiltyard::scene {
struct SceneSnapshot;
} // namespace tiltyard::scene

namespace tiltyard::level {

/// Whether glass solids block a pick ray.
enum class GlassMode : std::uint8_t { Opaque, Transparent };

/// The first hit on a solid or, failing that, on the ground plane.
std::optional<Vec3> raycastGround(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                  GlassMode glassMode = GlassMode::Opaque);

/// The same, unless the surface of a liquid comes first.
std::optional<Vec3> raycastSurface(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay);

/// The ground position under a point, with X and Z snapped to 0.25 m. New items go there.
Vec3 groundUnder(const scene::SceneSnapshot& snapshot, const Vec3& point);

} // namespace tiltyard::level
