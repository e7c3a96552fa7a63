#include "widgets/controls/timeline/TrackPainting.h"

#include "widgets/controls/Theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tiltyard::controls {
namespace {

QColor translucent(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const TimelineContent& content, const TrackLayout& layout, const TimeFormat& format)
        : painter_(painter), content_(content), layout_(layout), format_(format), lanes_(layout.lanes()) {}

    void paintTitles() {
        painter_.setClipRect(QRectF(0, lanes_.top(), lanes_.right(), lanes_.height()));
        for (std::size_t i = 0; i < content_.tracks.size(); ++i) {
            const QRectF lane = layout_.lane(i);
            painter_.fillRect(lane, theme().field);
            painter_.fillRect(QRectF(0, lane.top(), lane.right(), 1), theme().border);
            painter_.fillRect(QRectF(6, lane.top() + 5, 3, lane.height() - 9),
                              theme().seriesColour(content_.tracks[i].colour));
            painter_.setPen(theme().text);
            drawElided(QRectF(15, lane.top(), lane.left() - 19, lane.height()), content_.tracks[i].title);
        }
        painter_.setClipRect(lanes_.united(layout_.ruler()));
    }

    void paintRuler() {
        const QRectF ruler = layout_.ruler();
        if (layout_.pixelsPerSecond() / format_.frameRate >= 5) {
            forEachStep(1 / format_.frameRate, [&](double /*time*/, double x) {
                painter_.fillRect(QRectF(x, ruler.bottom() - 4, 1, 4), theme().faintText);
                painter_.fillRect(QRectF(x, lanes_.top(), 1, lanes_.height()), translucent(theme().border, 0.35F));
            });
        }
        const double labelWidth =
            painter_.fontMetrics().horizontalAdvance(format_.unit == TimeUnit::Frames ? "0000" : "00.000") + 10;
        painter_.setPen(theme().mutedText);
        forEachStep(format_.roundStep(labelWidth / layout_.pixelsPerSecond()), [&](double time, double x) {
            painter_.fillRect(QRectF(x, ruler.top() + 6, 1, ruler.height() - 6), theme().faintText);
            painter_.fillRect(QRectF(x, lanes_.top(), 1, lanes_.height()), theme().border);
            const QString text = format_.number(time);
            if (x + 4 + painter_.fontMetrics().horizontalAdvance(text) < ruler.right()) {
                painter_.drawText(QRectF(x + 4, ruler.top(), labelWidth, ruler.height() - 3), Qt::AlignVCenter, text);
            }
        });
        painter_.setClipRect(lanes_);
    }

    void paintCurves(std::size_t track) {
        const QRectF lane = layout_.lane(track);
        const QTransform toLane(layout_.pixelsPerSecond(), 0, 0, 5 - lane.height(), layout_.xOf(0), lane.bottom() - 1);
        for (const TrackCurve& curve : content_.tracks[track].curves) {
            const QPolygonF line = toLane.map(curve.points);
            const QColor colour = theme().seriesColour(curve.colour);
            if (!curve.dashed && !line.empty()) {
                painter_.setPen(Qt::NoPen);
                painter_.setBrush(translucent(colour, 0.2F));
                painter_.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), lane.bottom())
                                                     << QPointF(line.front().x(), lane.bottom()));
            }
            painter_.setPen(QPen(colour, 1.5, curve.dashed ? Qt::DashLine : Qt::SolidLine));
            painter_.drawPolyline(line);
        }
    }

    void paintUnplayed() {
        for (const auto& [from, to] : {std::pair(lanes_.left(), layout_.xOf(content_.playsFrom)),
                                       std::pair(layout_.xOf(content_.playsTo), lanes_.right())}) {
            painter_.fillRect(QRectF(from, lanes_.top(), std::max(0.0, to - from), lanes_.height()),
                              translucent(theme().panel, 0.75F));
        }
    }

    void paintItems(std::size_t track, const std::optional<TrackHandle>& highlighted) {
        const Track& shown = content_.tracks[track];
        if (shown.items.empty()) {
            const QRectF lane = layout_.lane(track);
            painter_.setPen(theme().mutedText);
            drawElided(QRectF(lane.left() + 16, lane.top(), lane.width() - 32,
                              std::min(lane.height(), shown.curves.empty() ? 999.0 : 22.0)),
                       shown.hint, shown.curves.empty() ? Qt::AlignLeft : Qt::AlignRight);
        }
        for (std::size_t i = 0; i < shown.items.size(); ++i) {
            const bool isHighlighted = highlighted && highlighted->track == track && highlighted->item == i;
            paintItem(track, i, isHighlighted ? std::optional(highlighted->part) : std::nullopt);
        }
    }

    void paintPlayhead(double time) {
        painter_.setClipRect(lanes_.united(layout_.ruler()));
        const double x = std::round(layout_.xOf(time)) + 0.5;
        const double y = lanes_.top();
        painter_.setPen(QPen(theme().text, 1));
        painter_.setBrush(theme().text);
        painter_.drawLine(QLineF(x, y - 2, x, lanes_.bottom()));
        painter_.drawPolygon(QPolygonF{{x - 4, y - 6}, {x + 4, y - 6}, {x, y - 1}});
    }

