#pragma once

class QPainter;

namespace tiltyard {

class Editor;
struct TimelineLayout;

/// Paints the ruler, a lane for each actor of the preview's scenario, and the playhead.
void paintTimeline(QPainter& painter, const TimelineLayout& layout, Editor& editor);

} // namespace tiltyard
