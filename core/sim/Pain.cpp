#include "core/sim/Pain.h"

#include "core/model/Defaults.h"
#include "core/volumes/VolumeReasons.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace tiltyard::sim {
namespace {

constexpr double pulseInterval = 1;

/// Seconds. A body that is back within this time has only brushed the border, and has not entered again.
constexpr double reentryGrace = 0.1;

void runOwnTimer(const Tick& tick, DamageInterval& interval, std::vector<PainPulse>& pulses) {
    const std::string& name = interval.volume->name();
    const std::vector<volumes::PausedPainTimer>& paused = interval.body->volumeState.pausedPain;
    const auto resumed = std::ranges::find_if(paused, [&](const volumes::PausedPainTimer& it) {
        return it.timer.volume == name && interval.from < it.leftAt + reentryGrace - tickTolerance;
    });
    if (interval.entered && resumed != paused.end()) {
        interval.nextAt = std::max(resumed->timer.nextAt, interval.from);
    } else if (interval.entered) {
        pulses.push_back({interval.from, interval.body, interval.volume, true});
        interval.nextAt = interval.from + pulseInterval;
    }
    for (; interval.nextAt < std::min(interval.until, tick.to - tickTolerance); interval.nextAt += pulseInterval) {
        pulses.push_back({tick.snapToStart(interval.nextAt), interval.body, interval.volume});
    }
    if (interval.until != notYet) {
        pausePainTimer(*interval.body, {name, interval.nextAt}, interval.until);
    }
}

/// The classic timer of one volume. `intervals` are in order of time.
void runSharedTimer(const Tick& tick, std::span<DamageInterval> intervals, std::span<const volumes::PainTimer> running,
                    std::vector<PainPulse>& pulses) {
    const std::string& name = intervals.front().volume->name();
    const auto timer = std::ranges::find(running, name, &volumes::PainTimer::volume);
    double nextAt = timer != running.end()      ? timer->nextAt
                    : intervals.front().entered ? notYet
                                                : intervals.front().nextAt;
    const auto runUntil = [&](double end) {
        for (; nextAt < end; nextAt += pulseInterval) {
            for (const DamageInterval& interval : intervals) {
                if ((!interval.entered || interval.from < nextAt) && nextAt < interval.until) {
                    pulses.push_back({tick.snapToStart(nextAt), interval.body, interval.volume});
                }
            }
        }
    };
    for (std::size_t i = 0; i < intervals.size(); ++i) {
        const DamageInterval& interval = intervals[i];
        if (!interval.entered) {
            continue;
        }
        runUntil(interval.from);
        pulses.push_back({interval.from, interval.body, interval.volume, true});
        const bool alone = std::ranges::none_of(intervals.first(i), [&](const DamageInterval& other) {
            return other.until > interval.from && (isPawn(other.body->kind) || !isPawn(interval.body->kind));
        });
        nextAt = alone || nextAt == notYet ? interval.from + pulseInterval : nextAt;
    }
    runUntil(tick.to - tickTolerance);
    tick.world.painTimers.push_back({name, nextAt});
    for (DamageInterval& interval : intervals) {
        interval.nextAt = nextAt;
    }
}

Reason explainPulse(const Tick& tick, const PainPulse& pulse) {
    const volumes::PlacedVolume& volume = *pulse.volume;
    const Body& body = *pulse.body;
    const Vec3 feet = volumes::feetOf(body.path.at(pulse.t).position);
    const Vec3 centre = body.centreAt(pulse.t);
    const bool classic = tick.worldDef.settings().splashRule != SplashRule::Priority;
    Message sentence =
        say(pulse.onEntry ? TY_TEXT("Volumes", "It entered %1, which gives a pulse of %2 at once.")
            : classic     ? TY_TEXT("Volumes", "It touches %1, whose one timer gives a pulse of %2 each second.")
                          : TY_TEXT("Volumes", "It has been in %1 for another second, which gives a pulse of %2."),
            volume.name(), volume.volume->damagePerSecond);
    const volumes::PlacedVolume* atFeet = tick.worldDef.volumes().winnerAt(feet, pulse.t);
    if (classic && atFeet && atFeet->rank < volume.rank &&
        tick.worldDef.volumes().winnerAt(centre, pulse.t) != &volume) {
        sentence =
            say(TY_TEXT("Volumes", "%1 This is the priority bug: %2 wins at the feet."), sentence, atFeet->name());
    }
    return {std::move(sentence), {{DebugShape::Role::Subject, feet, centre, 0, {}}}};
}

double healthAfter(const PainPulse& pulse, double health) {
    const double maxHealth = std::max({0.0, health, pulse.body->actor().health});
    return std::clamp(health - pulse.volume->volume->damagePerSecond, 0.0, maxHealth);
}

bool destroys(const PainPulse& pulse) {
    return pulse.volume->volume->damagePerSecond > 0 && pulse.body->actor().destroyedByPain;
}

} // namespace

