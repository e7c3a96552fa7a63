#include "widgets/level/DropTool.h"

#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"

namespace tiltyard::level {
namespace {

constexpr double ballRadius = 0.2;
constexpr double dropHeight = 2.5;

} // namespace

Vec3 DropTool::startAbove(const Vec3& point) const {
    const sim::WorldDef& def = preview_.worldDef();
    double top = point.y;
    for (const volumes::PlacedVolume* volume : def.volumes().containing(volumes::feetOf(point), preview_.time())) {
        top = volumes::isWater(volume) ? std::max(top, def.volumes().boundsOf(*volume, preview_.time()).high.y) : top;
    }
    const Capsule ball = uprightCapsule(volumes::feetOf(point), ballRadius, 0);
    const Vec3 depenetration = def.solids().depenetrate(ball, preview_.time());
    const Vec3 rise = worldUp * (top - point.y + dropHeight);
    const std::optional<solids::SolidImpact> ceiling =
        def.solids().sweep(ball.moved(depenetration), rise, preview_.time());
    return volumes::feetOf(point) + depenetration + rise * (ceiling ? 0.98 * ceiling->fraction : 1.0);
}

void DropTool::dropOn(const Vec3& point) {
    preview_.addTemporaryActor({.name = io::toStd(tr("ball")),
                                .kind = ActorKind::Prop,
                                .position = startAbove(point),
                                .radius = ballRadius,
                                .mass = 50,
                                .bounce = 0.3});
    preview_.play();
}

bool DropTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Move || input.pressed(Qt::LeftButton)) {
        // A side view sees the ground edge on, so there the ball lands below the pointer.
        const std::optional<Vec3> above = camera.sideViewPoint(input.pixel);
        target_ = raycastSurface(preview_.snapshot(),
                                 above ? render::PickRay{*above, -worldUp} : camera.rayThrough(input.pixel));
    } else if (input.kind == render::Input::Kind::Leave) {
        target_.reset();
    }
    if (input.pressed(Qt::LeftButton) && target_) {
        dropOn(*target_);
    }
    return input.pressed(Qt::LeftButton);
}

void DropTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    if (target_) {
        const Vec3 start = startAbove(*target_);
        renderList.overlay.circle(*target_, worldUp, ballRadius, renderList.palette.selection, 2);
        renderList.overlay.dashedLine(*target_, start, renderList.palette.selection);
        renderList.overlay.sphere(start + worldUp * ballRadius, ballRadius,
                                  render::faded(renderList.palette.selection, 0.45));
    }
}

QString DropTool::hint() const {
    return tr("Click to drop a ball. It is gone when the preview starts again. Esc goes back to selecting.");
}

} // namespace tiltyard::level
