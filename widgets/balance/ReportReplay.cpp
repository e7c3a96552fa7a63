#include "widgets/balance/ReportReplay.h"

#include "core/geometry/Bounds.h"
#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::balance {

namespace {

bool isContact(EventKind kind) {
    using enum EventKind;
    return kind == Hit || kind == Block || kind == Wall || kind == Parry || kind == Evade || kind == GuardBreak;
}

} // namespace

void ReportReplay::show(reports::ReplayFactory replay, reports::Footprint footprint) {
    factory_ = std::move(replay);
    footprint_ = std::move(footprint);
    resume();
    frameActors();
}

void ReportReplay::resume() {
    if (!factory_) {
        return;
    }
    editor_.preview().showPreviewScenario([this, replay = factory_](const Project& project) {
        reports::Replay built = replay(project, editor_.document().models());
        caption_ = built.caption;
        return scene::PreviewScenario{std::move(built.project), std::move(built.scenario)};
    });
    editor_.preview().play();
}

void ReportReplay::clear() {
    factory_ = nullptr;
    footprint_ = {};
    framedWidth_.reset();
}

/// The camera moves only when the case's size changes substantially, so that the designer's own view is kept.
void ReportReplay::frameActors() {
    Bounds actors;
    for (const Actor& actor : editor_.preview().worldDef().scenario().actors) {
        actors.include(actor.position);
    }
    const double width = actors.empty() ? 3 : std::max(3.0, glm::length(actors.size()));
    if (!actors.empty() && (!framedWidth_ || std::abs(std::log(width / *framedWidth_)) > 0.2)) {
        framedWidth_ = width;
        const Vec3 target = width <= 3 ? Vec3(0, 1.15, 0.7) : actors.centre() + Vec3(0, 0.9, 0);
        editor_.camera().setViewpoint({.target = target, .yaw = -75, .pitch = 20, .distance = 0.5 + 1.4 * width});
    }
}

QString ReportReplay::lastOutcome() const {
    const Event* last = nullptr;
    bool defended = false; // The end of the parry or the roll is then no miss to report.
    for (const Event& event : editor_.preview().events()) {
        const auto* end = event.as<SwingEndEvent>();
        const bool isOutcome = isContact(event.kind()) || (end && end->outcome == SwingOutcome::Miss && !defended);
        defended = defended || event.kind() == EventKind::Parry || event.kind() == EventKind::Evade;
        last = isOutcome && event.t <= editor_.preview().time() ? &event : last;
    }
    return last ? tr("%1: %2").arg(io::toQt(last->actor), io::translated(last->reason.sentence)) : QString();
}

void ReportReplay::draw(render::RenderList& renderList) const {
    scene::drawPreview(renderList, editor_.preview(), editor_.overlays().without({scene::Overlay::Note}),
                       editor_.document());
    if (!factory_) {
        renderList.captions.push_back({.text = tr("Click any figure or finding below to replay the case behind it.")});
        return;
    }
    const double half = footprint_.cellSize * 0.45;
    for (const Vec2& cell : footprint_.cells) {
        const Vec3 centre(cell.x, 0.01, cell.y);
        renderList.scene.quad(centre + Vec3(-half, 0, -half), centre + Vec3(-half, 0, half),
                              centre + Vec3(half, 0, half), centre + Vec3(half, 0, -half),
                              render::faded(renderList.palette.blade, 0.45));
    }
    renderList.captions.push_back({.text = lastOutcome(), .heading = io::translated(caption_)});
}

} // namespace tiltyard::balance
