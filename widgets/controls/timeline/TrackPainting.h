#pragma once

#include "widgets/controls/timeline/TimeFormat.h"
#include "widgets/controls/timeline/TrackLayout.h"

class QPainter;

namespace tiltyard::controls {

/// Paints a whole timeline. `highlighted` is the grip under the pointer.
void paintTracks(QPainter& painter, const TimelineContent& content, const TrackLayout& layout, const TimeFormat& format,
                 double playhead, const std::optional<TrackHandle>& highlighted);

} // namespace tiltyard::controls
