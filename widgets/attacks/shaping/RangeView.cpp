#include "widgets/attacks/shaping/RangeView.h"

#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::attacks {
namespace {

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

/// A body seen from the side, with its axis `distance` ahead.
void paintUpright(QPainter& painter, const QTransform& toPixels, const previews::TargetSize& size, double distance) {
    const QRectF box = toPixels.mapRect(QRectF(distance - size.radius, 0, 2 * size.radius, size.height));
    painter.drawRoundedRect(box, box.width() / 2, box.width() / 2);
}

} // namespace

RangeView::RangeView(Projection projection, QWidget* parent) : QWidget(parent), projection_(projection) {
    const bool side = projection == Projection::Side;
    setObjectName(side ? "attacks.sideRange" : "attacks.planRange");
    setAccessibleName(side ? tr("Range from the side") : tr("Range from above"));
    setToolTip(side ? tr("Each target stands at the farthest distance at which it is hit, straight ahead. Its bar "
                         "runs from the nearest. A dashed one is missed at every distance.")
                    : tr("Where the middle of each target can stand and be hit."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RangeView::setRange(const previews::StrikeRange& range, const previews::TargetSize& fighter) {
    range_ = range;
    fighter_ = fighter;
    update();
}

QColor RangeView::colourOfTarget(std::size_t index) {
    constexpr std::array<std::size_t, 4> series{4, 2, 0, 5};
    return controls::theme().seriesColour(series[index % series.size()]);
}

QPointF RangeView::project(const Vec3& point) const {
    return {point.z, projection_ == Projection::Side ? point.y : point.x};
}

/// In steps of half a metre, so that the scale keeps still through most of a drag.
QRectF RangeView::extent() const {
    Bounds bounds = Bounds::between({-1, 0, -fighter_.radius}, {1, fighter_.height, 1});
    for (const Capsule& trace : range_.stroke) {
        bounds.include(trace.bounds());
    }
    for (const previews::TargetRange& target : range_.targets) {
        bounds.include(Vec3(0, target.size.height, target.ahead() ? target.ahead()->farthest + target.size.radius : 0));
        for (int i = 0; projection_ == Projection::Plan && i < previews::TargetRange::bearings; ++i) {
            if (const auto& hit = target.byBearing[static_cast<std::size_t>(i)]) {
                bounds.include(facing(previews::TargetRange::yawOfBearing(i)) * hit->farthest);
            }
        }
    }
    const Vec3 low = glm::floor(bounds.low * 2.0) / 2.0;
    return {project({low.x, 0, low.z}), project(glm::ceil(bounds.high * 2.0) / 2.0)};
}

void RangeView::paintEvent(QPaintEvent* /*event*/) {
    const controls::Theme& theme = controls::theme();
    const bool side = projection_ == Projection::Side;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.field);
    if (!range_.stroke.empty()) {
        const QRectF metres = extent();
        const QRectF area = QRectF(rect()).adjusted(6, 6, -6, -fontMetrics().height() - 4);
        const double scale = std::max(1e-3, std::min(area.width() / metres.width(), area.height() / metres.height()));
        QTransform toPixels;
        toPixels.translate(area.center().x(), side ? area.bottom() : area.center().y()).scale(scale, -scale);
        toPixels.translate(-metres.center().x(), side ? 0 : -metres.center().y());
        paintGrid(painter, toPixels);

        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.mutedText, 0.45));
        if (side) {
            paintUpright(painter, toPixels, fighter_, 0);
            paintSideTargets(painter, toPixels);
        } else {
            painter.drawEllipse(toPixels.map(QPointF()), fighter_.radius * scale, fighter_.radius * scale);
            paintPlanTargets(painter, toPixels);
        }
        painter.setPen(QPen(withAlpha(theme.seriesColour(1), side ? 0.5 : 0.35), 1));
        for (const Capsule& trace : range_.stroke) {
            painter.drawLine(toPixels.map(project(trace.axis.from)), toPixels.map(project(trace.axis.to)));
        }
    }
    painter.setPen(theme.mutedText);
    painter.drawText(rect().adjusted(6, 3, 0, 0), Qt::AlignTop | Qt::AlignLeft, side ? tr("Side") : tr("Plan"));
}

void RangeView::paintGrid(QPainter& painter, const QTransform& toPixels) const {
    const controls::Theme& theme = controls::theme();
    const QPointF origin = toPixels.map(QPointF());
    const double scale = toPixels.m11();
    const double step = std::exp2(std::ceil(std::log2(34 / scale)));
    painter.setBrush(Qt::NoBrush);
    for (int i = 1; origin.x() + i * step * scale < width() - 14; ++i) {
        const double pixels = i * step * scale;
        painter.setPen(theme.border);
        if (projection_ == Projection::Side) {
            painter.drawLine(origin + QPointF(pixels, 0), QPointF(origin.x() + pixels, 0));
            painter.drawLine(QPointF(0, origin.y() - pixels), QPointF(width(), origin.y() - pixels));
        } else {
            painter.drawEllipse(origin, pixels, pixels);
        }
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(origin.x() + pixels - 30, 0, 60, height() - 2), Qt::AlignHCenter | Qt::AlignBottom,
                         tr("%1 m").arg(controls::numberText(i * step, 2)));
    }
    painter.setPen(projection_ == Projection::Side ? theme.mutedText : theme.border);
    painter.drawLine(QPointF(0, origin.y()), QPointF(width(), origin.y()));
}

void RangeView::paintSideTargets(QPainter& painter, const QTransform& toPixels) const {
    for (std::size_t i = range_.targets.size(); i-- > 0;) {
        const previews::TargetRange& target = range_.targets[i];
        const std::optional<previews::HitDistances>& hit = target.ahead();
        const QColor colour = colourOfTarget(i);
        painter.setPen(QPen(colour, 1.2, hit ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(withAlpha(colour, hit ? 0.16 : 0));
        paintUpright(painter, toPixels, target.size, hit ? hit->farthest : 2 * fighter_.radius + target.size.radius);
        if (hit) {
            painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(toPixels.map(QLineF(hit->nearest, target.size.height, hit->farthest, target.size.height)));
        }
    }
}

void RangeView::paintPlanTargets(QPainter& painter, const QTransform& toPixels) const {
    constexpr int bearings = previews::TargetRange::bearings;
    for (std::size_t index = range_.targets.size(); index-- > 0;) {
        const auto& hits = range_.targets[index].byBearing;

        // Each run of bearings that are hit is one outline. Starting at a gap keeps a run from being cut in two.
        const auto gap =
            static_cast<int>(std::ranges::find_if(hits, [](const auto& hit) { return !hit; }) - hits.begin());
        QPainterPath region;
        QPolygonF outline;
        for (int i = gap; i <= gap + bearings; ++i) {
            const std::optional<previews::HitDistances>& hit = hits[static_cast<std::size_t>(i % bearings)];
            if (hit) {
                const Vec3 direction = facing(previews::TargetRange::yawOfBearing(i));
                outline.append(project(direction * hit->farthest));
                outline.prepend(project(direction * hit->nearest));
            }
            if (!outline.empty() && (!hit || i == gap + bearings)) {
                region.addPolygon(toPixels.map(outline));
                region.closeSubpath();
                outline.clear();
            }
        }
        painter.setPen(QPen(colourOfTarget(index), 1.2));
        painter.setBrush(withAlpha(colourOfTarget(index), 0.16));
        painter.drawPath(region);
    }
}

} // namespace tiltyard::attacks
