#include "core/sim/Pain.h"

#include "core/model/Defaults.h"
#include "core/sim/Fighting.h"
#include "core/volumes/VolumeReasons.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace tiltyard {
namespace {

constexpr double pulseInterval = 1;

void runOwnTimer(const Tick& tick, PainSpell& spell, std::vector<PainPulse>& pulses) {
    if (spell.entered) {
        pulses.push_back({spell.from, spell.body, spell.volume, true});
        spell.nextAt = spell.from + pulseInterval;
    }
    for (; spell.nextAt < std::min(spell.until, tick.to - timeSlack); spell.nextAt += pulseInterval) {
        pulses.push_back({tick.timeOf(spell.nextAt), spell.body, spell.volume});
    }
}

/// The classic timer of one volume. Its spells are in order of time.
void runSharedTimer(const Tick& tick, std::span<PainSpell> spells, std::span<const PainTimer> running,
                    std::vector<PainPulse>& pulses) {
    const std::string& name = spells.front().volume->name();
    const auto timer = std::ranges::find(running, name, &PainTimer::volume);
    double nextAt = timer != running.end() ? timer->nextAt : spells.front().entered ? notYet : spells.front().nextAt;
    const auto runUntil = [&](double end) {
        for (; nextAt < end; nextAt += pulseInterval) {
            for (const PainSpell& spell : spells) {
                if ((!spell.entered || spell.from < nextAt) && nextAt < spell.until) {
                    pulses.push_back({tick.timeOf(nextAt), spell.body, spell.volume});
                }
            }
        }
    };
    for (std::size_t i = 0; i < spells.size(); ++i) {
        const PainSpell& spell = spells[i];
        if (!spell.entered) {
            continue;
        }
        runUntil(spell.from);
        pulses.push_back({spell.from, spell.body, spell.volume, true});
        const bool alone = std::ranges::none_of(spells.first(i), [&](const PainSpell& other) {
            return other.until > spell.from && (isPawn(other.body->kind) || !isPawn(spell.body->kind));
        });
        nextAt = alone || nextAt == notYet ? spell.from + pulseInterval : nextAt;
    }
    runUntil(tick.to - timeSlack);
    tick.world.painTimers.push_back({name, nextAt});
    for (PainSpell& spell : spells) {
        spell.nextAt = nextAt;
    }
}

Reason explainPulse(const Tick& tick, const PainPulse& pulse) {
    const PlacedVolume& volume = *pulse.volume;
    const Body& body = *pulse.body;
    const Vec3 feet = feetOf(body.path.at(pulse.t).position);
    const Vec3 centre = body.centreAt(pulse.t);
    const bool classic = tick.stage.settings().splashRule != SplashRule::Priority;
    Message sentence =
        say(pulse.onEntry ? TY_TEXT("Volumes", "It entered %1, which gives a pulse of %2 at once.")
            : classic     ? TY_TEXT("Volumes", "It touches %1, whose one timer gives a pulse of %2 each second.")
                          : TY_TEXT("Volumes", "It has been in %1 for another second, which gives a pulse of %2."),
            volume.name(), volume.volume->damagePerSecond);
    const PlacedVolume* atFeet = tick.stage.volumes().winnerAt(feet, pulse.t);
    if (classic && atFeet && atFeet->rank < volume.rank && tick.stage.volumes().winnerAt(centre, pulse.t) != &volume) {
        sentence =
            say(TY_TEXT("Volumes", "%1 This is the priority bug: %2 wins at the feet."), sentence, atFeet->name());
    }
    return {std::move(sentence), {{Mark::Role::Subject, feet, centre, 0, {}}}};
}

double healthAfter(const PainPulse& pulse, double health) {
    const double most = std::max({0.0, health, pulse.body->actor().health});
    return std::clamp(health - pulse.volume->volume->damagePerSecond, 0.0, most);
}

bool destroys(const PainPulse& pulse) {
    return pulse.volume->volume->damagePerSecond > 0 && pulse.body->actor().destroyedByPain;
}

} // namespace

bool feelsPain(const Body& body) {
    return body.alive() && (isPawn(body.kind) || body.kind == ActorKind::Prop || body.actor().destroyedByPain);
}

std::vector<PainPulse> pulsesOf(const Tick& tick, std::vector<PainSpell> spells) {
    const std::vector<PainTimer> running = std::exchange(tick.world.painTimers, {});
    std::ranges::stable_sort(
        spells, {}, [](const PainSpell& spell) { return std::tuple(spell.volume->rank, spell.from, spell.entered); });
    std::vector<PainPulse> pulses;
    if (tick.stage.settings().splashRule == SplashRule::Priority) {
        for (PainSpell& spell : spells) {
            runOwnTimer(tick, spell, pulses);
        }
    } else {
        for (auto first = spells.begin(); first != spells.end();) {
            const auto last =
                std::find_if(first, spells.end(), [&](const PainSpell& it) { return it.volume != first->volume; });
            runSharedTimer(tick, {first, last}, running, pulses);
            first = last;
        }
    }
    std::ranges::stable_sort(pulses, {}, &PainPulse::t);
    for (const PainSpell& spell : spells) {
        if (spell.until == notYet) {
            spell.body->immersion.pain.push_back({spell.volume->name(), spell.nextAt});
        }
    }
    return pulses;
}

void foretellDeaths(const Tick& tick, std::span<const PainPulse> pulses) {
    std::map<const Body*, double> healths;
    for (const PainPulse& pulse : pulses) {
        double& health = healths.try_emplace(pulse.body, pulse.body->health).first->second;
        if (isPawn(pulse.body->kind) && health > 0) {
            health = destroys(pulse) ? 0 : healthAfter(pulse, health);
            if (health <= 0) {
                noteDeath(tick, *pulse.body, pulse.t);
            }
        }
    }
}

void givePulse(const Tick& tick, const PainPulse& pulse) {
    Body& body = *pulse.body;
    const PlacedVolume& volume = *pulse.volume;
    const double damage = volume.volume->damagePerSecond;
    if (!body.present() || body.diedAt <= pulse.t) {
        return;
    }
    const auto because = [&](Text pattern) { return tick.explains ? Reason{say(pattern, volume.name())} : Reason{}; };
    if (destroys(pulse)) {
        removeBody(tick, body, pulse.t, Cause::Pain,
                   because(TY_TEXT("Volumes", "%1 hurts, and this body is marked as destroyed by pain.")));
        return;
    }
    tick.log(pulse.t, body, PainEvent{volume.name(), damage}, tick.explains ? explainPulse(tick, pulse) : Reason{});
    body.health = body.alive() ? healthAfter(pulse, body.health) : body.health;
    dieIfSpent(tick, body, pulse.t, Cause::Pain, because(TY_TEXT("Volumes", "%1 took the last of its health.")));
}

} // namespace tiltyard
