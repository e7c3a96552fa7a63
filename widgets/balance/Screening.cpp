#include "widgets/balance/Screening.h"

#include "core/geometry/Bounds.h"
#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

void Screening::show(ReplayMaker replay, GroundPlan plan) {
    replay_ = std::move(replay);
    plan_ = std::move(plan);
    resume();
    frameTheCase();
}

void Screening::resume() {
    if (!replay_) {
        return;
    }
    editor_.preview().rehearse([this, replay = replay_](const Project& project) {
        Replay staged = replay(project, editor_.document().models());
        caption_ = staged.caption;
        return Rehearsal{std::move(staged.project), std::move(staged.scenario)};
    });
    editor_.preview().play();
}

void Screening::forget() {
    replay_ = nullptr;
    plan_ = {};
    framedWidth_.reset();
}

/// The camera moves only for a case of quite another size, so that a view which the designer chose stays.
void Screening::frameTheCase() {
    Bounds actors;
    for (const Actor& actor : editor_.preview().stage().scenario().actors) {
        actors.include(actor.position);
    }
    const double width = actors.empty() ? 3 : std::max(3.0, glm::length(actors.size()));
    if (!actors.empty() && (!framedWidth_ || std::abs(std::log(width / *framedWidth_)) > 0.2)) {
        framedWidth_ = width;
        const Vec3 target = width <= 3 ? Vec3(0, 1.15, 0.7) : actors.centre() + Vec3(0, 0.9, 0);
        editor_.camera().setViewpoint({.target = target, .yaw = -75, .pitch = 20, .distance = 0.5 + 1.4 * width});
    }
}

QString Screening::lastOutcome() const {
    const Event* last = nullptr;
    for (const Event& event : editor_.preview().events()) {
        const auto* end = event.as<SwingEndEvent>();
        const bool tells = event.kind() == EventKind::Hit || event.kind() == EventKind::Block ||
                           event.kind() == EventKind::Wall || (end && end->outcome == SwingOutcome::Miss);
        last = tells && event.t <= editor_.preview().time() ? &event : last;
    }
    return last ? tr("%1: %2").arg(toQt(last->actor), translated(last->reason.sentence)) : QString();
}

void Screening::draw(Picture& picture) const {
    drawPreview(picture, editor_.preview(), editor_.overlays().without({Overlay::Note}), editor_.document());
    if (!replay_) {
        picture.captions.push_back({.text = tr("Click any figure or finding below to replay the case behind it.")});
        return;
    }
    const double half = plan_.step * 0.45;
    for (const Vec2& square : plan_.struck) {
        const Vec3 centre(square.x, 0.01, square.y);
        picture.scene.quad(centre + Vec3(-half, 0, -half), centre + Vec3(-half, 0, half), centre + Vec3(half, 0, half),
                           centre + Vec3(half, 0, -half), faded(picture.inks.blade, 0.45));
    }
    picture.captions.push_back({.text = lastOutcome(), .heading = translated(caption_)});
}

} // namespace tiltyard
