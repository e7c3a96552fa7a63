#include "widgets/flyers/FlyerTools.h"

#include "core/analysis/flyers/ReachMap.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "core/solids/SolidSet.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/Picking.h"

namespace tiltyard {

std::optional<Vec3> BlastTool::placeUnder(const Vec2& pixel, const Camera& camera) const {
    const SightLine sight = camera.rayThrough(pixel);
    const Segment line{sight.origin, sight.at(camera.distance * 2 + 1000)};
    std::optional<Vec3> place;
    double least = 0.75 * Blast{}.radius;
    for (const Body& body : preview_.world().bodies) {
        if (body.kind == ActorKind::Flyer && body.alive()) {
            const Vec3 beside = closestPoint(line, body.centre());
            const double distance = glm::distance(beside, body.centre());
            if (distance < least && !preview_.stage().solids().blocks({body.centre(), beside}, preview_.time())) {
                least = distance;
                place = beside;
            }
        }
    }
    if (place) {
        return place;
    }
    const auto impact = preview_.stage().solids().ray(line, preview_.time());
    return impact ? impact->point + impact->normal * 0.3 : sight.meetPlane(Vec3(0), worldUp);
}

bool BlastTool::input(const Input& input, const Camera& camera) {
    if (input.kind == Input::Kind::Move || input.kind == Input::Kind::Leave) {
        pointer_ = input.kind == Input::Kind::Move ? std::optional(input.pixel) : std::nullopt;
    }
    const auto place = input.pressed(Qt::LeftButton) ? placeUnder(input.pixel, camera) : std::nullopt;
    if (place) {
        preview_.addBlast({.position = *place});
        preview_.play();
    }
    return place.has_value();
}

void BlastTool::draw(Picture& picture, const Camera& camera) const {
    if (const auto place = pointer_ ? placeUnder(*pointer_, camera) : std::nullopt) {
        picture.overlay.dot(*place, picture.inks.warning, 12, Glyph::Cross);
        picture.overlay.circle(*place, camera.forward(), Blast{}.radius, picture.inks.warning);
        picture.scene.circle(*place, worldUp, Blast{}.radius, faded(picture.inks.warning, 0.5));
    }
}

QString BlastTool::hint() const {
    return tr("Click beside a flyer to set off a blast. The project is not changed. Esc goes back to selecting.");
}

bool ReachTool::input(const Input& input, const Camera& camera) {
    if (input.kind == Input::Kind::Leave) {
        hovered_.reset();
    }
    if (input.kind != Input::Kind::Move && !input.pressed(Qt::LeftButton)) {
        return false;
    }
    hovered_.reset();
    double least = 2 * grabDistance;
    for (std::size_t i = 0; i < map_.cells.size(); ++i) {
        const double pixels = pixelsTo(map_.cells[i].start, input.pixel, camera);
        if (pixels < least && map_.cells[i].result.end != TrialEnd::NoRoom) {
            least = pixels;
            hovered_ = i;
        }
    }
    if (input.kind == Input::Kind::Move || !hovered_) {
        return false;
    }
    picked_(*hovered_);
    return true;
}

QString ReachTool::hint() const {
    return tr("Click a start to watch the flight from there. Esc goes back to selecting.");
}

} // namespace tiltyard
