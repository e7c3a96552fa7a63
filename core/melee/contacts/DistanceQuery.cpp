#include "core/melee/contacts/DistanceQuery.h"

#include "core/melee/motion/AnimTracks.h"

#include <algorithm>

namespace tiltyard::melee {

namespace {

/// Each step may go this far into a contact, so that a near miss takes a bounded number of them.
constexpr double maxPenetration = 0.006;
constexpr double minStep = 1e-6;

/// A span of time with no discontinuity, short enough for one speed bound to be tight.
struct ContinuousSpan {
    double first = 0; ///< Just inside its ends, to stay on this side of a discontinuity.
    double last = 0;
    double speed = 0;
    double end = 0;
};

ContinuousSpan continuousSpanFrom(DistanceQuery& query, double from, double to) {
    constexpr double maxDuration = 0.04;
    constexpr double maxTravel = 8;
    MotionBound bound = query.motionBound(from, std::min(to, from + maxDuration));
    while (bound.speed * (bound.until - from) > maxTravel && bound.until - from > 10 * minStep) {
        bound = query.motionBound(from, from + (bound.until - from) / 4);
    }
    const double first = from + timeEpsilon;
    const double end = std::max(bound.until, first + timeEpsilon);
    return {first, std::max(first, end - timeEpsilon), bound.speed, end};
}

/// Finds the zero crossing by the Illinois method: regula falsi, halving the distance of an end that stays put so that
/// both ends converge. It bisects where the sign of the distance does not tell whether they touch.
DistanceSample refineImpact(DistanceQuery& query, const DistanceSample& apart, DistanceSample touch) {
    constexpr int maxSecantSteps = 12;
    double clearTime = apart.t;
    double clearDistance = apart.distance;
    double touchDistance = touch.distance;
    std::optional<bool> touchedLast;
    for (int tries = 0; touch.t - clearTime > timeEpsilon; ++tries) {
        const bool useSecant = tries < maxSecantSteps && clearDistance > 0 && touchDistance < 0;
        const double guess =
            clearTime + (touch.t - clearTime) * (useSecant ? clearDistance / (clearDistance - touchDistance) : 0.5);
        const double next = std::min(std::max(guess, clearTime + timeEpsilon / 2), touch.t - timeEpsilon / 2);
        if (!(next > clearTime && next < touch.t)) {
            break;
        }
        const DistanceSample sample = query.sampleAt(next);
        const double damping = touchedLast == sample.touching ? 0.5 : 1;
        touchedLast = sample.touching;
        if (sample.touching) {
            touch = sample;
            touchDistance = sample.distance;
            clearDistance *= damping;
        } else {
            clearTime = next;
            clearDistance = sample.distance;
            touchDistance *= damping;
        }
    }
    return touch;
}

void searchBetween(DistanceQuery& query, double speed, double stopDistance, const DistanceSample& early,
                   const DistanceSample& late, DistanceSample& best) {
    constexpr double tolerance = 0.002;
    const double time = late.t - early.t;
    const double lowerBound = std::max(stopDistance, (early.distance + late.distance - speed * time) / 2);
    if (!(lowerBound < best.distance - tolerance) || time < 10 * minStep) {
        return;
    }
    const DistanceSample middle = query.sampleAt(early.t + time / 2);
    best = middle.distance < best.distance ? middle : best;
    const bool earlyFirst = early.distance <= late.distance;
    searchBetween(query, speed, stopDistance, earlyFirst ? early : middle, earlyFirst ? middle : late, best);
    searchBetween(query, speed, stopDistance, earlyFirst ? middle : early, earlyFirst ? late : middle, best);
}

} // namespace

std::optional<DistanceSample> timeOfImpact(DistanceQuery& query, double from, double to, double* leastDistance) {
    const auto sampleAt = [&](double t) {
        DistanceSample sample = query.sampleAt(t);
        if (leastDistance) {
            *leastDistance = std::min(*leastDistance, sample.distance);
        }
        return sample;
    };
    for (double start = from; start <= to;) {
        const ContinuousSpan span = continuousSpanFrom(query, start, to);
        DistanceSample sample = sampleAt(span.first);
        if (sample.touching) {
            sample.t = start;
            return sample;
        }
        while (sample.t < span.last && sample.distance <= span.speed * (span.last - sample.t) && span.speed > 0) {
            const double step = std::max(minStep, (std::max(0.0, sample.distance) + maxPenetration) / span.speed);
            const DistanceSample next = sampleAt(std::min(span.last, sample.t + step));
            if (next.touching) {
                return refineImpact(query, sample, next);
            }
            sample = next;
        }
        start = span.end < to ? span.end : never;
    }
    return std::nullopt;
}

std::optional<DistanceSample> closestApproach(DistanceQuery& query, double from, double to, double best,
                                              double stopDistance) {
    DistanceSample closest{.distance = best};
    for (double start = from; start <= to;) {
        const ContinuousSpan span = continuousSpanFrom(query, start, to);
        const DistanceSample early = query.sampleAt(span.first);
        const DistanceSample late = query.sampleAt(span.last);
        closest = early.distance < closest.distance ? early : closest;
        closest = late.distance < closest.distance ? late : closest;
        searchBetween(query, span.speed, stopDistance, early, late, closest);
        start = span.end < to ? span.end : never;
    }
    return closest.distance < best ? std::optional(closest) : std::nullopt;
}

} // namespace tiltyard::melee
