#include "widgets/attacks/ClipStrip.h"

#include "core/io/QtText.h"
#include "widgets/attacks/ClipMarks.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

QColor seeThrough(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

void paintRuler(QPainter& painter, const StripLayout& layout) {
    double step = 0.01;
    for (int i = 0; layout.xOf(step) - layout.xOf(0) < 55 && i < 30; ++i) {
        step *= i % 3 == 1 ? 2.5 : 2;
    }
    for (int i = 0; i * step <= layout.duration + 1e-9; ++i) {
        const double x = std::round(layout.xOf(i * step)) + 0.5;
        painter.setPen(theme().border);
        painter.drawLine(QLineF(x, layout.ruler.center().y(), x, layout.lane.bottom()));
        painter.setPen(theme().mutedText);
        if (x + 36 < layout.ruler.right()) {
            painter.drawText(QRectF(x + 4, layout.ruler.top(), 50, layout.ruler.height()), Qt::AlignVCenter,
                             ClipStrip::tr("%1 s").arg(numberText(i * step, 2)));
        }
    }
}

/// A line through the lane with a grip on it, and words beside it on the side that has room.
void paintMarker(QPainter& painter, const StripLayout& layout, double time, const QColor& colour,
                 const QString& words = {}) {
    const double x = layout.xOf(std::min(time, layout.duration));
    painter.setPen(QPen(colour, 1.5));
    painter.drawLine(QLineF(x, layout.lane.top(), x, layout.lane.bottom()));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(x - 2, layout.lane.center().y() - 7, 4, 14), 2, 2);
    const double width = painter.fontMetrics().horizontalAdvance(words);
    const double left = x + 6 + width < layout.lane.right() ? x + 6 : x - 6 - width;
    painter.setPen(theme().text);
    painter.drawText(QRectF(left, layout.lane.top(), width + 2, layout.lane.height() - 2), Qt::AlignBottom, words);
}

} // namespace

void ClipStrip::paint(QPainter& painter, const StripLayout& layout, std::optional<double> playhead) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(layout.lane, theme().field);
    if (duration <= 0) {
        painter.setPen(theme().mutedText);
        const QString words = attack || guard ? tr("This character lacks the clip, or it has no length.")
                                              : tr("Choose a cell, an attack or a clip to see its timeline.");
        painter.drawText(layout.lane, Qt::AlignCenter, words);
        return;
    }
    paintRuler(painter, layout);
    paintSpeeds(painter, layout);
    if (attack) {
        paintAttack(painter, layout);
    } else if (guard) {
        paintMarker(painter, layout, guard->hold, theme().seriesColour(1),
                    tr("holds at %1 s").arg(numberText(guard->hold, 2)));
    }
    if (playhead) {
        const double x = layout.xOf(std::min(*playhead, duration));
        painter.setPen(QPen(theme().text, 1));
        painter.setBrush(theme().text);
        painter.drawLine(QLineF(x, layout.ruler.center().y(), x, layout.lane.bottom()));
        const double y = layout.ruler.bottom();
        painter.drawPolygon(QPolygonF{{x - 4, y - 8}, {x + 4, y - 8}, {x, y - 2}});
    }
}

void ClipStrip::paintSpeeds(QPainter& painter, const StripLayout& layout) const {
    const double top = std::max({speed.boundingRect().bottom(), leftSpeed.boundingRect().bottom(), 0.1});
    const QTransform onLane(layout.lane.width() / duration, 0, 0, (4 - layout.lane.height()) / top, layout.lane.left(),
                            layout.lane.bottom());
    const QColor ink = theme().seriesColour(0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(seeThrough(ink, 0.2F));
    painter.drawPolygon(onLane.map(speed) << layout.lane.bottomRight() << layout.lane.bottomLeft());
    painter.setPen(QPen(ink, 1.5));
    painter.drawPolyline(onLane.map(speed));
    painter.setPen(QPen(theme().seriesColour(2), 1.5, Qt::DashLine));
    painter.drawPolyline(onLane.map(leftSpeed));
    painter.setPen(theme().mutedText);
    const QString words =
        leftSpeed.empty() ? tr("Tip speed, up to %1 m/s") : tr("Tip speed, up to %1 m/s (left hand dashed)");
    painter.drawText(layout.lane.adjusted(0, 2, -10, 0), Qt::AlignTop | Qt::AlignRight,
                     words.arg(numberText(top, top < 10 ? 1 : 0)));
}

void ClipStrip::paintAttack(QPainter& painter, const StripLayout& layout) const {
    const auto span = [&](double from, double to) {
        return QRectF(QPointF(layout.xOf(from), layout.lane.top()), QPointF(layout.xOf(to), layout.lane.bottom())) &
               layout.lane;
    };
    const double trimTo = attack->trimTo.value_or(duration);
    for (const QRectF& unused : {span(0, attack->trimFrom), span(trimTo, duration)}) {
        painter.fillRect(unused, seeThrough(theme().panel, 0.7F));
        painter.fillRect(unused, QBrush(theme().border, Qt::BDiagPattern));
    }
    paintMarker(painter, layout, attack->trimFrom, theme().faintText);
    paintMarker(painter, layout, trimTo, theme().faintText);
    if (attack->cancelFrom) {
        paintMarker(painter, layout, *attack->cancelFrom, theme().seriesColour(5), tr("cancel"));
    }
    const QColor ink = theme().seriesColour(1);
    for (const Window& window : windowsShown(*attack, duration)) {
        const QRectF area = span(window.from, window.to);
        painter.fillRect(area, seeThrough(ink, 0.22F));
        paintMarker(painter, layout, window.from, ink);
        paintMarker(painter, layout, window.to, ink);
        const QString times = tr("%1–%2 s").arg(numberText(window.from, 2), numberText(window.to, 2));
        const QString words =
            window.hand == Hand::Right ? times : tr("%1, %2").arg(translated(labelOf(window.hand)), times);
        painter.setPen(theme().text);
        painter.drawText(area.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(area.width()) - 4));
    }
}

} // namespace tiltyard
