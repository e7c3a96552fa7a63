#include "core/previews/FlightTrack.h"

#include "core/sim/Simulate.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>

namespace tiltyard::previews {

const TrackPoint* FlightTrack::firstPointFrom(double t) const {
    const auto found =
        std::partition_point(points.begin(), points.end(), [t](const TrackPoint& point) { return point.t < t - 1e-9; });
    return found == points.end() ? nullptr : &*found;
}

const Event* FlightTrack::firstOutcomeFrom(double t) const {
    const auto found = std::find_if(events.begin(), events.end(), [t](const Event& event) {
        return event.t >= t && (event.as<ArriveEvent>() || event.as<StuckEvent>() || event.as<OrbitEvent>());
    });
    return found == events.end() ? nullptr : &*found;
}

FlightTrack predictFlight(const sim::WorldDef& def, sim::World world, const std::string& flyer, double seconds) {
    FlightTrack track{flyer, def.settings().flightRule};
    sim::applyEdits(def, world);
    const double end = world.time + seconds;
    tasks::SlowTask task(static_cast<std::size_t>(std::max(seconds * world.clock.rate, 0.0)));
    for (const sim::Body* body = world.find(flyer);
         body && body->diedAt == sim::notYet && body->removedAt == sim::notYet; body = world.find(flyer)) {
        track.speedLimit = body->def->flyerType.speedLimit;
        track.thinkInterval = body->def->flyerType.thinkInterval;
        const auto path = body->path.points();
        const bool teleported =
            std::any_of(path.begin(), path.end(), [](const Waypoint& point) { return point.discontinuous; }) &&
            std::any_of(body->steps.begin(), body->steps.end(),
                        [](const ScriptStep& taken) { return taken.teleport.has_value(); });
        track.points.push_back({world.time, body->centre(), glm::length(body->velocity), teleported});
        if (body->flight && body->flight->lastThink.time > (track.thinks.empty() ? -1 : track.thinks.back().time)) {
            track.thinks.push_back(body->flight->lastThink);
        }
        if (world.time >= end) {
            break;
        }
        task.step();
        for (Event& event : sim::step(def, world)) {
            if (event.actor == flyer) {
                track.events.push_back(std::move(event));
            }
        }
    }
    return track;
}

FlightTrack predictFlight(const sim::WorldDef& def, sim::World world, const std::string& flyer, double seconds,
                          FlightRule rule) {
    Project project = def.project();
    project.settings.flightRule = rule;
    return predictFlight(sim::WorldDef(std::move(project), def.models(), def.scenario(), &def), std::move(world), flyer,
                         seconds);
}

} // namespace tiltyard::previews
