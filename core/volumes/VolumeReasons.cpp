#include "core/volumes/VolumeReasons.h"

#include "core/geometry/Segment.h"

#include <algorithm>

namespace tiltyard::volumes {
namespace {

Message explainPrecedence(const PlacedVolume& winner, const PlacedVolume& loser) {
    const int priority = winner.volume->priority;
    if (priority != loser.volume->priority) {
        return say(TY_TEXT("Volumes", "%1 (priority %2) beats %3 (%4)."), winner.name(), priority, loser.name(),
                   loser.volume->priority);
    }
    if (static_cast<float>(winner.enclosedVolume) != static_cast<float>(loser.enclosedVolume)) {
        return say(TY_TEXT("Volumes", "%1 ties with %2 at priority %3, and wins as the smaller (%4 m³ against %5)."),
                   winner.name(), loser.name(), priority, winner.enclosedVolume, loser.enclosedVolume);
    }
    return say(TY_TEXT("Volumes", "%1 ties with %2 in priority (%3) and size, and wins as its name sorts first."),
               winner.name(), loser.name(), priority);
}

/// The best volume with physics after the winner that `wanted` accepts.
template <class Wanted>
const PlacedVolume* runnerUp(const VolumeList& containing, const Wanted& wanted) {
    const PlacedVolume* winner = winnerOf(containing);
    const auto found = std::ranges::find_if(
        containing, [&](const PlacedVolume* it) { return it != winner && it->volume->physics && wanted(it); });
    return found == containing.end() ? nullptr : *found;
}

void explainByPriority(const Wetness& wetness, Reason& reason) {
    const PlacedVolume* winner = winnerOf(wetness.atFeet);
    const PlacedVolume* rival =
        runnerUp(wetness.atFeet, [&](const PlacedVolume* it) { return isWater(it) != isWater(winner); });
    if (rival) {
        reason.sentence = say(wetness.wet ? TY_TEXT("Volumes", "Wet: %1") : TY_TEXT("Volumes", "Dry: %1"),
                              explainPrecedence(*winner, *rival));
        reason.suggestion =
            suggestPriority(*rival, *winner,
                            say(wetness.wet ? TY_TEXT("Volumes", "With %1 at priority %2 it would be dry.")
                                            : TY_TEXT("Volumes", "With %1 at priority %2 it would be wet."),
                                rival->name(), winner->volume->priority + 1.0));
    } else if (isWater(winner)) {
        reason.sentence = say(TY_TEXT("Volumes", "Wet: the feet are in %1."), winner->name());
    } else if (wetness.wet) {
        reason.sentence = say(TY_TEXT("Volumes", "Wet: it touches the fluid surface %1."), wetness.surface->name);
    } else if (wetness.surface) {
        reason.sentence =
            say(TY_TEXT("Volumes", "Dry: the dry volume %1 wins here, so the fluid surface %2 does not count."),
                winner->name(), wetness.surface->name);
    } else if (wetness.water) {
        reason.sentence =
            say(TY_TEXT("Volumes", "Dry: the body touches %1, but its feet are not in it."), wetness.water->name());
    } else {
        reason.sentence = say(TY_TEXT("Volumes", "Dry: there is no water at the feet."));
    }
}

Message explainClassicWet(const Wetness& wetness, SplashRule rule) {
    const PlacedVolume* winner = winnerOf(wetness.atFeet);
    if (rule == SplashRule::ClassicPatched && isWater(wetness.location)) {
        return say(TY_TEXT("Volumes", "Wet: %1 is the location volume (location priority %2)."),
                   wetness.location->name(), wetness.location->volume->locationPriority);
    }
    if (rule == SplashRule::ClassicPatched || !wetness.water) {
        return say(TY_TEXT("Volumes", "Wet: it touches the fluid surface %1."), wetness.surface->name);
    }
    if (winner && !isWater(winner)) {
        return say(TY_TEXT("Volumes", "Wet by the priority bug: it touches %1, though %2 wins at the feet."),
                   wetness.water->name(), winner->name());
    }
    return say(TY_TEXT("Volumes", "Wet: it touches %1."), wetness.water->name());
}

} // namespace

Message nameOf(const PlacedVolume* volume) {
    return volume ? say(TY_TEXT("Volumes", "%1"), volume->name()) : say(TY_TEXT("Volumes", "the default volume"));
}

Message explainWinner(const VolumeList& containing) {
    const PlacedVolume* winner = winnerOf(containing);
    if (!winner) {
        return say(TY_TEXT("Volumes", "No physics volume is here, so the default volume applies."));
    }
    const PlacedVolume* second = runnerUp(containing, [](const PlacedVolume*) { return true; });
    return second ? explainPrecedence(*winner, *second)
                  : say(TY_TEXT("Volumes", "%1 is the only physics volume here."), winner->name());
}

Message explainLocation(const PlacedVolume* location) {
    if (!location) {
        return say(TY_TEXT("Volumes", "No volume here names a place."));
    }
    return say(TY_TEXT("Volumes", "Of the volumes here that name a place, %1 ranks first (location priority %2)."),
               location->name(), location->volume->locationPriority);
}

Suggestion suggestPriority(const PlacedVolume& loser, const PlacedVolume& winner, Message sentence) {
    return {std::move(sentence), Path("volumes") / loser.index / "priority", winner.volume->priority + 1.0};
}

Reason explainWetness(const Wetness& wetness, SplashRule rule, const WetnessQuery& body) {
    Reason reason;
    if (rule == SplashRule::Priority) {
        const Vec3 feet = feetOf(body.position);
        reason.debugShapes.push_back({DebugShape::Role::Subject, feet, feet, 0, say(TY_TEXT("Volumes", "feet"))});
        explainByPriority(wetness, reason);
        return reason;
    }
    const Segment axis = uprightCapsule(body.position, body.radius, body.height).axis;
    reason.debugShapes.push_back({DebugShape::Role::Subject, axis.from, axis.to, body.radius, {}});
    if (wetness.wet) {
        reason.sentence = explainClassicWet(wetness, rule);
    } else if (wetness.water) {
        reason.sentence =
            say(TY_TEXT("Volumes", "Dry: it touches %1, but that is not the location volume at its centre."),
                wetness.water->name());
    } else {
        reason.sentence = say(TY_TEXT("Volumes", "Dry: it touches no water."));
    }
    return reason;
}

} // namespace tiltyard::volumes