bool feelsPain(const Body& body) {
    return body.alive() && (isPawn(body.kind) || body.kind == ActorKind::Prop || body.actor().destroyedByPain);
}

void pausePainTimer(Body& body, const volumes::PainTimer& timer, double t) {
    std::vector<volumes::PausedPainTimer>& paused = body.volumeState.pausedPain;
    std::erase_if(paused, [&](const volumes::PausedPainTimer& it) { return it.timer.volume == timer.volume; });
    paused.push_back({timer, t});
}

std::vector<PainPulse> schedulePulses(const Tick& tick, std::vector<DamageInterval> intervals) {
    const std::vector<volumes::PainTimer> running = std::exchange(tick.world.painTimers, {});
    std::ranges::stable_sort(intervals, {}, [](const DamageInterval& interval) {
        return std::tuple(interval.volume->rank, interval.from, interval.entered);
    });
    std::vector<PainPulse> pulses;
    if (tick.worldDef.settings().splashRule == SplashRule::Priority) {
        for (DamageInterval& interval : intervals) {
            runOwnTimer(tick, interval, pulses);
        }
    } else {
        for (auto first = intervals.begin(); first != intervals.end();) {
            const auto last = std::find_if(first, intervals.end(),
                                           [&](const DamageInterval& it) { return it.volume != first->volume; });
            runSharedTimer(tick, {first, last}, running, pulses);
            first = last;
        }
    }
    std::ranges::stable_sort(pulses, {}, &PainPulse::t);
    for (const DamageInterval& interval : intervals) {
        if (interval.until == notYet) {
            interval.body->volumeState.pain.push_back({interval.volume->name(), interval.nextAt});
        }
    }
    return pulses;
}

std::vector<PainDeath> deathsFrom(std::span<const PainPulse> pulses) {
    std::vector<PainDeath> deaths;
    std::map<const Body*, double> healths;
    for (const PainPulse& pulse : pulses) {
        double& health = healths.try_emplace(pulse.body, pulse.body->health).first->second;
        if (isPawn(pulse.body->kind) && health > 0) {
            health = destroys(pulse) ? 0 : healthAfter(pulse, health);
            if (health <= 0) {
                deaths.push_back({pulse.body, pulse.t});
            }
        }
    }
    return deaths;
}

void applyPulse(const Tick& tick, const PainPulse& pulse) {
    Body& body = *pulse.body;
    const volumes::PlacedVolume& volume = *pulse.volume;
    const double damage = volume.volume->damagePerSecond;
    if (!body.present() || body.diedAt <= pulse.t) {
        return;
    }
    const auto makeReason = [&](Text pattern) {
        return tick.withReasons ? Reason{say(pattern, volume.name())} : Reason{};
    };
    if (destroys(pulse)) {
        removeBody(tick, body, pulse.t, Cause::Pain,
                   makeReason(TY_TEXT("Volumes", "%1 hurts, and this body is marked as destroyed by pain.")));
        return;
    }
    tick.log(pulse.t, body, PainEvent{volume.name(), damage}, tick.withReasons ? explainPulse(tick, pulse) : Reason{});
    body.health = body.alive() ? healthAfter(pulse, body.health) : body.health;
    killIfNoHealth(tick, body, pulse.t, Cause::Pain, makeReason(TY_TEXT("Volumes", "%1 took the last of its health.")));
}

} // namespace tiltyard::sim
