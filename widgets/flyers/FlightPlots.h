#pragma once

#include <QWidget>

namespace tiltyard::controls {
class Plot;
} // namespace tiltyard::controls

namespace tiltyard::flyers {

class FlightForecast;

/// A forecast's speed, height and braking over time, side by side.
class FlightPlots : public QWidget {
    Q_OBJECT

public:
    explicit FlightPlots(QWidget* parent = nullptr);

    void showForecast(const FlightForecast& forecast, double now);

signals:
    void timePicked(double time);

private:
    controls::Plot* addPlot(const QString& id, const QString& name);

    controls::Plot* speed_ = nullptr;
    controls::Plot* height_ = nullptr;
    controls::Plot* braking_ = nullptr;
};

} // namespace tiltyard::flyers
