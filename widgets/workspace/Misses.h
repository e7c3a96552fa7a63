#pragma once

class QPushButton;

namespace tiltyard::inline events {
struct Event;
} // namespace tiltyard::inline events

namespace tiltyard::workspace {

class Editor;

/// The time that shows an event best: its own or, for a swing that missed, that of its nearest pass.
double momentOf(const Event& event);

/// Whether the event is a miss by one of the project's attacks. It may be null.
bool canMakeItHit(Editor& editor, const Event* event);

/// Searches in the background for the smallest change of aim that lands the miss. If there is one, it makes that an
/// undo step and replays up to the hit. The status bar says what came of it.
void makeItHit(Editor& editor, const Event& miss);

/// A button that does so for the selected event, and shows only while that is such a miss.
QPushButton* makeItHitButton(Editor& editor);

} // namespace tiltyard::workspace
