#include "widgets/level/DropTool.h"

#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"
#include "widgets/level/Pointing.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/Preview.h"

namespace tiltyard {
namespace {

constexpr double droppedRadius = 0.2;
constexpr double dropHeight = 2.5;

} // namespace

Vec3 DropTool::startAbove(const Vec3& point) const {
    const Stage& stage = preview_.stage();
    double top = point.y;
    for (const PlacedVolume* volume : stage.volumes().containing(feetOf(point), preview_.time())) {
        top = isWater(volume) ? std::max(top, stage.volumes().boundsOf(*volume, preview_.time()).high.y) : top;
    }
    const Capsule ball = uprightCapsule(feetOf(point), droppedRadius, 0);
    const Vec3 clear = stage.solids().pushOut(ball, preview_.time());
    const Vec3 rise = worldUp * (top - point.y + dropHeight);
    const std::optional<SolidImpact> ceiling = stage.solids().sweep(ball.moved(clear), rise, preview_.time());
    return feetOf(point) + clear + rise * (ceiling ? 0.98 * ceiling->fraction : 1.0);
}

void DropTool::dropOn(const Vec3& point) {
    preview_.addGuest({.name = toStd(tr("ball")),
                       .kind = ActorKind::Prop,
                       .position = startAbove(point),
                       .radius = droppedRadius,
                       .mass = 50,
                       .bounce = 0.3});
    preview_.play();
}

bool DropTool::input(const Input& input, const Camera& camera) {
    if (input.kind == Input::Kind::Move || input.pressed(Qt::LeftButton)) {
        target_ = surfaceAlong(preview_.moment(), camera.rayThrough(input.pixel));
    } else if (input.kind == Input::Kind::Leave) {
        target_.reset();
    }
    if (input.pressed(Qt::LeftButton) && target_) {
        dropOn(*target_);
    }
    return input.pressed(Qt::LeftButton);
}

void DropTool::draw(Picture& picture, const Camera& /*camera*/) const {
    if (target_) {
        const Vec3 start = startAbove(*target_);
        picture.overlay.circle(*target_, worldUp, droppedRadius, picture.inks.selection, 2);
        picture.overlay.dashes(*target_, start, picture.inks.selection);
        picture.overlay.sphere(start + worldUp * droppedRadius, droppedRadius, faded(picture.inks.selection, 0.45));
    }
}

QString DropTool::hint() const {
    return tr("Click to drop a ball. It is gone when the preview starts again. Esc goes back to selecting.");
}

} // namespace tiltyard
