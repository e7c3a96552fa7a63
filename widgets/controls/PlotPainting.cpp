#include "widgets/controls/PlotPainting.h"

#include "widgets/controls/Theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace tiltyard::controls {
namespace {

using SeriesStyle = PlotSeries::Style;

QPen seriesPen(const PlotSeries& series, qsizetype index) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const auto seriesIndex = static_cast<std::size_t>(index);
    const QColor colour = series.colour.isValid() ? series.colour : theme().seriesColour(seriesIndex);
    return {colour, 1.8, dashes[seriesIndex % dashes.size()], Qt::RoundCap, Qt::RoundJoin};
}

void paintMarker(QPainter& painter, const QPointF& at, const QColor& colour, qsizetype index) {
    const std::array<QPolygonF, 3> corners{QPolygonF({{-3, -3}, {3, -3}, {3, 3}, {-3, 3}}),
                                           QPolygonF({{0, -4.5}, {4, 3}, {-4, 3}}),
                                           QPolygonF({{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}})};
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(index % 8 < 4 ? colour : theme().panel);
    if (index % 4 == 0) {
        painter.drawEllipse(at, 3.2, 3.2);
    } else {
        painter.drawPolygon(corners[static_cast<std::size_t>(index % 4 - 1)].translated(at));
    }
}

void paintBar(QPainter& painter, const QRectF& bar, const QColor& colour, qsizetype index) {
    constexpr std::array hatches{Qt::NoBrush, Qt::BDiagPattern, Qt::HorPattern, Qt::DiagCrossPattern};
    painter.fillRect(bar, colour);
    painter.fillRect(bar, QBrush(theme().panel, hatches[static_cast<std::size_t>(index) % hatches.size()]));
}

void paintBars(QPainter& painter, const PlotData& data, const PlotLayout& layout, qsizetype index) {
    const auto isBars = [](const PlotSeries& other) { return other.style == SeriesStyle::Bars; };
    const auto before = static_cast<double>(std::count_if(data.series.begin(), data.series.begin() + index, isBars));
    const double width = layout.barSpacing * 0.8 / static_cast<double>(std::ranges::count_if(data.series, isBars));
    const PlotSeries& series = data.series[index];
    for (const QPointF& point : series.points) {
        if (isPlotted(point)) {
            const double left = point.x() - layout.barSpacing * 0.4 + before * width;
            const QRectF bar(layout.pixelOf({left, point.y()}, series.onRight),
                             layout.pixelOf({left + width, 0}, series.onRight));
            paintBar(painter, bar.normalized(), seriesPen(series, index).color(), index);
        }
    }
}

bool hasMarkers(const PlotSeries& series) {
    return series.style == SeriesStyle::MarkedLine || series.style == SeriesStyle::Points || series.points.size() == 1;
}

void paintSeries(QPainter& painter, const PlotSeries& series, const PlotLayout& layout, qsizetype index) {
    const QPen pen = seriesPen(series, index);
    QPainterPath path;
    bool joined = false;
    for (const QPointF& point : series.points) {
        if (isPlotted(point)) {
            const QPointF pixel = layout.pixelOf(point, series.onRight);
            if (joined && series.style == SeriesStyle::Steps) {
                path.lineTo(pixel.x(), path.currentPosition().y());
            }
            joined ? path.lineTo(pixel) : path.moveTo(pixel);
        }
        joined = isPlotted(point);
    }
    if (series.style != SeriesStyle::Points) {
        painter.strokePath(path, pen);
    }
    for (const QPointF& point : hasMarkers(series) ? series.points : QList<QPointF>()) {
        if (isPlotted(point)) {
            paintMarker(painter, layout.pixelOf(point, series.onRight), pen.color(), index);
        }
    }
}

QString axisTitle(const PlotAxis& axis) {
    return axis.unit.isEmpty() ? axis.title : QStringLiteral("%1 (%2)").arg(axis.title, axis.unit).trimmed();
}

void paintVerticalTitle(QPainter& painter, const PlotAxis& axis, const PlotLayout& layout, double left) {
    const double length = layout.area.height() + 3 * painter.fontMetrics().height();
    painter.save();
    painter.translate(left, layout.area.center().y() + length / 2 + painter.fontMetrics().height());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, length, painter.fontMetrics().height()), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(axisTitle(axis), Qt::ElideMiddle, static_cast<int>(length)));
    painter.restore();
}

