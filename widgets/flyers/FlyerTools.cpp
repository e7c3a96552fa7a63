#include "widgets/flyers/FlyerTools.h"

#include "core/previews/ReachMap.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/ViewRaycasts.h"
#include "widgets/tools/Picking.h"

namespace tiltyard::flyers {

std::optional<Vec3> BlastTool::positionUnder(const Vec2& pixel, const render::Camera& camera) const {
    const render::PickRay pickRay = camera.rayThrough(pixel);
    const Segment line{pickRay.origin, pickRay.at(camera.distance * 2 + 1000)};
    std::optional<Vec3> position;
    double nearest = 0.75 * Blast{}.radius;
    for (const sim::Body& body : preview_.world().bodies) {
        if (body.kind == ActorKind::Flyer && body.alive()) {
            const Vec3 closest = closestPoint(line, body.centre());
            const double distance = glm::distance(closest, body.centre());
            if (distance < nearest && !preview_.worldDef().solids().blocks({body.centre(), closest}, preview_.time())) {
                nearest = distance;
                position = closest;
            }
        }
    }
    if (position) {
        return position;
    }
    if (camera.sideViewAxis()) {
        return camera.sideViewPoint(pixel);
    }
    const auto impact = scene::raycastPointer(preview_.snapshot(), line);
    return impact ? impact->point + impact->normal * 0.3 : pickRay.intersectPlane(Vec3(0), worldUp);
}

bool BlastTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Move || input.kind == render::Input::Kind::Leave) {
        pointer_ = input.kind == render::Input::Kind::Move ? std::optional(input.pixel) : std::nullopt;
    }
    const auto position = input.pressed(Qt::LeftButton) ? positionUnder(input.pixel, camera) : std::nullopt;
    if (position) {
        preview_.addBlast({.position = *position});
        preview_.play();
    }
    return position.has_value();
}

void BlastTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    if (const auto position = pointer_ && renderList.hasPointer ? positionUnder(*pointer_, camera) : std::nullopt) {
        renderList.overlay.dot(*position, renderList.palette.warning, 12, render::MarkerShape::Cross);
        renderList.overlay.circle(*position, camera.forward(), Blast{}.radius, renderList.palette.warning);
        renderList.scene.circle(*position, worldUp, Blast{}.radius, render::faded(renderList.palette.warning, 0.5));
    }
}

QString BlastTool::hint() const {
    return tr("Click beside a flyer to set off a blast. The project is not changed. Esc goes back to selecting.");
}

bool ReachTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Leave) {
        hovered_.reset();
    }
    if (input.kind != render::Input::Kind::Move && !input.pressed(Qt::LeftButton)) {
        return false;
    }
    hovered_.reset();
    double nearest = 2 * tools::grabDistance;
    for (std::size_t i = 0; i < map_.cells.size(); ++i) {
        const double pixels = tools::pixelDistanceTo(map_.cells[i].start, input.pixel, camera);
        if (pixels < nearest && previews::wasFlown(map_.cells[i].result.outcome)) {
            nearest = pixels;
            hovered_ = i;
        }
    }
    if (input.kind == render::Input::Kind::Move || !hovered_) {
        return false;
    }
    picked_(*hovered_);
    return true;
}

QString ReachTool::hint() const {
    return tr("Click a start to watch the flight from there. Esc goes back to selecting.");
}

} // namespace tiltyard::flyers
