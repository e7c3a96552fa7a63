#include "widgets/playtest/Navigation.h"

#include "core/sim/Recording.h"
#include "widgets/render/Camera.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Misses.h"

#include <algorithm>

namespace tiltyard::playtest {
namespace {

/// Aims the camera at a point, unless it is already well inside the view.
void bringIntoView(tools::CameraControl& control, const Vec3& point) {
    const render::Camera camera = control.camera();
    const std::optional<Vec2> pixel = camera.pixelOf(point);
    const Vec2 offCentre = pixel ? glm::abs(*pixel / camera.size - 0.5) : Vec2(1);
    if (std::max(offCentre.x, offCentre.y) > 0.45) {
        tools::Viewpoint view = control.viewpoint();
        view.target = point;
        control.setViewpoint(view);
    }
}

} // namespace

bool isPreviewingDocument(const scene::Preview& preview) {
    return !preview.hasPreviewScenario() && !preview.halted();
}

void goToEvent(workspace::Editor& editor, const Event& event) {
    // Seeking may add to the log that the event is in.
    const auto copy = std::make_shared<const Event>(event);
    editor.preview().pause();
    editor.preview().requestSeek(workspace::momentOf(*copy), [&editor, copy] {
        const sim::Body* body = editor.preview().world().find(copy->actor);
        if (const std::optional<Vec3> point = pointOf(*copy); point || body) {
            bringIntoView(editor.camera(), point ? *point : body->centreAt(editor.preview().time()));
        }
        editor.selectEvent(copy.get());
    });
}

const Event* adjacentEvent(std::span<const Event> events, const Event* selected, double time, int direction) {
    const auto count = std::ssize(events);
    auto at = selected && std::abs(workspace::momentOf(*selected) - time) < sim::tickTolerance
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

void replayToNow(scene::Preview& preview, std::function<void()> arrived) {
    // Further than this many seconds ahead is left for playing to fill in.
    constexpr double lookAhead = 20;
    const double shown = preview.destination();
    preview.restart(true);
    preview.requestSeek(shown, std::move(arrived), std::min(preview.duration(), shown + lookAhead));
}

} // namespace tiltyard::playtest
