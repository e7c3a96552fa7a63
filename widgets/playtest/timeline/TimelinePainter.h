#pragma once

class QPainter;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

struct TimelineLayout;

/// Paints the ruler, a lane for each actor of the preview's scenario, and the playhead.
void paintTimeline(QPainter& painter, const TimelineLayout& layout, workspace::Editor& editor);

} // namespace tiltyard::playtest
