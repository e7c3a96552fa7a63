#pragma once

#include <functional>
#include <span>

namespace tiltyard::inline events {
struct Event;
} // namespace tiltyard::inline events

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Whether the preview shows the document's own scenario as it now is.
bool isPreviewingDocument(const scene::Preview& preview);

/// Pauses at an event and selects it, so that its reason is shown.
void goToEvent(workspace::Editor& editor, const Event& event);

/// The event after the selected one or else after `time`, or for a negative `direction` the one before. Footsteps and
/// changes of location are skipped. Null if there is none.
const Event* adjacentEvent(std::span<const Event> events, const Event* selected, double time, int direction);

/// Reruns the same inputs from the start with the current values, and returns to the same time, as `requestSeek` does.
void replayToNow(scene::Preview& preview, std::function<void()> arrived = {});

} // namespace tiltyard::playtest
