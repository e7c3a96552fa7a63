#pragma once

#include "widgets/controls/PlotLayout.h"

namespace tiltyard::controls {

/// Draws the axes, marks, series and legend.
void paintPlot(QPainter& painter, const PlotData& data, const PlotLayout& layout);

/// Draws a line at `x` with a box of text beside it.
void paintPlotValues(QPainter& painter, const PlotLayout& layout, double x, const QStringList& lines);

} // namespace tiltyard::controls
