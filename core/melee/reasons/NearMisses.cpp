#include "core/melee/reasons/NearMisses.h"

#include "core/melee/contacts/Probes.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

/// A blade that stays farther from everybody than this missed nobody in particular.
constexpr double farthestMiss = 3;

/// A crossing longer than this before or after a window is no part of the strike.
constexpr double longestMistiming = 0.35;

/// One weapon and one window against one part of a pawn.
class MissWatch {
public:
    MissWatch(Lineup& lineup, Wielded wielded, const TimedWindow& window, std::size_t target, std::size_t part)
        : lineup_(lineup), wielded_(wielded), window_(window), target_(lineup[target]),
          swing_(*wielded.poser->combatant().state->swing),
          probe_(lineup.ring().solids, wielded,
                 lineup.settings().meleeRule == MeleeRule::Swept ? wielded.blade().weapon->traceRadius : 0,
                 lineup.poser(target), part, Gaps::Exact) {}

    void run(double from, double to) {
        from = std::max(from, target_.appearsAt);
        to = std::min(to, target_.leavesAt);
        const double opens = swing_.start + window_.opens;
        const double closes = swing_.start + window_.closes;
        if (swing_.inWindow.gap > 0) {
            const double best = std::min(swing_.inWindow.gap, farthestMiss);
            if (const auto nearest =
                    closestApproach(probe_, std::max(from, opens), std::min(to, closes), best, -0.01)) {
                swing_.inWindow = missOf(*nearest);
            }
        }

        // Before a window the last touch is the one of interest, and after it the first.
        constexpr double stride = 0.004;
        double start = std::max(from, opens - longestMistiming);
        while (const auto touch = firstTouch(probe_, start, std::min(to, opens))) {
            noteCrossing(*touch, opens - touch->t);
            start = touch->t + stride;
        }
        const double latest = closes + std::min(longestMistiming, swing_.mistiming);
        if (const auto touch = firstTouch(probe_, std::max(from, closes), std::min(to, latest))) {
            noteCrossing(*touch, touch->t - closes);
        }
    }

private:
    NearMiss missOf(const Reading& reading) const {
        const Segment sight{wielded_.poser->centreAt(reading.t), reading.onObject};
        return {std::string(target_.name),
                reading.gap,
                reading.t,
                window_.index,
                wielded_.blade().index,
                reading.trace.from,
                reading.trace.to,
                reading.onTrace,
                reading.onObject,
                !lineup_.ring().solids.blocks(sight, reading.t)};
    }

    void noteCrossing(const Reading& touch, double mistiming) {
        if (mistiming < swing_.mistiming) {
            swing_.mistiming = mistiming;
            swing_.outOfWindow = missOf(touch);
        }
    }

    Lineup& lineup_;
    Wielded wielded_;
    const TimedWindow& window_;
    const Combatant& target_;
    Swing& swing_;
    BodyProbe probe_;
};

} // namespace

void watchForNearMisses(Lineup& lineup, std::size_t striker, double until) {
    std::optional<Swing>& swing = lineup[striker].state->swing;
    if (!swing || swing->hits > 0 || until <= swing->watchedUntil || !lineup.poser(striker).swing()) {
        return;
    }
    const double from = std::max(lineup.ring().from, swing->watchedUntil);
    swing->watchedUntil = until;
    Poser& poser = lineup.poser(striker);
    std::vector<std::size_t> pawns = lineup.opponentsIn(lineup.roomOf(striker).grown(1), striker);
    std::erase_if(pawns, [&](std::size_t index) { return !isPawn(lineup[index].actor->kind); });
    for (const TimedWindow& window : poser.swing().timing->windows()) {
        for (const Hand hand : strikingHands(poser, window)) {
            swing->armed = swing->armed || !poser.blade(hand)->traces.empty();
            for (const std::size_t target : pawns) {
                for (std::size_t part = 0; part < lineup.poser(target).partCount(); ++part) {
                    MissWatch(lineup, {&poser, hand}, window, target, part).run(from, until);
                }
            }
        }
    }
}

} // namespace tiltyard
