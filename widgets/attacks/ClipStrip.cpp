#include "widgets/attacks/ClipStrip.h"

#include "core/io/QtText.h"
#include "widgets/attacks/ClipMarkers.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {
namespace {

QColor withOpacity(QColor colour, float alpha) {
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
        painter.setPen(controls::theme().border);
        painter.drawLine(QLineF(x, layout.ruler.center().y(), x, layout.lane.bottom()));
        painter.setPen(controls::theme().mutedText);
        if (x + 36 < layout.ruler.right()) {
            painter.drawText(QRectF(x + 4, layout.ruler.top(), 50, layout.ruler.height()), Qt::AlignVCenter,
                             ClipStrip::tr("%1 s").arg(controls::numberText(i * step, 2)));
        }
    }
}

/// A line through the lane with a drag handle, and text on the side where it fits.
void paintMarker(QPainter& painter, const StripLayout& layout, double time, const QColor& colour,
                 const QString& text = {}) {
    const double x = layout.xOf(std::min(time, layout.duration));
    painter.setPen(QPen(colour, 1.5));
    painter.drawLine(QLineF(x, layout.lane.top(), x, layout.lane.bottom()));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(x - 2, layout.lane.center().y() - 7, 4, 14), 2, 2);
    const double width = painter.fontMetrics().horizontalAdvance(text);
    const double left = x + 6 + width < layout.lane.right() ? x + 6 : x - 6 - width;
    painter.setPen(controls::theme().text);
    painter.drawText(QRectF(left, layout.lane.top(), width + 2, layout.lane.height() - 2), Qt::AlignBottom, text);
}

} // namespace

void ClipStrip::paint(QPainter& painter, const StripLayout& layout, std::optional<double> playhead) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(layout.lane, controls::theme().field);
    if (duration <= 0) {
        painter.setPen(controls::theme().mutedText);
        const QString text = attack || guard ? tr("This character lacks the clip, or it has no length.")
                                             : tr("Choose a cell, an attack or a clip to see its timeline.");
        painter.drawText(layout.lane, Qt::AlignCenter, text);
        return;
    }
    paintRuler(painter, layout);
    paintSpeeds(painter, layout);
    if (attack) {
        paintAttack(painter, layout);
    } else if (guard) {
        paintMarker(painter, layout, guard->hold, controls::theme().seriesColour(1),
                    tr("holds at %1 s").arg(controls::numberText(guard->hold, 2)));
    }
    if (playhead) {
        const double x = layout.xOf(std::min(*playhead, duration));
        painter.setPen(QPen(controls::theme().text, 1));
        painter.setBrush(controls::theme().text);
        painter.drawLine(QLineF(x, layout.ruler.center().y(), x, layout.lane.bottom()));
        const double y = layout.ruler.bottom();
        painter.drawPolygon(QPolygonF{{x - 4, y - 8}, {x + 4, y - 8}, {x, y - 2}});
    }
}

void ClipStrip::paintSpeeds(QPainter& painter, const StripLayout& layout) const {
    const double top = std::max({speed.boundingRect().bottom(), leftSpeed.boundingRect().bottom(), 0.1});
    const QTransform toLane(layout.lane.width() / duration, 0, 0, (4 - layout.lane.height()) / top, layout.lane.left(),
                            layout.lane.bottom());
    const QColor tint = controls::theme().seriesColour(0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(tint, 0.2F));
    painter.drawPolygon(toLane.map(speed) << layout.lane.bottomRight() << layout.lane.bottomLeft());
    painter.setPen(QPen(tint, 1.5));
    painter.drawPolyline(toLane.map(speed));
    painter.setPen(QPen(controls::theme().seriesColour(2), 1.5, Qt::DashLine));
    painter.drawPolyline(toLane.map(leftSpeed));
    painter.setPen(controls::theme().mutedText);
    const QString text =
        leftSpeed.empty() ? tr("Tip speed, up to %1 m/s") : tr("Tip speed, up to %1 m/s (left hand dashed)");
    painter.drawText(layout.lane.adjusted(0, 2, -10, 0), Qt::AlignTop | Qt::AlignRight,
                     text.arg(controls::numberText(top, top < 10 ? 1 : 0)));
}

void ClipStrip::paintAttack(QPainter& painter, const StripLayout& layout) const {
    const auto span = [&](double from, double to) {
        return QRectF(QPointF(layout.xOf(from), layout.lane.top()), QPointF(layout.xOf(to), layout.lane.bottom())) &
               layout.lane;
    };
    const double trimTo = attack->trimTo.value_or(duration);
    for (const QRectF& unused : {span(0, attack->trimFrom), span(trimTo, duration)}) {
        painter.fillRect(unused, withOpacity(controls::theme().panel, 0.7F));
        painter.fillRect(unused, QBrush(controls::theme().border, Qt::BDiagPattern));
    }
    paintMarker(painter, layout, attack->trimFrom, controls::theme().faintText);
    paintMarker(painter, layout, trimTo, controls::theme().faintText);
    if (attack->cancelFrom) {
        paintMarker(painter, layout, *attack->cancelFrom, controls::theme().seriesColour(5), tr("cancel"));
    }
    const QColor tint = controls::theme().seriesColour(1);
    for (const HitWindow& window : effectiveWindows(*attack, duration)) {
        const QRectF area = span(window.from, window.to);
        painter.fillRect(area, withOpacity(tint, 0.22F));
        paintMarker(painter, layout, window.from, tint);
        paintMarker(painter, layout, window.to, tint);
        const QString times =
            tr("%1–%2 s").arg(controls::numberText(window.from, 2), controls::numberText(window.to, 2));
        const QString text =
            window.hand == Hand::Right ? times : tr("%1, %2").arg(io::translated(labelOf(window.hand)), times);
        painter.setPen(controls::theme().text);
        painter.drawText(area.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width()) - 4));
    }
}

} // namespace tiltyard::attacks
