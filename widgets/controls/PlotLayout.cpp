#include "widgets/controls/PlotLayout.h"

#include <QLocale>

#include <cmath>
#include <limits>

namespace tiltyard::controls {
namespace {

struct ValueSpan {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool empty() const { return low > high; }
    void add(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
};

double minSpacing(const QList<QPointF>& points, double limit) {
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (const double distance = std::abs(points[i].x() - points[i - 1].x()); distance > 0) {
            limit = std::min(limit, distance);
        }
    }
    return limit;
}

double widestTick(const PlotScale& scale, const QFontMetrics& metrics) {
    int widest = 0;
    for (const double tick : scale.ticks()) {
        widest = std::max(widest, metrics.horizontalAdvance(plotNumberText(tick)));
    }
    return widest;
}

} // namespace

QList<double> PlotScale::ticks() const {
    QList<double> values;
    const double first = std::ceil(min / step - 1e-9);
    for (int i = 0; i < 100 && (first + i) * step <= max + step * 1e-9; ++i) {
        values.append((first + i) * step);
    }
    return values;
}

PlotScale scaleFor(const PlotAxis& axis, double low, double high, int ticks) {
    low = axis.min.value_or(std::isfinite(low) ? low : 0);
    high = axis.max.value_or(std::isfinite(high) ? high : low);
    if (high - low <= std::abs(low) * 1e-9) {
        high = low + std::max(1.0, std::abs(low) * 0.1);
    }
    const double rough = (high - low) / std::max(ticks, 2);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const double factor : {5.0, 2.0, 1.0}) {
        step = rough <= factor * power ? factor * power : step;
    }
    step = axis.wholeNumbers ? std::max(step, 1.0) : step;
    return {axis.min ? low : std::floor(low / step + 1e-9) * step,
            axis.max ? high : std::ceil(high / step - 1e-9) * step, step};
}

QString plotNumberText(double value, const QString& unit) {
    const double size = std::abs(value);
    const QString number =
        size >= 1000 && size < 1e12 ? QLocale().toString(value, 'f', 0) : QLocale().toString(value + 0.0, 'g', 4);
    return unit.isEmpty() ? number : number + QChar(QChar::Nbsp) + unit;
}

bool isPlotted(const QPointF& point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

PlotLayout::PlotLayout(const PlotData& data, const QSize& size, const QFontMetrics& metrics) {
    ValueSpan xSpan;
    ValueSpan leftSpan;
    ValueSpan rightSpan;
    bool hasBars = false;
    barSpacing = std::numeric_limits<double>::infinity();
    for (const PlotSeries& series : data.series) {
        ValueSpan& ySpan = series.onRight ? rightSpan : leftSpan;
        for (const QPointF& point : series.points) {
            if (isPlotted(point)) {
                xSpan.add(point.x());
                ySpan.add(point.y());
            }
        }
        if (series.style == PlotSeries::Style::Bars) {
            hasBars = true;
            ySpan.add(0);
            barSpacing = minSpacing(series.points, barSpacing);
        }
    }
    barSpacing = std::isfinite(barSpacing) ? barSpacing : 1;
    empty = xSpan.empty();
    hasRight = !rightSpan.empty();
    for (const PlotMark& mark : data.marks) {
        (mark.horizontal ? leftSpan : xSpan).add(mark.at);
        (mark.horizontal ? leftSpan : xSpan).add(mark.to.value_or(mark.at));
    }

    const double line = metrics.height();
    QPointF next(8, 4);
    for (const PlotSeries& series : data.series) {
        const double width = series.name.isEmpty() ? 0 : plotSwatchWidth + metrics.horizontalAdvance(series.name) + 18;
        if (next.x() > 8 && next.x() + width > size.width()) {
            next = {8, next.y() + line};
        }
        legend.append(QRectF(next, QSizeF(width, line)));
        next.rx() += width;
    }
    const double top = next.y() + (next.x() > 8 ? line : 0) + line / 2 + 2;
    const double height = std::max(size.height() - top - 2 * line - 8, 1.0);
    const int rows = static_cast<int>(height / (1.5 * line));
    y = scaleFor(data.y, leftSpan.low, leftSpan.high, std::min(rows, 8));
    right = scaleFor(data.right, rightSpan.low, rightSpan.high, std::min(rows, 8));

    const double left = line + widestTick(y, metrics) + 16;
    const double margin = hasRight ? line + widestTick(right, metrics) + 16 : line + 4;
    area = QRectF(left, top, std::max(size.width() - left - margin, 1.0), height);
    x = scaleFor(data.x, xSpan.low, xSpan.high, static_cast<int>(area.width() / (data.x.wholeNumbers ? 30 : 60)));
    if (hasBars && !empty) {
        x.min = data.x.min.value_or(xSpan.low - barSpacing * 0.6);
        x.max = std::max(data.x.max.value_or(xSpan.high + barSpacing * 0.6), x.min + barSpacing);
    }
}

QPointF PlotLayout::pixelOf(const QPointF& value, bool onRight) const {
    return {area.left() + x.fraction(value.x()) * area.width(),
            area.bottom() - (onRight ? right : y).fraction(value.y()) * area.height()};
}

double PlotLayout::xAt(double pixel) const {
    return x.min + (pixel - area.left()) / area.width() * (x.max - x.min);
}

} // namespace tiltyard::controls
