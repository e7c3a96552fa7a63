#pragma once

#include "core/events/Reason.h"

#include <optional>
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

/// Where a flyer's or a fighter's route fails, and why.
struct RouteFailure {
    Vec3 place{0};
    Message cause;
    std::vector<DebugShape> shapes;
};

/// A route that a script asks for. That of a selected actor also shows through walls, and gives the cause of a failure.
void drawPlannedRoute(render::RenderList& renderList, const std::vector<Vec3>& line, const Vec3& goal,
                      const std::optional<RouteFailure>& failure, bool selected);

/// What is left of the route that each fighter follows.
void drawRoutesUnderWay(render::RenderList& renderList, const SceneSnapshot& snapshot);

} // namespace tiltyard::scene
