#pragma once

#include "core/geometry/Bounds.h"
#include "widgets/render/Camera.h"

#include <cstdint>

// Raycasts from the pointer into the level. They follow the snapshot's view, so what is hidden or cut away is ignored.
namespace tiltyard::scene {
struct SceneSnapshot;
} // namespace tiltyard::scene

namespace tiltyard::level {

inline constexpr double maxPickDistance = 5000;

/// Whether glass solids block a pick ray.
enum class GlassMode : std::uint8_t { Opaque, Transparent };

/// The first hit on a solid or, failing that, on the ground plane.
std::optional<Vec3> raycastGround(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                  GlassMode glassMode = GlassMode::Opaque);

/// The same, unless the surface of a liquid comes first.
std::optional<Vec3> raycastSurface(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay);

/// As `raycastGround`, but for a ray that hits a wall it is the floor in front of that wall, far enough out for
/// something that takes up `room` round its position.
std::optional<Vec3> raycastStandingRoom(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                        const Bounds& room);

/// Where a new item goes: on what is seen at a pixel, or else in the middle of the view.
Vec3 placementPointIn(const scene::SceneSnapshot& snapshot, const render::Camera& camera,
                      const std::optional<Vec2>& pixel = {});

/// The ground position under a point, with X and Z snapped to 0.25 m. New items go there.
Vec3 groundUnder(const scene::SceneSnapshot& snapshot, const Vec3& point);

} // namespace tiltyard::level
