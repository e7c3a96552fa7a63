#include "widgets/controls/timeline/TrackLayout.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::controls {
namespace {

constexpr double lanePadding = 10;

/// The first row in which each item overlaps no earlier one.
std::vector<int> packRows(const std::vector<TrackItem>& items) {
    std::vector<int> rows;
    for (const TrackItem& item : items) {
        const auto isTaken = [&](int row) {
            for (std::size_t i = 0; i < rows.size(); ++i) {
                if (rows[i] == row && items[i].from < item.to.value_or(item.from) &&
                    item.from < items[i].to.value_or(items[i].from)) {
                    return true;
                }
            }
            return false;
        };
        int row = 0;
        while (isTaken(row)) {
            ++row;
        }
        rows.push_back(row);
    }
    return rows;
}

} // namespace

TrackLayout::TrackLayout(const TimelineContent& content, const QSizeF& size, double lineHeight, double zoom,
                         const QPointF& scroll)
    : content_(content),
      lanes_(QPointF(std::round(8 * lineHeight), lineHeight + 9), QPointF(size.width(), size.height())),
      origin_(lanes_.left() + lanePadding - scroll.x()) {
    const double width = std::max(lanes_.width() - 2 * lanePadding, 1.0);
    pixelsPerSecond_ = width * zoom / std::max(content.duration, 1e-3);

    const double rowHeight = lineHeight + 5;
    const auto shareOf = [](const Track& track) { return track.curves.empty() ? 1.0 : 5.0; };
    double spare = lanes_.height();
    double shares = 0;
    for (const Track& track : content.tracks) {
        PlacedTrack& placed = tracks_.emplace_back();
        placed.rowOfItem = packRows(track.items);
        placed.rows = track.items.empty() ? 1 : std::ranges::max(placed.rowOfItem) + 1;
        spare -= placed.rows * rowHeight;
        shares += shareOf(track);
    }
    overflow_ = {width * (zoom - 1), std::max(0.0, -spare)};
    double top = lanes_.top() - scroll.y();
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
        const double bottom =
            top + tracks_[i].rows * rowHeight + std::max(0.0, spare) * shareOf(content.tracks[i]) / shares;
        tracks_[i].lane = QRectF(QPointF(lanes_.left(), std::round(top)), QPointF(lanes_.right(), std::round(bottom)));
        top = bottom;
    }
}

QRectF TrackLayout::itemArea(std::size_t track, std::size_t item) const {
    const PlacedTrack& placed = tracks_[track];
    const TrackItem& shown = content_.tracks[track].items[item];
    const double height = placed.lane.height() / placed.rows;
    const double top = placed.lane.top() + placed.rowOfItem[item] * height;
    // An item that runs past the end stays within reach.
    const auto x = [this](double time) { return xOf(std::min(time, content_.duration)); };
    return {QPointF(x(shown.from), top + 2), QPointF(x(shown.to.value_or(shown.from)), top + height - 2)};
}

std::optional<std::size_t> TrackLayout::trackAt(const QPointF& point) const {
    for (std::size_t i = 0; i < tracks_.size() && lanes_.contains(point); ++i) {
        if (point.y() < tracks_[i].lane.bottom()) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<TrackHandle> TrackLayout::gripAt(const QPointF& point) const {
    const std::optional<std::size_t> track = trackAt(point);
    if (!track || !content_.editable) {
        return std::nullopt;
    }
    std::optional<TrackHandle> end;
    std::optional<TrackHandle> whole;
    double nearest = 6;
    for (std::size_t i = 0; i < content_.tracks[*track].items.size(); ++i) {
        const TrackItem& item = content_.tracks[*track].items[i];
        const QRectF area = itemArea(*track, i);
        if (point.y() < area.top() - 2 || point.y() > area.bottom() + 2) {
            continue;
        }
        const bool inside = area.left() <= point.x() && point.x() <= area.right();
        const bool atEnd = item.to && point.x() > area.center().x();
        // Of two ends that touch, the one whose item is under the point wins. A short item keeps a middle to drag.
        const double distance = std::abs(point.x() - (atEnd ? area.right() : area.left())) - (inside ? 0.5 : 0);
        if (distance < nearest && (!inside || !item.movable || distance < area.width() / 4)) {
            nearest = distance;
            end = {*track, i, atEnd ? TrackHandle::Part::End : TrackHandle::Part::Start};
        } else if (inside && item.movable) {
            whole = {*track, i, TrackHandle::Part::Whole};
        }
    }
    return end ? end : whole;
}

} // namespace tiltyard::controls
