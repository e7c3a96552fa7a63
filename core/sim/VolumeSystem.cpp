#include "core/sim/VolumeSystem.h"

#include "core/model/Defaults.h"
#include "core/sim/Splashes.h"
#include "core/volumes/VolumeReasons.h"
#include "core/volumes/VolumeSpans.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tiltyard::sim {
namespace {

/// How long a pickup lasts in a volume that clears pickups, in seconds.
constexpr double pickupClearDelay = 1.5;

std::string_view nameOrEmpty(const volumes::PlacedVolume* volume) {
    return volume ? std::string_view(volume->name()) : std::string_view();
}

std::string_view locationOrEmpty(const volumes::PlacedVolume* volume) {
    return volume ? std::string_view(volume->location) : std::string_view();
}

/// Lists that every body's tracker uses in turn, so that none allocates its own.
struct TrackerLists {
    volumes::VolumeList candidates;
    volumes::VolumeList atFeet;
    volumes::VolumeList atCentre;
};

/// Follows one body along its path, through every change in the volumes that it overlaps.
class VolumeTracker {
public:
    VolumeTracker(const Tick& tick, Body& body, std::vector<DamageInterval>& intervals, TrackerLists& lists)
        : tick_(tick), body_(body), intervals_(intervals), firstInterval_(intervals.size()),
          timers_(std::exchange(body.volumeState.pain, {})),
          classic_(tick.worldDef.settings().splashRule != SplashRule::Priority), lists_(lists) {}

    void followPath() {
        const std::span<const Waypoint> points = body_.path.points();
        Bounds feet;
        for (const Waypoint& point : points) {
            feet.include(point.position);
        }
        const Bounds region = Bounds{uprightCapsule(feet.low, body_.radius, body_.height).axis.from,
                                     uprightCapsule(feet.high, body_.radius, body_.height).axis.to}
                                  .grown(body_.radius);
        tick_.worldDef.volumes().queryOverlaps(region.grown(volumes::feetHeight), lists_.candidates);
        if (lists_.candidates.empty()) {
            if (classic_ || !wasOutsideAll()) {
                updateAt(points.front(), {}, {}, {});
            }
            return;
        }
        if (points.size() == 1) {
            followPath(points.front(), points.front());
        }
        for (std::size_t i = 1; i < points.size(); ++i) {
            followPath(points[i].discontinuous ? points[i] : points[i - 1], points[i]);
        }
    }

private:
    /// Whether there is nothing to leave, so that another moment outside all volumes changes nothing.
    bool wasOutsideAll() const {
        const volumes::VolumeState& state = body_.volumeState;
        return state.feet.empty() && state.centre.empty() && state.location.empty() && !state.feetWet &&
               !state.touchedWater && timers_.empty();
    }

    /// Lists the candidates that contain a whole ball. False if the border of one may pass through it.
    bool listContaining(const Vec3& centre, double radius, volumes::VolumeList& list) const {
        list.clear();
        for (const volumes::PlacedVolume* volume : lists_.candidates) {
            const volumes::BallPlace place = tick_.worldDef.volumes().placeOfBall(*volume, centre, radius);
            if (place == volumes::BallPlace::Unknown) {
                return false;
            }
            if (place == volumes::BallPlace::Inside) {
                list.push_back(volume);
            }
        }
        return true;
    }

