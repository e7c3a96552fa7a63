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

Reading narrowDown(Probe& probe, double clear, Reading touch) {
    while (touch.t - clear > sameTime) {
        const double middle = (clear + touch.t) / 2;
        if (middle <= clear || middle >= touch.t) {
            break;
        }
        if (const Reading reading = probe.read(middle); reading.touching) {
            touch = reading;
        } else {
            clear = middle;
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
            const double clear = reading.t;
            const double step = std::max(shortestStep, (std::max(0.0, reading.gap) + overreach) / stretch.speed);
            reading = probe.read(std::min(stretch.last, clear + step));
            if (reading.touching) {
                return narrowDown(probe, clear, reading);
            }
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
