#include "widgets/scene/RouteDrawing.h"

#include "core/io/QtText.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/SceneSnapshot.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::scene {

std::vector<Vec3> drapeRoute(const sim::WorldDef& worldDef, std::span<const Vec3> corners) {
    // In metres.
    constexpr double hover = 0.15;
    constexpr double spacing = 0.75;
    constexpr double reach = 1.2;
    constexpr double maxPerLeg = 64;
    std::vector<Vec3> line;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment leg{corners[i > 0 ? i - 1 : 0], corners[i]};
        const int count =
            static_cast<int>(std::min(std::ceil(glm::length(horizontal(leg.span())) / spacing), maxPerLeg));
        Vec3 point = leg.from;
        for (int k = 1; k < count; ++k) {
            point += (leg.to - point) / static_cast<double>(count - k + 1);
            if (const auto ground = worldDef.solids().raycast({point + worldUp * reach, point - worldUp * reach}, 0);
                ground && ground->fraction > 0) {
                point = ground->point;
            }
            line.push_back(point + worldUp * hover);
        }
        line.push_back(leg.to + worldUp * hover);
    }
    return line;
}

void drawPlannedRoute(render::RenderList& renderList, const std::vector<Vec3>& line, const Vec3& goal,
                      const std::optional<RouteFailure>& failure, bool selected) {
    const QColor& color = failure ? renderList.palette.danger : renderList.palette.goal;
    renderList.scene.path(line, render::faded(color, selected ? 1 : 0.6), selected ? 2.5 : 1.5);
    if (selected) {
        renderList.overlay.path(line, render::faded(color, 0.35), 1.2);
    }
    if (!failure) {
        return;
    }
    renderList.overlay.dot(failure->place, color, 12, render::MarkerShape::Cross);
    renderList.overlay.dashedLine(failure->place, goal, render::faded(color, 0.7));
    if (selected) {
        drawReason(renderList, {.debugShapes = failure->shapes});
        renderList.labels.push_back(
            {failure->place, io::translated(failure->cause), color, render::LabelStyle::Tag, {0, -24}});
    }
}

void drawRoutesUnderWay(render::RenderList& renderList, const SceneSnapshot& snapshot) {
    constexpr int maxRoutes = 40;
    int drawn = 0;
    for (const sim::Body& body : snapshot.world.bodies) {
        const sim::RouteState* route = body.route.get();
        if (!route || !route->complete || !body.alive() || body.actor().hidden || ++drawn > maxRoutes) {
            continue;
        }
        std::vector<Vec3> corners{body.path.at(snapshot.time).position};
        for (std::size_t i = route->next; i < route->corners.size(); ++i) {
            corners.push_back(route->corners[i].position);
        }
        const std::vector<Vec3> line = drapeRoute(snapshot.worldDef, corners);
        const QColor& color =
            route->purpose == sim::RoutePurpose::Chase ? renderList.palette.warning : renderList.palette.goal;
        renderList.scene.path(line, color, 3);
        renderList.scene.circle(line.back(), worldUp, body.radius, color, 2);
    }
}

} // namespace tiltyard::scene
