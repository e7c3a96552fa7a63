#include "widgets/flyers/FlightForecast.h"

#include "core/sim/Recording.h"
#include "widgets/scene/Preview.h"

namespace tiltyard::flyers {
namespace {

/// Seconds simulated beyond what is shown, so that playing needs a new run only this often.
constexpr double extraSeconds = 3;
constexpr double historySeconds = 12;

bool passesThrough(const previews::FlightTrack& track, double t, const Vec3& centre) {
    const previews::TrackPoint* point = track.firstPointFrom(t);
    return point && point->t < t + 1e-9 && glm::distance(point->centre, centre) < 1e-6;
}

template <class Entry>
void prependHistory(std::vector<Entry>& entries, const std::vector<Entry>& earlier, double Entry::*time, double now) {
    const double until = entries.empty() ? now : std::min(now, entries.front().*time);
    std::vector<Entry> history;
    std::copy_if(earlier.begin(), earlier.end(), std::back_inserter(history),
                 [&](const Entry& entry) { return entry.*time >= now - historySeconds && entry.*time < until; });
    entries.insert(entries.begin(), history.begin(), history.end());
}

previews::FlightTrack withHistory(previews::FlightTrack track, const previews::FlightTrack& earlier) {
    if (!track.points.empty() && track.flyer == earlier.flyer) {
        if (const previews::TrackPoint start = track.points.front(); passesThrough(earlier, start.t, start.centre)) {
            prependHistory(track.points, earlier.points, &previews::TrackPoint::t, start.t);
            prependHistory(track.thinks, earlier.thinks, &flight::ThinkRecord::time, start.t);
            prependHistory(track.events, earlier.events, &Event::t, start.t);
        }
    }
    return track;
}

} // namespace

FlightForecast::FlightForecast(scene::Preview& preview, QObject* parent)
    : QObject(parent), preview_(preview), task_(tr("Predicting the flight"), [this] { startIfStale(); }) {
    connect(&preview, &scene::Preview::changed, this, &FlightForecast::startIfStale);
    task_.cancelledByUser = [this] {
        tracks_ = {};
        preview_.pause();
        startedAt_ = preview_.world().time;
        emit changed();
    };
}

void FlightForecast::setFlyer(const std::string& name) {
    if (name != flyer_) {
        flyer_ = name;
        tracks_ = {};
        task_.cancel();
        restart();
    }
}

void FlightForecast::setSeconds(double seconds) {
    seconds_ = seconds;
    restart();
}

void FlightForecast::setBothRules(bool both) {
    bothRules_ = both;
    tracks_.other = {};
    restart();
}

void FlightForecast::pin() {
    pinned_ = tracks_.primary;
    std::erase_if(pinned_.points,
                  [&](const previews::TrackPoint& point) { return point.t > preview_.time() + seconds_; });
    emit changed();
}

void FlightForecast::unpin() {
    pinned_ = {};
    emit changed();
}

bool FlightForecast::upToDate() const {
    const sim::World& world = preview_.world();
    if (def_ != preview_.recording().latestWorldDef() || world.time < startedAt_ ||
        world.time > startedAt_ + extraSeconds) {
        return false;
    }
    // Live input, such as a player's hit, takes the flyer off its predicted path.
    const sim::Body* body = world.find(flyer_);
    return world.time == startedAt_ || !body || !body->alive() ||
           passesThrough(tracks_.primary, world.time, body->centre());
}

void FlightForecast::startIfStale() {
    if (task_.running() && def_ != preview_.recording().latestWorldDef()) {
        task_.outdate();
        def_.reset();
    }
    if (flyer_.empty() || task_.running() || upToDate()) {
        return;
    }
    def_ = preview_.recording().latestWorldDef();
    startedAt_ = preview_.world().time;
    task_.start([this, def = def_, world = preview_.world(), name = flyer_, seconds = seconds_ + extraSeconds,
                 both = bothRules_] {
        const FlightRule other =
            def->settings().flightRule == FlightRule::LookAhead ? FlightRule::Classic : FlightRule::LookAhead;
        const Tracks tracks{previews::predictFlight(*def, world, name, seconds),
                            both ? previews::predictFlight(*def, world, name, seconds, other)
                                 : previews::FlightTrack{}};
        return [this, tracks] { setTracks(tracks); };
    });
}

void FlightForecast::restart() {
    def_.reset();
    startIfStale();
    emit changed();
}

void FlightForecast::setTracks(Tracks tracks) {
    tracks_ = {withHistory(std::move(tracks.primary), tracks_.primary),
               bothRules_ ? std::move(tracks.other) : previews::FlightTrack{}};
    emit changed();
}

} // namespace tiltyard::flyers
