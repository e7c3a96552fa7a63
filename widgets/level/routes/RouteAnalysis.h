#pragma once

#include "core/navigation/Route.h"
#include "widgets/render/RenderMesh.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::level {

/// The route to one point of a fighter's script, ready to draw.
struct DrawnLeg {
    std::string actor;
    std::vector<Vec3> line; ///< As far as it gets.
    Vec3 to{0};
    std::optional<navigation::Barrier> barrier;
};

enum class GroundKind : std::uint8_t { Reachable, Water, Pain, Mover, Unreachable };

struct WalkableArea {
    std::array<render::SharedRenderMesh, 5> ground; ///< By `GroundKind`. Null where there is none.
    render::SharedRenderMesh outline;
    std::vector<Segment> links; ///< Drops and climbs that the fighter can get to.
};

struct RouteAnalysis {
    std::vector<DrawnLeg> legs;
    std::optional<WalkableArea> area;
};

/// Plans the legs of the scenario's fighters and, if asked for, shapes the walkable area of one of them. For an empty
/// name that is the mannequin's, all of it counted as reachable. It may bake, so call it in the background.
RouteAnalysis analyseRoutes(const sim::WorldDef& def, const std::optional<std::string>& areaOf);

} // namespace tiltyard::level
