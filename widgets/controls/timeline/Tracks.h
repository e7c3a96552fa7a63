#pragma once

#include <QPolygonF>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

// What a timeline shows, as plain data. Times are seconds, and colours are indices into the theme's series.
namespace tiltyard::controls {

/// A stretch of time, or without an end a marker. Its ends can be dragged.
struct TrackItem {
    double from = 0;
    std::optional<double> to;
    QString text;        ///< Shown before its times.
    bool movable = true; ///< Whether it can be dragged as a whole.
};

struct TrackCurve {
    QPolygonF points; ///< Times, and values from 0 to 1.
    std::size_t colour = 0;
    bool dashed = false;
};

/// Items that overlap go in rows of their own. A track with curves takes more of the spare height.
struct Track {
    QString title;
    QString hint; ///< Shown while it has no items.
    std::size_t colour = 0;
    std::vector<TrackItem> items;
    std::vector<TrackCurve> curves;
};

struct TimelineContent {
    double duration = 0;
    double frameRate = 30; ///< The clip's own.
    double playsFrom = 0;  ///< What lies outside these two is dimmed.
    double playsTo = 0;
    bool editable = true;
    std::vector<Track> tracks;
    QString placeholder; ///< Shown in place of everything while there are no tracks.
};

/// A part of an item that can be dragged. A marker has only a start.
struct TrackHandle {
    enum class Part : std::uint8_t { Start, End, Whole };

    std::size_t track = 0;
    std::size_t item = 0;
    Part part = Part::Start;

    bool operator==(const TrackHandle&) const = default;
};

} // namespace tiltyard::controls
