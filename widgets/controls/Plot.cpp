#include "widgets/controls/Plot.h"

#include "widgets/controls/PlotPainting.h"
#include "widgets/controls/Theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace tiltyard::controls {
namespace {

std::optional<QPointF> pointNearest(const QList<QPointF>& points, double x) {
    std::optional<QPointF> nearest;
    for (const QPointF& point : points) {
        if (isPlotted(point) && (!nearest || std::abs(point.x() - x) < std::abs(nearest->x() - x))) {
            nearest = point;
        }
    }
    return nearest;
}

QList<QPointF> pointsOfAll(const PlotData& data) {
    QList<QPointF> points;
    for (const PlotSeries& series : data.series) {
        points += series.points;
    }
    return points;
}

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::setData(PlotData data) {
    data_ = std::move(data);
    if (hovered_) {
        const auto nearest = pointNearest(pointsOfAll(data_), *hovered_);
        hovered_ = nearest ? std::optional(nearest->x()) : std::nullopt;
    }
    update();
}

QPointF Plot::pixelOf(const QPointF& value) const {
    return PlotLayout(data_, size(), fontMetrics()).pixelOf(value);
}

QStringList Plot::valuesAt(double x) const {
    const auto line = [](const QString& name, double value, const PlotAxis& axis) {
        return QCoreApplication::translate("tiltyard::controls::Plot", "%1: %2")
            .arg(name.isEmpty() ? axis.title : name, plotNumberText(value, axis.unit));
    };
    QStringList lines{line({}, x, data_.x)};
    for (const PlotSeries& series : data_.series) {
        if (const auto point = pointNearest(series.points, x)) {
            lines << line(series.name, point->y(), series.onRight ? data_.right : data_.y);
        }
    }
    return lines;
}

QSize Plot::sizeHint() const {
    return {420, 200};
}

QSize Plot::minimumSizeHint() const {
    return {180, 6 * fontMetrics().height()};
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    const PlotLayout layout(data_, size(), fontMetrics());
    if (layout.empty) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, data_.emptyText);
    } else {
        paintPlot(painter, data_, layout);
    }
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(layout.empty ? QRectF(rect().adjusted(0, 0, -1, -1)) : QRectF(layout.area));
    }
    if (hovered_ && !layout.empty) {
        paintPlotValues(painter, layout, *hovered_, valuesAt(*hovered_));
    }
}

void Plot::hoverAt(const QPointF& pixel) {
    const PlotLayout layout(data_, size(), fontMetrics());
    const auto nearest = pointNearest(pointsOfAll(data_), layout.xAt(pixel.x()));
    hovered_.reset();
    if (nearest && layout.area.adjusted(-8, -8, 8, 8).contains(pixel)) {
        hovered_ = nearest->x();
    }
    update();
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    hoverAt(event->position());
}

void Plot::mousePressEvent(QMouseEvent* event) {
    hoverAt(event->position());
    if (hovered_ && event->button() == Qt::LeftButton) {
        emit picked(*hovered_);
    }
}

void Plot::keyPressEvent(QKeyEvent* event) {
    if (hovered_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit picked(*hovered_);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const double direction = event->key() == Qt::Key_Right ? 1 : -1;
        std::optional<double> next;
        for (const QPointF& point : pointsOfAll(data_)) {
            const bool beyond = isPlotted(point) && (!hovered_ || (point.x() - *hovered_) * direction > 0);
            if (beyond && (!next || (point.x() - *next) * direction < 0)) {
                next = point.x();
            }
        }
        hovered_ = next ? next : hovered_;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Plot::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

} // namespace tiltyard::controls