void paintAxes(QPainter& painter, const PlotData& data, const PlotLayout& layout) {
    const QRectF& area = layout.area;
    const double line = painter.fontMetrics().height();
    const QPen grid(blended(theme().panel, theme().border, 0.6), 1);
    const auto label = [&](const QRectF& box, int alignment, const QString& text) {
        painter.setPen(theme().mutedText);
        painter.drawText(box, alignment | Qt::AlignVCenter, text);
    };
    for (const double tick : layout.x.ticks()) {
        const double at = layout.pixelOf({tick, 0}).x();
        painter.setPen(grid);
        painter.drawLine(QPointF(at, area.top()), QPointF(at, area.bottom()));
        label({at - 50, area.bottom() + 3, 100, line}, Qt::AlignHCenter, plotNumberText(tick));
    }
    for (const double tick : layout.y.ticks()) {
        const double at = layout.pixelOf({0, tick}).y();
        painter.setPen(grid);
        painter.drawLine(QPointF(area.left(), at), QPointF(area.right(), at));
        label({0, at - line / 2, area.left() - 6, line}, Qt::AlignRight, plotNumberText(tick));
    }
    label({area.left(), area.bottom() + line + 4, area.width(), line}, Qt::AlignHCenter, axisTitle(data.x));
    paintVerticalTitle(painter, data.y, layout, 4);
    if (layout.hasRight) {
        for (const double tick : layout.right.ticks()) {
            const double at = layout.pixelOf({0, tick}, true).y();
            label({area.right() + 6, at - line / 2, 100, line}, Qt::AlignLeft, plotNumberText(tick));
        }
        paintVerticalTitle(painter, data.right, layout, painter.window().width() - line - 4);
    }
    painter.setPen(theme().border);
    painter.drawRect(area);
}

/// Its label keeps clear of those in `taken`, and joins them.
void paintPlotMark(QPainter& painter, const PlotMark& mark, const PlotLayout& layout, QList<QRectF>& taken) {
    const QPointF from = layout.pixelOf({mark.at, mark.at});
    const QPointF to = layout.pixelOf({mark.to.value_or(mark.at), mark.to.value_or(mark.at)});
    const QRectF& area = layout.area;
    const QRectF band = (mark.horizontal ? QRectF(QPointF(area.left(), to.y()), QPointF(area.right(), from.y()))
                                         : QRectF(QPointF(from.x(), area.top()), QPointF(to.x(), area.bottom())))
                            .normalized();
    QColor tint = theme().accent;
    tint.setAlphaF(0.14F);
    painter.fillRect(band, tint);
    painter.setPen(QPen(theme().mutedText, 1, Qt::DashLine));
    painter.drawLine(band.topLeft(), mark.horizontal ? band.topRight() : band.bottomLeft());
    const QFontMetrics metrics = painter.fontMetrics();
    const double width = metrics.horizontalAdvance(mark.label) + 4;
    const double left = band.left() + width + 4 > area.right() ? band.left() - width : band.left() + 4;
    const double baseline = std::max(band.top() - 3, area.top() + metrics.ascent());
    QRectF box(left, baseline - metrics.ascent(), width, metrics.height());
    while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
        box.translate(0, box.height());
    }
    taken.append(box);
    painter.drawText(QPointF(left, box.top() + metrics.ascent()), mark.label);
}

void paintLegendEntry(QPainter& painter, const PlotSeries& series, const QRectF& box, qsizetype index) {
    const QPen pen = seriesPen(series, index);
    const QPointF middle(box.left() + plotSwatchWidth / 2 - 2, box.center().y());
    if (series.style == SeriesStyle::Bars) {
        paintBar(painter, QRectF(middle - QPointF(9, 5), QSizeF(18, 10)), pen.color(), index);
    } else if (series.style != SeriesStyle::Points) {
        painter.setPen(pen);
        painter.drawLine(middle - QPointF(10, 0), middle + QPointF(10, 0));
    }
    if (series.style != SeriesStyle::Bars && hasMarkers(series)) {
        paintMarker(painter, middle, pen.color(), index);
    }
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(plotSwatchWidth + 2, 0, 0, 0), Qt::AlignVCenter, series.name);
}

} // namespace

void paintPlot(QPainter& painter, const PlotData& data, const PlotLayout& layout) {
    paintAxes(painter, data, layout);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype i = 0; i < data.series.size(); ++i) {
        if (!data.series[i].name.isEmpty()) {
            paintLegendEntry(painter, data.series[i], layout.legend[i], i);
        }
    }
    painter.setClipRect(layout.area.adjusted(-5, -5, 5, 5));
    QList<QRectF> labels;
    for (const PlotMark& mark : data.marks) {
        paintPlotMark(painter, mark, layout, labels);
    }
    for (qsizetype i = 0; i < data.series.size(); ++i) {
        if (data.series[i].style == SeriesStyle::Bars) {
            paintBars(painter, data, layout, i);
        } else {
            paintSeries(painter, data.series[i], layout, i);
        }
    }
    painter.restore();
}

void paintPlotValues(QPainter& painter, const PlotLayout& layout, double x, const QStringList& lines) {
    const double at = layout.pixelOf({x, 0}).x();
    painter.setPen(theme().text);
    painter.drawLine(QPointF(at, layout.area.top()), QPointF(at, layout.area.bottom()));

    const QString text = lines.join(u'\n');
    QRectF box(QPointF(at + 8, layout.area.top() + 4), painter.fontMetrics().size(0, text) + QSize(16, 10));
    if (box.right() > painter.window().width()) {
        box.moveLeft(std::max(at - 8 - box.width(), 0.0));
    }
    box.moveTop(std::max(std::min(box.top(), painter.window().height() - box.height()), 0.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(8, 5, 0, 0), text);
}

} // namespace tiltyard::controls
