#include "core/sim/Splashes.h"

#include "core/volumes/Splash.h"
#include "core/volumes/VolumeReasons.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

/// `makeReason` gives the first sentence of the reason, and is called only if reasons are wanted.
template <class MakeReason>
void splashIfFast(const Tick& tick, Body& body, const Waypoint& at, SplashPhase phase, const std::string& volume,
                  const MakeReason& makeReason) {
    double& last = phase == SplashPhase::Entry ? body.volumeState.lastEntryAt : body.volumeState.lastExitAt;
    if (body.kind != ActorKind::Projectile &&
        (std::abs(at.velocity.y) <= volumes::minSplashSpeed || at.t - last < volumes::splashCooldown)) {
        return;
    }
    const double mass = body.actor().mass;
    const double size = volumes::splashSize(phase, mass, at.velocity.y, tick.worldDef.settings().unreal2UnitsPerMetre);
    const Vec3 feet = volumes::feetOf(at.position);
    last = at.t;
    Reason reason;
    if (phase == SplashPhase::Entry) {
        body.volumeState.entrySize = size;
    }
    if (tick.withReasons) {
        reason = makeReason();
        reason.sentence =
            phase == SplashPhase::Entry
                ? say(TY_TEXT("Volumes", "%1 Its size is %2, from %3 kg at a vertical velocity of %4 m/s."),
                      reason.sentence, size, mass, Number{at.velocity.y, 1})
                : say(TY_TEXT("Volumes", "%1 Its size is %2, from %3 kg."), reason.sentence, size, mass);
        reason.debugShapes.push_back({DebugShape::Role::Subject, feet, feet, 0, say(TY_TEXT("Volumes", "feet"))});
        reason.debugShapes.push_back({DebugShape::Role::Measure, feet - at.velocity * 0.1, feet, 0,
                                      say(TY_TEXT("Volumes", "%1 m/s"), Number{std::abs(at.velocity.y), 1})});
    }
    tick.log(at.t, body, SplashEvent{phase, size, volume, feet}, std::move(reason));
}

Reason explainFeetEntry(const volumes::VolumeList& atFeet) {
    const volumes::PlacedVolume& water = *volumes::winnerOf(atFeet);
    const auto dry = std::ranges::find_if(
        atFeet, [](const volumes::PlacedVolume* it) { return it->volume->physics && !volumes::isWater(it); });
    if (dry == atFeet.end()) {
        return {say(TY_TEXT("Volumes", "The feet crossed into %1."), water.name())};
    }
    return {
        say(TY_TEXT("Volumes", "The feet crossed into %1. %2"), water.name(), volumes::explainWinner({&water, *dry})),
        {},
        volumes::suggestPriority(**dry, water,
                                 say(TY_TEXT("Volumes", "With %1 at priority %2 there would be no splash here."),
                                     (*dry)->name(), water.volume->priority + 1.0))};
}

Reason explainTouchSplash(SplashPhase phase, const std::string& water, const volumes::PlacedVolume* winner) {
    Message sentence = say(phase == SplashPhase::Entry ? TY_TEXT("Volumes", "The body started touching %1.")
                                                       : TY_TEXT("Volumes", "The body stopped touching %1."),
                           water);
    if (winner && !volumes::isWater(winner)) {
        sentence = say(TY_TEXT("Volumes", "%1 The classic rule splashes though the dry %2 wins at the feet."), sentence,
                       winner->name());
    }
    return {std::move(sentence)};
}

} // namespace

void splashByWinner(const Tick& tick, Body& body, const Waypoint& at, const volumes::VolumeList& atFeet) {
    const volumes::PlacedVolume* winner = volumes::winnerOf(atFeet);
    const std::string& before = body.volumeState.feet;
    if (volumes::isWater(winner) && !body.volumeState.feetWet) {
        splashIfFast(tick, body, at, SplashPhase::Entry, winner->name(), [&] { return explainFeetEntry(atFeet); });
    } else if (!volumes::isWater(winner) && body.volumeState.feetWet) {
        splashIfFast(tick, body, at, SplashPhase::Exit, before, [&] {
            return Reason{say(TY_TEXT("Volumes", "The feet left %1 for %2."), before, volumes::nameOf(winner))};
        });
    }
}

void splashByTouch(const Tick& tick, Body& body, const Waypoint& at, const volumes::VolumeList& touched,
                   const volumes::VolumeList& atFeet) {
    std::vector<std::string> now;
    for (const volumes::PlacedVolume* volume : touched) {
        if (volumes::isWater(volume)) {
            now.push_back(volume->name());
        }
    }
    const std::vector<std::string> before = body.volumeState.touchedWater.value_or(now);
    const auto splashEach = [&](SplashPhase phase, const auto& names, const auto& excluded) {
        for (const std::string& water : names) {
            if (std::ranges::find(excluded, water) == excluded.end()) {
                splashIfFast(tick, body, at, phase, water,
                             [&] { return explainTouchSplash(phase, water, volumes::winnerOf(atFeet)); });
            }
        }
    };
    splashEach(SplashPhase::Exit, before, now);
    splashEach(SplashPhase::Entry, now, before);
    body.volumeState.touchedWater = std::move(now);
}

} // namespace tiltyard::sim
