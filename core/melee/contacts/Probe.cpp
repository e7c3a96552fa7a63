#include "core/melee/contacts/Probe.h"

#include "core/melee/motion/Cues.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// Each step may go this far into a contact, so that a near miss takes a bounded number of them.
constexpr double overreach = 0.006;
constexpr double shortestStep = 1e-6;

/// A stretch of time with no jump in it, short enough for one bound on the speed to be a fair one.
struct SmoothStretch {
    double first = 0; ///< Just inside its ends, so as to be on this side of a jump.
    double last = 0;
    double speed = 0;
    double end = 0;
};

SmoothStretch stretchFrom(Probe& probe, double from, double to) {
    constexpr double longest = 0.04;
    constexpr double farthest = 8;
    Pace pace = probe.pace(from, std::min(to, from + longest));
    while (pace.speed * (pace.until - from) > farthest && pace.until - from > 10 * shortestStep) {
        pace = probe.pace(from, from + (pace.until - from) / 4);
    }
    const double first = from + sameTime;
    const double end = std::max(pace.until, first + sameTime);
    return {first, std::max(first, end - sameTime), pace.speed, end};
}

/// Tries where a straight line through the two gaps crosses zero. An end that stays put has its gap halved, so that
/// both ends close in. Where the gap does not tell whether they touch, it halves the time.
Reading narrowDown(Probe& probe, const Reading& apart, Reading touch) {
    constexpr int guesses = 12;
    double clear = apart.t;
    double clearGap = apart.gap;
    double touchGap = touch.gap;
    std::optional<bool> touchedLast;
    for (int tries = 0; touch.t - clear > sameTime; ++tries) {
        const bool guided = tries < guesses && clearGap > 0 && touchGap < 0;
        const double guess = clear + (touch.t - clear) * (guided ? clearGap / (clearGap - touchGap) : 0.5);
        const double next = std::min(std::max(guess, clear + sameTime / 2), touch.t - sameTime / 2);
        if (!(next > clear && next < touch.t)) {
            break;
        }
        const Reading reading = probe.read(next);
        const double staleness = touchedLast == reading.touching ? 0.5 : 1;
        touchedLast = reading.touching;
        if (reading.touching) {
            touch = reading;
            touchGap = reading.gap;
            clearGap *= staleness;
        } else {
            clear = next;
            clearGap = reading.gap;
            touchGap *= staleness;
        }
    }
    return touch;
}

void searchBetween(Probe& probe, double speed, double enough, const Reading& early, const Reading& late,
                   Reading& best) {
    constexpr double tolerance = 0.002;
    const double time = late.t - early.t;
    const double lowest = std::max(enough, (early.gap + late.gap - speed * time) / 2);
    if (!(lowest < best.gap - tolerance) || time < 10 * shortestStep) {
        return;
    }
    const Reading middle = probe.read(early.t + time / 2);
    best = middle.gap < best.gap ? middle : best;
    const bool earlyFirst = early.gap <= late.gap;
    searchBetween(probe, speed, enough, earlyFirst ? early : middle, earlyFirst ? middle : late, best);
    searchBetween(probe, speed, enough, earlyFirst ? middle : early, earlyFirst ? late : middle, best);
}

} // namespace

std::optional<Reading> firstTouch(Probe& probe, double from, double to) {
    for (double start = from; start <= to;) {
        const SmoothStretch stretch = stretchFrom(probe, start, to);
        Reading reading = probe.read(stretch.first);
        if (reading.touching) {
            reading.t = start;
            return reading;
        }
        while (reading.t < stretch.last && reading.gap <= stretch.speed * (stretch.last - reading.t) &&
               stretch.speed > 0) {
            const double step = std::max(shortestStep, (std::max(0.0, reading.gap) + overreach) / stretch.speed);
            const Reading next = probe.read(std::min(stretch.last, reading.t + step));
            if (next.touching) {
                return narrowDown(probe, reading, next);
            }
            reading = next;
        }
        start = stretch.end < to ? stretch.end : never;
    }
    return std::nullopt;
}

std::optional<Reading> closestApproach(Probe& probe, double from, double to, double best, double enough) {
    Reading closest{.gap = best};
    for (double start = from; start <= to;) {
        const SmoothStretch stretch = stretchFrom(probe, start, to);
        const Reading early = probe.read(stretch.first);
        const Reading late = probe.read(stretch.last);
        closest = early.gap < closest.gap ? early : closest;
        closest = late.gap < closest.gap ? late : closest;
        searchBetween(probe, stretch.speed, enough, early, late, closest);
        start = stretch.end < to ? stretch.end : never;
    }
    return closest.gap < best ? std::optional(closest) : std::nullopt;
}

} // namespace tiltyard
