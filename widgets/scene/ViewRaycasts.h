#pragma once

#include "core/solids/SolidSet.h"
#include "widgets/scene/LevelView.h"

// Rays against the level as it is drawn. They pass through what is cut away or hidden, and through the backs of
// one-sided faces. Picking, placing and the hiding of labels all come here.
namespace tiltyard::render {
struct Camera;
} // namespace tiltyard::render

namespace tiltyard::scene {

struct Overlays;
struct SceneSnapshot;

/// What stops a ray.
enum class RayTarget : std::uint8_t {
    Surface,       ///< Whatever is drawn.
    OpaqueSurface, ///< The same but for glass and invisible walls.
    Floor,         ///< Only faces that point up.
};

/// How a camera draws solids: an orthographic one has a wireframe of its own.
ViewMode viewModeOf(const SceneSnapshot& snapshot, const render::Camera& camera, const Overlays& overlays);

/// The part of a segment that is not cut away.
std::optional<Segment> belowCut(const LevelView& view, const Segment& segment);

/// Whether a solid's faces are drawn from behind too.
bool isTwoSided(const Solid& solid, const ModelSet& models);

/// One shape at `transform`. The impact is in the world, and its fraction is of the whole ray. A ray that starts inside
/// a box, sphere or cylinder, or enters it through the cut, does not hit it.
std::optional<Impact> raycastShape(const LevelView& view, const solids::CollisionShape& shape,
                                   const Transform& transform, bool twoSided, const Segment& ray,
                                   RayTarget target = RayTarget::Surface);

std::optional<solids::SolidImpact> raycastLevel(const SceneSnapshot& snapshot, const Segment& ray, RayTarget target);

/// What the pointer is on. In the x-ray and wireframe modes that is the first floor, if the ray meets one. A roof is
/// no floor.
std::optional<solids::SolidImpact> raycastPointer(const SceneSnapshot& snapshot, const Segment& ray,
                                                  RayTarget target = RayTarget::Surface);

/// Whether an opaque solid stands between the camera and a point.
bool isOccluded(const SceneSnapshot& snapshot, const render::Camera& camera, const Vec3& point);

} // namespace tiltyard::scene
