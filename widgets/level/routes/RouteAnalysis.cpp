#include "widgets/level/routes/RouteAnalysis.h"

#include "core/checks/routes/FighterLegs.h"
#include "core/navigation/Planar.h"
#include "core/navigation/RoutePlanner.h"
#include "core/sim/WorldDef.h"
#include "widgets/scene/RouteDrawing.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::level {
namespace {

constexpr std::size_t maxLegs = 400;

/// Metres above the mesh's surface, which may itself lie a little under the ground.
constexpr double areaHover = 0.1;

GroundKind kindOf(const navigation::NavArea& area, bool reachable) {
    return !reachable           ? GroundKind::Unreachable
           : !area.pain.empty() ? GroundKind::Pain
           : area.dynamic       ? GroundKind::Mover
           : area.water         ? GroundKind::Water
                                : GroundKind::Reachable;
}

void addFacingUp(render::RenderMesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c) {
    const bool facesUp = Triangle{a, b, c}.areaNormal().y > 0;
    const Vec3 lift = worldUp * areaHover;
    mesh.add(a + lift, (facesUp ? b : c) + lift, (facesUp ? c : b) + lift);
}

/// A strip outside the border. Unlike lines, it is uploaded once and follows the cutaway.
void addBorder(render::RenderMesh& outline, const navigation::NavPolygon& polygon, const Segment& border,
               double width) {
    const Vec3 outwards = navigation::turnedRight(navigation::flatDirection(border.from, border.to)) * width;
    const int count = static_cast<int>(std::clamp(std::ceil(border.length()), 1.0, 16.0));
    const auto pointAt = [&](int index) {
        const Vec3 point = border.at(static_cast<double>(index) / count);
        return Vec3(point.x, polygon.heightAt(point), point.z);
    };
    for (int i = 0; i < count; ++i) {
        const Vec3 from = pointAt(i);
        const Vec3 to = pointAt(i + 1);
        addFacingUp(outline, from, to, to + outwards);
        addFacingUp(outline, from, to + outwards, from + outwards);
    }
}

WalkableArea walkableAreaOf(const sim::WorldDef& def, const Actor* fighter) {
    const navigation::NavMeshSet& level = def.navMeshes();
    const navigation::RouteRequest request =
        checks::requestFromStart(level, def.project(), fighter ? *fighter : Actor{});
    const navigation::SharedNavMesh mesh = level.meshFor(request.agent);
    const auto start = fighter ? navigation::startOnMesh(level, *mesh, request) : std::nullopt;
    const std::vector<bool> reachable =
        start ? mesh->reachableFrom(start->polygon) : std::vector<bool>(mesh->polygons().size(), fighter == nullptr);

    std::array<render::RenderMesh, std::tuple_size_v<decltype(WalkableArea::ground)>> ground;
    render::RenderMesh outline;
    for (std::uint32_t index = 0; index < mesh->polygons().size(); ++index) {
        const navigation::NavPolygon& polygon = mesh->polygons()[index];
        for (const Triangle& triangle : polygon.surface) {
            addFacingUp(ground[static_cast<std::size_t>(kindOf(polygon.area, reachable[index]))], triangle.a,
                        triangle.b, triangle.c);
        }
        for (std::size_t i = 0; reachable[index] && i < mesh->bordersOf(index).size(); ++i) {
            addBorder(outline, polygon, mesh->bordersOf(index)[i], request.agent.radius / 7);
        }
    }
    const auto shared = [](render::RenderMesh& it) {
        return it.vertices.empty() ? nullptr : std::make_shared<const render::RenderMesh>(std::move(it));
    };
    WalkableArea area{.outline = shared(outline)};
    std::ranges::transform(ground, area.ground.begin(), shared);
    for (const navigation::NavLink& link : mesh->links()) {
        if (link.offMesh && reachable[link.from]) {
            area.links.push_back(link.portal.moved(worldUp * areaHover));
        }
    }
    return area;
}

} // namespace

RouteAnalysis analyseRoutes(const sim::WorldDef& def, const std::optional<std::string>& areaOf) {
    RouteAnalysis analysis;
    for (const Actor& actor : def.scenario().actors) {
        if (actor.hidden || analysis.legs.size() >= maxLegs) {
            continue;
        }
        for (checks::FighterLeg& leg : checks::planFighterLegs(def.navMeshes(), def.project(), actor)) {
            std::vector<Vec3> corners;
            for (const navigation::RouteCorner& corner : leg.route.corners) {
                corners.push_back(corner.position);
            }
            analysis.legs.push_back({actor.name, scene::drapeRoute(def, corners), leg.to, std::move(leg.barrier)});
        }
    }
    if (areaOf && def.navMeshes().hasSource()) {
        analysis.area = walkableAreaOf(def, def.scenario().actors.find(*areaOf));
    }
    return analysis;
}

} // namespace tiltyard::level
