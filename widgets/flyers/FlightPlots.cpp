#include "widgets/flyers/FlightPlots.h"

#include "core/io/QtText.h"
#include "widgets/controls/Plot.h"
#include "widgets/flyers/FlightForecast.h"

#include <QHBoxLayout>

namespace tiltyard {

FlightPlots::FlightPlots(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    speed_ = addPlot("flyers.speedPlot", tr("Speed over time"));
    height_ = addPlot("flyers.heightPlot", tr("Height over time"));
    braking_ = addPlot("flyers.brakingPlot", tr("Braking over time"));
}

Plot* FlightPlots::addPlot(const QString& id, const QString& name) {
    auto* plot = new Plot;
    plot->setObjectName(id);
    plot->setAccessibleName(name);
    layout()->addWidget(plot);
    connect(plot, &Plot::picked, this, &FlightPlots::timePicked);
    return plot;
}

void FlightPlots::showForecast(const FlightForecast& forecast, double now) {
    const PlotAxis time{tr("Time"), tr("s")};
    PlotData speed{time, {tr("Speed"), tr("m/s"), 0.0}};
    PlotData height{time, {tr("Height"), tr("m")}};
    PlotData braking{time, {tr("Braking"), tr("m/s²"), 0.0}};
    const auto add = [&](const FlightTrack& track, const QString& name) {
        if (track.points.empty()) {
            return;
        }
        PlotSeries speeds{name};
        PlotSeries heights{name};
        PlotSeries brakings{name, {}, PlotSeries::Style::Steps};
        for (const TrackPoint& point : track.points) {
            speeds.points.append({point.t, point.speed});
            heights.points.append({point.t, point.centre.y});
        }
        for (const Think& think : track.thinks) {
            brakings.points.append({think.time, glm::length(think.braking) / track.thinkInterval});
        }
        speed.series.append(speeds);
        height.series.append(heights);
        braking.series.append(brakings);
    };
    add(forecast.track(), translated(say(labelOf(forecast.track().rule))));
    add(forecast.otherTrack(), translated(say(labelOf(forecast.otherTrack().rule))));
    add(forecast.pinned(), tr("Pinned"));
    speed.marks.append({tr("Limit"), forecast.track().speedLimit, {}, true});
    for (const auto& [plot, shown] : {std::pair{speed_, &speed}, {height_, &height}, {braking_, &braking}}) {
        shown->marks.append({{}, now});
        plot->setData(*shown);
    }
}

} // namespace tiltyard