    void followPath(const Waypoint& a, const Waypoint& b) {
        const volumes::VolumeSet& volumes = tick_.worldDef.volumes();
        const volumes::TimedSegment path{{a.position, b.position}, a.t, b.t};
        const auto waypointAt = [&](double fraction) {
            return Waypoint{path.timeAt(fraction), path.line.at(fraction),
                            a.velocity + (b.velocity - a.velocity) * fraction};
        };
        const Vec3 middle = path.line.at(0.5);
        const double reach = path.line.length() / 2;
        if (!classic_ && listContaining(volumes::feetOf(middle), reach, lists_.atFeet) &&
            listContaining(middle + worldUp * (body_.height / 2), reach, lists_.atCentre)) {
            updateAt(waypointAt(0), lists_.atFeet, lists_.atCentre, {});
            return;
        }
        const volumes::VolumeList& candidates = lists_.candidates;
        const auto atHeight = [&](double height) {
            return volumes::containingSpans(volumes, candidates, {path.line.moved(worldUp * height), a.t, b.t});
        };
        const std::array spanLists{atHeight(volumes::feetHeight), atHeight(body_.height / 2),
                                   classic_
                                       ? volumes::touchingSpans(volumes, candidates, path, body_.radius, body_.height)
                                       : std::vector<volumes::VolumeSpan>(1)};
        std::array<std::size_t, 3> at{};
        for (double fraction = 0; fraction <= 1;) {
            double next = notYet;
            for (std::size_t i = 0; i < spanLists.size(); ++i) {
                while (at[i] + 1 < spanLists[i].size() && spanLists[i][at[i] + 1].start <= fraction) {
                    ++at[i];
                }
                next = at[i] + 1 < spanLists[i].size() ? std::min(next, spanLists[i][at[i] + 1].start) : next;
            }
            updateAt(waypointAt(fraction), spanLists[0][at[0]].volumes, spanLists[1][at[1]].volumes,
                     spanLists[2][at[2]].volumes);
            fraction = next;
        }
    }

    void updateAt(const Waypoint& at, const volumes::VolumeList& atFeet, const volumes::VolumeList& atCentre,
                  const volumes::VolumeList& touched) {
        volumes::VolumeState& volumeState = body_.volumeState;
        const volumes::PlacedVolume* feet = volumes::winnerOf(atFeet);
        const volumes::PlacedVolume* centre = volumes::winnerOf(atCentre);
        if (classic_) {
            splashByTouch(tick_, body_, at, touched, atFeet);
            updateDamageIntervals(at.t, touched);
        } else {
            splashByWinner(tick_, body_, at, atFeet);
            updateDamageIntervals(at.t, std::array{feet, centre});
            volumeState.touchedWater.reset();
        }
        if (volumeState.feet != nameOrEmpty(feet)) {
            volumeState.feet = nameOrEmpty(feet);
        }
        volumeState.feetWet = volumes::isWater(feet);
        updateCentre(at, atCentre);
        for (const volumes::PlacedVolume* winner : {feet, centre}) {
            if (body_.kind == ActorKind::Pickup && winner && winner->volume->clearsPickups) {
                volumeState.clearAt = std::min(volumeState.clearAt, at.t + pickupClearDelay);
            }
        }
    }

    void updateCentre(const Waypoint& at, const volumes::VolumeList& atCentre) {
        volumes::VolumeState& volumeState = body_.volumeState;
        const auto makeReason = [&](Message sentence) {
            const Vec3 centre = at.position + worldUp * (body_.height / 2);
            return Reason{std::move(sentence),
                          {{DebugShape::Role::Subject, centre, centre, 0, say(TY_TEXT("Volumes", "centre"))}}};
        };
        if (const std::string_view winner = nameOrEmpty(volumes::winnerOf(atCentre)); winner != volumeState.centre) {
            tick_.log(at.t, body_, VolumeEvent{volumeState.centre, std::string(winner)},
                      tick_.withReasons ? makeReason(volumes::explainWinner(atCentre)) : Reason{});
            volumeState.centre = winner;
        }
        const volumes::PlacedVolume* location = volumes::locationOf(atCentre);
        if (locationOrEmpty(location) == volumeState.location) {
            return;
        }
        volumeState.location = locationOrEmpty(location);
        if (isPawn(body_.kind)) {
            tick_.log(at.t, body_, LocationEvent{volumeState.location},
                      tick_.withReasons ? makeReason(volumes::explainLocation(location)) : Reason{});
        }
    }

