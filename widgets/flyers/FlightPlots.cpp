#include "widgets/flyers/FlightPlots.h"

#include "core/io/QtText.h"
#include "widgets/controls/Plot.h"
#include "widgets/flyers/FlightForecast.h"

#include <QHBoxLayout>

namespace tiltyard::flyers {

FlightPlots::FlightPlots(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    speed_ = addPlot("flyers.speedPlot", tr("Speed over time"));
    height_ = addPlot("flyers.heightPlot", tr("Height over time"));
    braking_ = addPlot("flyers.brakingPlot", tr("Braking over time"));
}

controls::Plot* FlightPlots::addPlot(const QString& id, const QString& name) {
    auto* plot = new controls::Plot;
    plot->setObjectName(id);
    plot->setAccessibleName(name);
    layout()->addWidget(plot);
    connect(plot, &controls::Plot::picked, this, &FlightPlots::timePicked);
    return plot;
}

void FlightPlots::showForecast(const FlightForecast& forecast, double now) {
    const controls::PlotAxis time{tr("Time"), tr("s")};
    controls::PlotData speed{time, {tr("Speed"), tr("m/s"), 0.0}};
    controls::PlotData height{time, {tr("Height"), tr("m")}};
    controls::PlotData braking{time, {tr("Braking"), tr("m/s²"), 0.0}};
    const auto add = [&](const previews::FlightTrack& track, const QString& name) {
        if (track.points.empty()) {
            return;
        }
        controls::PlotSeries speeds{name};
        controls::PlotSeries heights{name};
        controls::PlotSeries brakings{name, {}, controls::PlotSeries::Style::Steps};
        for (const previews::TrackPoint& point : track.points) {
            speeds.points.append({point.t, point.speed});
            heights.points.append({point.t, point.centre.y});
        }
        for (const flight::ThinkRecord& think : track.thinks) {
            brakings.points.append({think.time, glm::length(think.braking) / track.thinkInterval});
        }
        speed.series.append(speeds);
        height.series.append(heights);
        braking.series.append(brakings);
    };
    add(forecast.track(), io::translated(say(labelOf(forecast.track().rule))));
    add(forecast.otherTrack(), io::translated(say(labelOf(forecast.otherTrack().rule))));
    add(forecast.pinned(), tr("Pinned"));
    speed.marks.append({tr("Limit"), forecast.track().speedLimit, {}, true});
    for (const auto& [plot, shown] : {std::pair{speed_, &speed}, {height_, &height}, {braking_, &braking}}) {
        shown->marks.append({{}, now});
        plot->setData(*shown);
    }
}

} // namespace tiltyard::flyers
