#include "widgets/flyers/FlightForecast.h"

#include "core/sim/Recording.h"
#include "widgets/document/Background.h"
#include "widgets/scene/Preview.h"

namespace tiltyard {
namespace {

/// Seconds simulated beyond what is shown, so that playing needs a new run only this often.
constexpr double spareSeconds = 3;
constexpr double secondsOfPast = 12;

bool passesThrough(const FlightTrack& track, double t, const Vec3& centre) {
    const TrackPoint* point = track.pointFrom(t);
    return point && point->t < t + 1e-9 && glm::distance(point->centre, centre) < 1e-6;
}

template <class Entry>
void prependPast(std::vector<Entry>& entries, const std::vector<Entry>& earlier, double Entry::*time, double now) {
    const double until = entries.empty() ? now : std::min(now, entries.front().*time);
    std::vector<Entry> past;
    std::copy_if(earlier.begin(), earlier.end(), std::back_inserter(past),
                 [&](const Entry& entry) { return entry.*time >= now - secondsOfPast && entry.*time < until; });
    entries.insert(entries.begin(), past.begin(), past.end());
}

FlightTrack withItsPast(FlightTrack track, const FlightTrack& earlier) {
    if (!track.points.empty() && track.flyer == earlier.flyer) {
        if (const TrackPoint start = track.points.front(); passesThrough(earlier, start.t, start.centre)) {
            prependPast(track.points, earlier.points, &TrackPoint::t, start.t);
            prependPast(track.thinks, earlier.thinks, &Think::time, start.t);
            prependPast(track.events, earlier.events, &Event::t, start.t);
        }
    }
    return track;
}

} // namespace

FlightForecast::FlightForecast(Preview& preview, QObject* parent) : QObject(parent), preview_(preview) {
    connect(&preview, &Preview::changed, this, &FlightForecast::follow);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &FlightForecast::takeResult);
}

void FlightForecast::setFlyer(const std::string& name) {
    if (name != flyer_) {
        flyer_ = name;
        tracks_ = {};
        startAfresh();
    }
}

void FlightForecast::setSeconds(double seconds) {
    seconds_ = seconds;
    startAfresh();
}

void FlightForecast::setBothRules(bool both) {
    bothRules_ = both;
    tracks_.other = {};
    startAfresh();
}

void FlightForecast::pin() {
    pinned_ = tracks_.own;
    std::erase_if(pinned_.points, [&](const TrackPoint& point) { return point.t > preview_.time() + seconds_; });
    emit changed();
}

void FlightForecast::unpin() {
    pinned_ = {};
    emit changed();
}

void FlightForecast::settle() {
    for (follow(); running_; takeResult()) {
        watcher_.waitForFinished();
    }
}

bool FlightForecast::upToDate() const {
    const World& world = preview_.world();
    if (stage_ != preview_.recording().latestStage() || world.time < startedAt_ ||
        world.time > startedAt_ + spareSeconds) {
        return false;
    }
    // Live input, such as a player's blow, takes the flyer off its path.
    const Body* body = world.find(flyer_);
    return world.time == startedAt_ || !body || !body->alive() ||
           passesThrough(tracks_.own, world.time, body->centre());
}

void FlightForecast::follow() {
    if (flyer_.empty() || running_ || upToDate()) {
        return;
    }
    stage_ = preview_.recording().latestStage();
    startedAt_ = preview_.world().time;
    running_ = true;
    watcher_.setFuture(runInBackground([stage = stage_, world = preview_.world(), name = flyer_,
                                        seconds = seconds_ + spareSeconds, both = bothRules_] {
        const FlightRule other =
            stage->settings().flightRule == FlightRule::Classic ? FlightRule::LookAhead : FlightRule::Classic;
        return Tracks{predictFlight(*stage, world, name, seconds),
                      both ? predictFlight(*stage, world, name, seconds, other) : FlightTrack{}};
    }));
}

void FlightForecast::startAfresh() {
    stage_.reset();
    follow();
    emit changed();
}

void FlightForecast::takeResult() {
    if (!running_ || !watcher_.future().isFinished()) {
        return;
    }
    running_ = false;
    if (Tracks result = watcher_.result(); result.own.flyer == flyer_) {
        tracks_ = {withItsPast(std::move(result.own), tracks_.own),
                   bothRules_ ? std::move(result.other) : FlightTrack{}};
        emit changed();
    }
    follow();
}

} // namespace tiltyard
