#pragma once

#include <QColor>
#include <QList>
#include <QWidget>

#include <cstdint>
#include <optional>

namespace tiltyard::controls {

struct PlotAxis {
    QString title;
    QString unit;
    std::optional<double> min; ///< Left out, an end fits the data.
    std::optional<double> max;
    bool wholeNumbers = false;
};

/// Each series gets a colour, dash and marker of its own from its index in the list.
struct PlotSeries {
    enum class Style : std::uint8_t { Line, MarkedLine, Steps, Points, Bars };

    QString name;
    QList<QPointF> points; ///< A point that is not finite leaves a gap.
    Style style = Style::Line;
    bool onRight = false; ///< Measured on the right-hand axis.
    QColor colour;        ///< Only where the colour already means something elsewhere.
};

/// A labelled line across the plot, or a band if it has an end.
struct PlotMark {
    QString label;
    double at = 0;
    std::optional<double> to;
    bool horizontal = false; ///< At a value of the left axis, not of the bottom one.
};

struct PlotData {
    PlotAxis x;
    PlotAxis y;
    PlotAxis right;
    QList<PlotSeries> series;
    QList<PlotMark> marks;
    QString emptyText; ///< What to do next, shown while there are no points.
};

/// A chart with axes, units and a legend. The pointer or the arrow keys show the values at an x.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    const PlotData& plotData() const { return data_; }
    void setData(PlotData data);

    /// Where a value of the bottom and left axes is drawn.
    QPointF pixelOf(const QPointF& value) const;

    /// The lines of the hover box: the x, and each series' value nearest to it.
    QStringList valuesAt(double x) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// A click or Enter, with the x of the nearest point.
    void picked(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void hoverAt(const QPointF& pixel);

    PlotData data_;
    std::optional<double> hovered_;
};

} // namespace tiltyard::controls