    /// Ends the damage intervals whose volume is not in `sources`, and begins one for each new source.
    void updateDamageIntervals(double t, std::span<const volumes::PlacedVolume* const> sources) {
        for (DamageInterval& interval : std::span(intervals_).subspan(firstInterval_)) {
            if (interval.until == notYet && std::ranges::find(sources, interval.volume) == sources.end()) {
                interval.until = t;
            }
        }
        for (const volumes::PlacedVolume* source : sources) {
            if (!source || !source->volume->physics || source->volume->damagePerSecond == 0 || !feelsPain(body_) ||
                std::ranges::any_of(std::span(intervals_).subspan(firstInterval_), [&](const DamageInterval& interval) {
                    return interval.volume == source && interval.until == notYet;
                })) {
                continue;
            }
            const auto timer = std::ranges::find(timers_, source->name(), &volumes::PainTimer::volume);
            const bool entered = timer == timers_.end();
            intervals_.push_back({&body_, source, t, notYet, entered, entered ? 0 : timer->nextAt});
        }
        for (const volumes::PainTimer& timer : timers_) {
            if (std::ranges::find(sources, timer.volume, nameOrEmpty) == sources.end()) {
                pausePainTimer(body_, timer, t);
            }
        }
        timers_.clear();
    }

    const Tick& tick_;
    Body& body_;
    std::vector<DamageInterval>& intervals_;
    std::size_t firstInterval_;
    std::vector<volumes::PainTimer> timers_; ///< Those that were running as the tick began.
    bool classic_;
    TrackerLists& lists_;
};

std::vector<DamageInterval> trackVolumes(const Tick& tick, bool (*wanted)(ActorKind)) {
    std::vector<DamageInterval> intervals;
    TrackerLists lists;
    for (Body& body : tick.world.bodies) {
        if (wanted(body.kind) && body.appearedAt < tick.to && body.removedAt > tick.from) {
            VolumeTracker(tick, body, intervals, lists).followPath();
        }
    }
    return intervals;
}

} // namespace

void initVolumeState(const WorldDef& worldDef, Body& body, double t) {
    const volumes::PlacedVolume* feet = worldDef.volumes().winnerAt(volumes::feetOf(body.position), t);
    const volumes::VolumeList atCentre = worldDef.volumes().containing(body.centre(), t);
    body.volumeState.feet = nameOrEmpty(feet);
    body.volumeState.feetWet = volumes::isWater(feet);
    body.volumeState.centre = nameOrEmpty(volumes::winnerOf(atCentre));
    body.volumeState.location = locationOrEmpty(volumes::locationOf(atCentre));
}

std::vector<PainPulse> updateVolumeOverlaps(const Tick& tick) {
    const auto hasFinalPath = [](ActorKind kind) {
        return kind != ActorKind::Projectile && kind != ActorKind::Launcher;
    };
    return schedulePulses(tick, trackVolumes(tick, hasFinalPath));
}

void applyVolumeDamage(const Tick& tick, std::span<const PainPulse> pulses) {
    for (const PainPulse& pulse : pulses) {
        applyPulse(tick, pulse);
    }
    // Pain affects a projectile only by destroying it, so it needs no timer.
    for (const DamageInterval& interval :
         trackVolumes(tick, [](ActorKind kind) { return kind == ActorKind::Projectile; })) {
        if (interval.volume->volume->damagePerSecond > 0) {
            applyPulse(tick, {interval.from, interval.body, interval.volume, true});
        }
    }
    for (Body& body : tick.world.bodies) {
        if (body.volumeState.clearAt < tick.to - tickTolerance && body.present()) {
            removeBody(
                tick, body, tick.snapToStart(body.volumeState.clearAt), Cause::Cleared,
                {say(TY_TEXT("Volumes", "It entered a volume that clears pickups %1 s ago."), pickupClearDelay)});
        }
    }
    // Drops the events that a body logged later in this tick than its death or removal.
    std::erase_if(tick.events, [&](const Event& event) {
        const EventKind kind = event.kind();
        const bool isVolumeEvent =
            kind == EventKind::Footstep || kind == EventKind::Splash || kind == EventKind::Volume;
        const Body* body = isVolumeEvent ? tick.world.find(event.actor) : nullptr;
        return body && (event.t > body->removedAt || (kind == EventKind::Footstep && event.t > body->diedAt));
    });
}

} // namespace tiltyard::sim
