#include "core/sim/Splashes.h"

#include "core/volumes/Splash.h"
#include "core/volumes/VolumeReasons.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// `cause` gives the first sentence of the reason, and is called only if that is wanted.
template <class Why>
void splashIfFast(const Tick& tick, Body& body, const Waypoint& at, SplashPhase phase, const std::string& volume,
                  const Why& cause) {
    double& last = phase == SplashPhase::Entry ? body.immersion.lastEntryAt : body.immersion.lastExitAt;
    if (body.kind != ActorKind::Projectile &&
        (std::abs(at.velocity.y) <= leastSplashSpeed || at.t - last < splashPause)) {
        return;
    }
    const double mass = body.actor().mass;
    const double size = splashSize(phase, mass, at.velocity.y, tick.stage.settings().unreal2UnitsPerMetre);
    const Vec3 feet = feetOf(at.position);
    last = at.t;
    Reason reason;
    if (phase == SplashPhase::Entry) {
        body.immersion.entrySize = size;
    }
    if (tick.explains) {
        reason = cause();
        reason.sentence =
            phase == SplashPhase::Entry
                ? say(TY_TEXT("Volumes", "%1 Its size is %2, from %3 kg at a vertical velocity of %4 m/s."),
                      reason.sentence, size, mass, Figure{at.velocity.y, 1})
                : say(TY_TEXT("Volumes", "%1 Its size is %2, from %3 kg."), reason.sentence, size, mass);
        reason.marks.push_back({Mark::Role::Subject, feet, feet, 0, say(TY_TEXT("Volumes", "feet"))});
        reason.marks.push_back({Mark::Role::Measure, feet - at.velocity * 0.1, feet, 0,
                                say(TY_TEXT("Volumes", "%1 m/s"), Figure{std::abs(at.velocity.y), 1})});
    }
    tick.log(at.t, body, SplashEvent{phase, size, volume, feet}, std::move(reason));
}

Reason whyFeetEntered(const VolumeList& atFeet) {
    const PlacedVolume& water = *winnerOf(atFeet);
    const auto dry =
        std::ranges::find_if(atFeet, [](const PlacedVolume* it) { return it->volume->physics && !isWater(it); });
    if (dry == atFeet.end()) {
        return {say(TY_TEXT("Volumes", "The feet crossed into %1."), water.name())};
    }
    return {say(TY_TEXT("Volumes", "The feet crossed into %1. %2"), water.name(), whyItWins({&water, *dry})),
            {},
            toOutrank(**dry, water,
                      say(TY_TEXT("Volumes", "With %1 at priority %2 there would be no splash here."), (*dry)->name(),
                          water.volume->priority + 1.0))};
}

Reason whyTouchSplashed(SplashPhase phase, const std::string& water, const PlacedVolume* winner) {
    Message sentence = say(phase == SplashPhase::Entry ? TY_TEXT("Volumes", "The body began to touch %1.")
                                                       : TY_TEXT("Volumes", "The body ceased to touch %1."),
                           water);
    if (winner && !isWater(winner)) {
        sentence = say(TY_TEXT("Volumes", "%1 The classic rule splashes though the dry %2 wins at the feet."), sentence,
                       winner->name());
    }
    return {std::move(sentence)};
}

} // namespace

void splashByWinner(const Tick& tick, Body& body, const Waypoint& at, const VolumeList& atFeet) {
    const PlacedVolume* winner = winnerOf(atFeet);
    const std::string& before = body.immersion.feet;
    if (isWater(winner) && !body.immersion.feetWet) {
        splashIfFast(tick, body, at, SplashPhase::Entry, winner->name(), [&] { return whyFeetEntered(atFeet); });
    } else if (!isWater(winner) && body.immersion.feetWet) {
        splashIfFast(tick, body, at, SplashPhase::Exit, before, [&] {
            return Reason{say(TY_TEXT("Volumes", "The feet left %1 for %2."), before, nameOf(winner))};
        });
    }
}

void splashByTouch(const Tick& tick, Body& body, const Waypoint& at, const VolumeList& touched,
                   const VolumeList& atFeet) {
    std::vector<std::string> now;
    for (const PlacedVolume* volume : touched) {
        if (isWater(volume)) {
            now.push_back(volume->name());
        }
    }
    const std::vector<std::string> before = body.immersion.touchedWater.value_or(now);
    const auto splashEach = [&](SplashPhase phase, const auto& these, const auto& butNot) {
        for (const std::string& water : these) {
            if (std::ranges::find(butNot, water) == butNot.end()) {
                splashIfFast(tick, body, at, phase, water,
                             [&] { return whyTouchSplashed(phase, water, winnerOf(atFeet)); });
            }
        }
    };
    splashEach(SplashPhase::Exit, before, now);
    splashEach(SplashPhase::Entry, now, before);
    body.immersion.touchedWater = std::move(now);
}

} // namespace tiltyard
