#pragma once

#include <QWidget>

namespace tiltyard {

class FlightForecast;
class Plot;

/// A forecast's speed, height and braking over time, side by side.
class FlightPlots : public QWidget {
    Q_OBJECT

public:
    explicit FlightPlots(QWidget* parent = nullptr);

    void showForecast(const FlightForecast& forecast, double now);

signals:
    void timePicked(double time);

private:
    Plot* addPlot(const QString& id, const QString& name);

    Plot* speed_ = nullptr;
    Plot* height_ = nullptr;
    Plot* braking_ = nullptr;
};

} // namespace tiltyard
