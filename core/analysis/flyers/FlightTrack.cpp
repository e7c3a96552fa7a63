#include "core/analysis/flyers/FlightTrack.h"

#include "core/sim/Simulate.h"

#include <algorithm>

namespace tiltyard {

const TrackPoint* FlightTrack::pointFrom(double t) const {
    const auto found =
        std::partition_point(points.begin(), points.end(), [t](const TrackPoint& point) { return point.t < t - 1e-9; });
    return found == points.end() ? nullptr : &*found;
}

const Event* FlightTrack::outcomeFrom(double t) const {
    const auto found = std::find_if(events.begin(), events.end(), [t](const Event& event) {
        return event.t >= t && (event.as<ArriveEvent>() || event.as<StuckEvent>() || event.as<OrbitEvent>());
    });
    return found == events.end() ? nullptr : &*found;
}

FlightTrack predictFlight(const Stage& stage, World world, const std::string& flyer, double seconds) {
    FlightTrack track{flyer, stage.settings().flightRule};
    followEdits(stage, world);
    const double end = world.time + seconds;
    for (const Body* body = world.find(flyer); body && body->diedAt == notYet && body->removedAt == notYet;
         body = world.find(flyer)) {
        track.speedLimit = body->role->flyerType.speedLimit;
        track.thinkInterval = body->role->flyerType.thinkInterval;
        const auto path = body->path.points();
        const bool leap = std::any_of(path.begin(), path.end(), [](const Waypoint& point) { return point.leap; }) &&
                          std::any_of(body->steps.begin(), body->steps.end(),
                                      [](const ScriptStep& taken) { return taken.teleport.has_value(); });
        track.points.push_back({world.time, body->centre(), glm::length(body->velocity), leap});
        if (body->flight.think.time > (track.thinks.empty() ? -1 : track.thinks.back().time)) {
            track.thinks.push_back(body->flight.think);
        }
        if (world.time >= end) {
            break;
        }
        for (Event& event : step(stage, world)) {
            if (event.actor == flyer) {
                track.events.push_back(std::move(event));
            }
        }
    }
    return track;
}

FlightTrack predictFlight(const Stage& stage, World world, const std::string& flyer, double seconds, FlightRule rule) {
    Project project = stage.project();
    project.settings.flightRule = rule;
    return predictFlight(Stage(std::move(project), stage.models(), stage.scenario(), &stage), std::move(world), flyer,
                         seconds);
}

} // namespace tiltyard
