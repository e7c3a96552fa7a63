#pragma once

#include "widgets/controls/timeline/Tracks.h"

#include <QRectF>

namespace tiltyard::controls {

/// Where a timeline's parts lie: the ruler at the top, the titles at the left, and the tracks, which share the height.
class TrackLayout {
public:
    /// At a `zoom` of 1 the duration fills the width. `content` must outlive the layout.
    TrackLayout(const TimelineContent& content, const QSizeF& size, double lineHeight, double zoom,
                const QPointF& scroll);

    QRectF ruler() const { return {lanes_.left(), 0, lanes_.width(), lanes_.top()}; }

    /// The visible part of all tracks, without their titles.
    QRectF lanes() const { return lanes_; }
    QRectF lane(std::size_t track) const { return tracks_[track].lane; }

    /// Of no width for a marker.
    QRectF itemArea(std::size_t track, std::size_t item) const;

    double pixelsPerSecond() const { return pixelsPerSecond_; }
    double xOf(double time) const { return origin_ + time * pixelsPerSecond_; }
    double timeAt(double x) const { return (x - origin_) / pixelsPerSecond_; }

    /// How far it can be scrolled.
    QSizeF overflow() const { return overflow_; }

    std::optional<std::size_t> trackAt(const QPointF& point) const;

    /// The nearest end within a few pixels, or else the item under the point.
    std::optional<TrackHandle> gripAt(const QPointF& point) const;

private:
    struct PlacedTrack {
        QRectF lane;
        std::vector<int> rowOfItem;
        int rows = 1;
    };

    const TimelineContent& content_;
    QRectF lanes_;
    double origin_ = 0;
    double pixelsPerSecond_ = 1;
    QSizeF overflow_;
    std::vector<PlacedTrack> tracks_;
};

} // namespace tiltyard::controls
