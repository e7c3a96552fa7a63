#pragma once

#include "widgets/controls/Plot.h"

namespace tiltyard::controls {

/// An axis's span and its round ticks.
struct PlotScale {
    double min = 0;
    double max = 1;
    double step = 1;

    /// From 0 at `min` to 1 at `max`.
    double fraction(double value) const { return (value - min) / (max - min); }
    QList<double> ticks() const;
};

/// Spans `low` to `high` with about `ticks` steps of 1, 2 or 5 times a power of ten. Ends that the axis fixes stay.
PlotScale scaleFor(const PlotAxis& axis, double low, double high, int ticks);

/// A value to four significant digits in the user's language, with its unit if it has one.
QString plotNumberText(double value, const QString& unit = {});

bool isPlotted(const QPointF& point);

/// Where the parts of a plot go in a widget of some size.
struct PlotLayout {
    PlotLayout(const PlotData& data, const QSize& size, const QFontMetrics& metrics);

    QPointF pixelOf(const QPointF& value, bool onRight = false) const;
    double xAt(double pixel) const;

    bool empty = true;
    bool hasRight = false;
    double barSpacing = 1; ///< The minimum distance along x between two bars of one series.
    PlotScale x;
    PlotScale y;
    PlotScale right;
    QRectF area;
    QList<QRectF> legend; ///< One for each series.
};

/// The width of the sample of line that stands before a name in the legend.
inline constexpr double plotSwatchWidth = 26;

} // namespace tiltyard::controls
