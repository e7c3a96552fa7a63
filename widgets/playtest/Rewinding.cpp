#include "widgets/playtest/Rewinding.h"

#include "core/sim/Recording.h"
#include "widgets/picture/Camera.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Aims the camera at a point, unless it is well inside the picture already.
void bringIntoView(CameraControl& control, const Vec3& point) {
    const Camera camera = control.camera();
    const std::optional<Vec2> pixel = camera.pixelOf(point);
    const Vec2 offCentre = pixel ? glm::abs(*pixel / camera.size - 0.5) : Vec2(1);
    if (std::max(offCentre.x, offCentre.y) > 0.45) {
        Viewpoint view = control.viewpoint();
        view.target = point;
        control.setViewpoint(view);
    }
}

} // namespace

bool playsTheDocument(const Preview& preview) {
    return !preview.rehearsing() && !preview.halted();
}

void goToEvent(Editor& editor, const Event& event) {
    // Seeking may add to the log that the event is in.
    const auto kept = std::make_unique<Event>(event);
    editor.preview().pause();
    editor.preview().seek(kept->t);
    const Body* body = editor.preview().world().find(kept->actor);
    if (const std::optional<Vec3> point = pointOf(*kept); point || body) {
        bringIntoView(editor.camera(), point ? *point : body->centreAt(kept->t));
    }
    editor.selectEvent(kept.get());
}

const Event* neighbouringEvent(std::span<const Event> events, const Event* selected, double time, int direction) {
    const auto count = std::ssize(events);
    auto at = selected && std::abs(selected->t - time) < timeSlack
                  ? std::ranges::find(events, *selected) - events.begin()
                  : count;
    if (at == count) {
        at = std::ranges::lower_bound(events, time, {}, &Event::t) - events.begin() - (direction > 0 ? 1 : 0);
    }
    for (at += direction; at >= 0 && at < count; at += direction) {
        if (events[at].kind() != EventKind::Footstep && events[at].kind() != EventKind::Location) {
            return &events[at];
        }
    }
    return nullptr;
}

void replayToNow(Preview& preview) {
    // Further than this many seconds ahead is left for playing to fill in.
    constexpr double lookAhead = 20;
    const double shown = preview.time();
    preview.restart(true);
    preview.seek(std::min(preview.duration(), shown + lookAhead));
    preview.seek(shown);
}

} // namespace tiltyard