private:
    template <class Visit>
    void forEachStep(double step, const Visit& visit) const {
        const double last = std::min(content_.duration + 1e-4, layout_.timeAt(lanes_.right()));
        for (auto i = static_cast<int>(std::max(0.0, layout_.timeAt(lanes_.left()) / step)); i * step <= last; ++i) {
            visit(i * step, std::round(layout_.xOf(i * step)));
        }
    }

    void drawElided(const QRectF& area, const QString& text, Qt::Alignment alignment = Qt::AlignLeft) {
        painter_.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                          painter_.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
    }

    void paintItem(std::size_t track, std::size_t index, std::optional<TrackHandle::Part> highlighted) {
        const TrackItem& item = content_.tracks[track].items[index];
        const QColor colour = theme().seriesColour(content_.tracks[track].colour);
        const QRectF area = layout_.itemArea(track, index);
        const auto gripColour = [&](TrackHandle::Part part) { return highlighted == part ? theme().text : colour; };
        painter_.setPen(Qt::NoPen);
        if (item.to) {
            painter_.setBrush(blended(theme().field, colour, highlighted == TrackHandle::Part::Whole ? 0.45 : 0.3));
            painter_.drawRoundedRect(area, 3, 3);
            painter_.setBrush(gripColour(TrackHandle::Part::Start));
            painter_.drawRoundedRect(QRectF(area.left(), area.top(), 3, area.height()), 1.5, 1.5);
            painter_.setBrush(gripColour(TrackHandle::Part::End));
            painter_.drawRoundedRect(QRectF(area.right() - 3, area.top(), 3, area.height()), 1.5, 1.5);
        } else {
            painter_.setBrush(gripColour(TrackHandle::Part::Start));
            painter_.drawPolygon(QPolygonF{{-6, 0}, {0, -7}, {6, 0}, {0, 7}}.translated(area.center()));
        }
        const QString times = item.to ? format_.text(item.from, *item.to) : format_.text(item.from);
        const QString text = item.text.isEmpty() ? times : item.text + QStringLiteral(" · ") + times;
        painter_.setPen(theme().text);
        drawElided(textArea(track, index, painter_.fontMetrics().horizontalAdvance(text) + 2), text);
    }

    /// Inside the item if the text fits, and else in the larger gap beside it.
    QRectF textArea(std::size_t track, std::size_t index, double width) const {
        const QRectF area = layout_.itemArea(track, index);
        double left = lanes_.left();
        double right = lanes_.right();
        bool isFirstInRow = true;
        for (std::size_t i = 0; i < content_.tracks[track].items.size(); ++i) {
            const QRectF other = layout_.itemArea(track, i);
            if (i != index && other.top() == area.top()) {
                right = other.left() >= area.right() ? std::min(right, other.left()) : right;
                isFirstInRow = isFirstInRow && other.left() >= area.right();
            }
        }
        const auto between = [&area](double from, double to) {
            return QRectF(from + 8, area.top(), std::max(0.0, to - from - 14), area.height());
        };
        const QRectF inside = between(std::max(left, area.left()), std::min(lanes_.right(), area.right()));
        const QRectF after = between(area.right(), right);
        // The gap before an item belongs to the text of the one before it.
        left = isFirstInRow ? std::max(left, area.left() - width - 18) : area.left();
        const QRectF before = between(left, area.left() - 2);
        return std::max({inside, after, before}, [width](const QRectF& a, const QRectF& b) {
            return std::min(a.width(), width) < std::min(b.width(), width);
        });
    }

    QPainter& painter_;
    const TimelineContent& content_;
    const TrackLayout& layout_;
    const TimeFormat& format_;
    QRectF lanes_;
};

} // namespace

void paintTracks(QPainter& painter, const TimelineContent& content, const TrackLayout& layout, const TimeFormat& format,
                 double playhead, const std::optional<TrackHandle>& highlighted) {
    painter.save();
    TrackPainter tracks(painter, content, layout, format);
    tracks.paintTitles();
    tracks.paintRuler();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < content.tracks.size(); ++i) {
        tracks.paintCurves(i);
    }
    tracks.paintUnplayed();
    for (std::size_t i = 0; i < content.tracks.size(); ++i) {
        tracks.paintItems(i, highlighted);
    }
    tracks.paintPlayhead(playhead);
    painter.restore();
}

} // namespace tiltyard::controls
