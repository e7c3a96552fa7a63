#pragma once

#include "core/geometry/Math.h"

#include <span>
#include <vector>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::scene {

struct SceneSnapshot;

/// A line through a route's corners that keeps just above the ground between them.
std::vector<Vec3> drapeRoute(const sim::WorldDef& worldDef, std::span<const Vec3> corners);

/// What is left of the route that each fighter follows.
void drawRoutesUnderWay(render::RenderList& renderList, const SceneSnapshot& snapshot);

} // namespace tiltyard::scene
