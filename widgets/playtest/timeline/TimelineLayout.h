#pragma once

#include "core/events/Event.h"
#include "core/model/Scenario.h"

#include <QRectF>

#include <span>

namespace tiltyard::playtest {

/// Where things are on the timeline, in pixels. A lane has its script steps in its upper half and its events below.
struct TimelineLayout {
    static constexpr double namesWidth = 120;
    static constexpr double margin = 12;
    static constexpr double rulerHeight = 22;
    static constexpr double laneHeight = 36;

    QSizeF size;
    double from = 0; ///< The seconds at the two ends of the lanes.
    double to = 1;
    double scrolled = 0;

    double lanesWidth() const { return std::max(1.0, size.width() - namesWidth - 2 * margin); }
    double secondsPerPixel() const { return (to - from) / lanesWidth(); }
    double xOf(double t) const { return namesWidth + margin + (t - from) / secondsPerPixel(); }
    double timeAt(double x) const { return from + (x - namesWidth - margin) * secondsPerPixel(); }

    QRectF lane(std::size_t index) const {
        return {0, rulerHeight + static_cast<double>(index) * laneHeight - scrolled, size.width(), laneHeight};
    }
    QPointF stepAt(std::size_t index, double t) const { return {xOf(t), lane(index).top() + 9}; }
    QPointF eventAt(std::size_t index, double t) const { return {xOf(t), lane(index).top() + 26}; }

    /// May be past the last actor.
    std::optional<std::size_t> laneAt(double y) const;

    /// The round number of seconds between two labels of the ruler.
    double rulerSpacing() const;
};

/// A swing from its start to its end.
struct SwingSpan {
    const Event* start = nullptr;
    const Event* end = nullptr; ///< Null while the swing is in progress.
};

/// The actor whose lane an event is on: a launcher's projectiles are on the launcher's.
std::string_view laneNameOf(const Event& event, const Scenario& scenario);

/// The events of a log that fall between two times.
std::span<const Event> eventsBetween(std::span<const Event> events, double from, double to);

/// The swings that overlap the interval between two times.
std::vector<SwingSpan> swingsBetween(std::span<const Event> events, double from, double to);

} // namespace tiltyard::playtest
