#pragma once

#include <span>

namespace tiltyard {

class Editor;
class Preview;
struct Event;

/// Whether the preview shows the document's own scenario as it now is.
bool playsTheDocument(const Preview& preview);

/// Pauses at an event and selects it, so that its reason is shown.
void goToEvent(Editor& editor, const Event& event);

/// The event after the selected one or else after the moment shown, or for a negative `direction` the one before.
/// Footsteps and changes of location are passed over. Null if there is none.
const Event* neighbouringEvent(std::span<const Event> events, const Event* selected, double time, int direction);

/// Runs the same inputs again from the start with today's values, as far as it had got, and shows the same moment.
void replayToNow(Preview& preview);

} // namespace tiltyard
