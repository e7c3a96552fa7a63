#include "core/melee/reasons/NearMisses.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

/// Metres. A miss by more than this names no target.
constexpr double maxMissDistance = 3;

/// Seconds. A contact further than this before or after a window is ignored.
constexpr double maxTimingError = 0.35;

/// One weapon and one window against one hurtbox of a pawn.
class NearMissTracker {
public:
    NearMissTracker(MeleeScene& scene, WeaponRef weaponRef, const TimedWindow& window, std::size_t target,
                    std::size_t hurtbox)
        : scene_(scene), weaponRef_(weaponRef), window_(window), target_(scene[target]),
          swing_(*weaponRef.sampler->combatant().state->swing),
          query_(scene.tick().solids, weaponRef,
                 scene.settings().meleeRule == MeleeRule::Swept ? weaponRef.collider().weapon->traceRadius : 0,
                 scene.sampler(target), hurtbox, DistanceMode::Exact) {}

    void run(double from, double to) {
        from = std::max(from, target_.appearsAt);
        to = std::min(to, target_.removedAt);
        const double opens = swing_.start + window_.opens;
        const double closes = swing_.start + window_.closes;
        if (swing_.inWindow.distance > 0) {
            const double best = std::min(swing_.inWindow.distance, maxMissDistance);
            if (const auto nearest =
                    closestApproach(query_, std::max(from, opens), std::min(to, closes), best, -0.01)) {
                swing_.inWindow = missOf(*nearest);
            }
        }

        // Before a window the last touch is the one of interest, and after it the first.
        constexpr double timeStep = 0.004;
        double start = std::max(from, opens - maxTimingError);
        while (const auto touch = timeOfImpact(query_, start, std::min(to, opens))) {
            recordCrossing(*touch, opens - touch->t);
            start = touch->t + timeStep;
        }
        const double latest = closes + std::min(maxTimingError, swing_.timingError);
        if (const auto touch = timeOfImpact(query_, std::max(from, closes), std::min(to, latest))) {
            recordCrossing(*touch, touch->t - closes);
        }
    }

private:
    NearMiss missOf(const DistanceSample& sample) const {
        const Segment lineOfSight{weaponRef_.sampler->centreAt(sample.t), sample.onObject};
        return {std::string(target_.name),
                sample.distance,
                sample.t,
                window_.index,
                weaponRef_.collider().index,
                sample.trace.from,
                sample.trace.to,
                sample.onTrace,
                sample.onObject,
                !scene_.tick().solids.blocks(lineOfSight, sample.t)};
    }

    void recordCrossing(const DistanceSample& touch, double timingError) {
        if (timingError < swing_.timingError) {
            swing_.timingError = timingError;
            swing_.outOfWindow = missOf(touch);
        }
    }

    MeleeScene& scene_;
    WeaponRef weaponRef_;
    const TimedWindow& window_;
    const Combatant& target_;
    Swing& swing_;
    BodyQuery query_;
};

} // namespace

void trackNearMisses(MeleeScene& scene, std::size_t striker, double until) {
    std::optional<Swing>& swing = scene[striker].state->swing;
    if (!swing || swing->hits > 0 || until <= swing->trackedUntil || !scene.sampler(striker).swing()) {
        return;
    }
    const double from = std::max(scene.tick().from, swing->trackedUntil);
    swing->trackedUntil = until;
    PoseSampler& sampler = scene.sampler(striker);
    std::vector<std::size_t> pawns = scene.opponentsIn(scene.sweptBounds(striker).grown(1), striker);
    std::erase_if(pawns, [&](std::size_t index) { return !isPawn(scene[index].actor->kind); });
    for (const TimedWindow& window : sampler.swing().timing->windows()) {
        for (const Hand hand : strikingHands(sampler, window)) {
            swing->hasTrace = swing->hasTrace || !sampler.collider(hand)->traces.empty();
            for (const std::size_t target : pawns) {
                for (std::size_t hurtbox = 0; hurtbox < scene.sampler(target).hurtboxCount(); ++hurtbox) {
                    NearMissTracker(scene, {&sampler, hand}, window, target, hurtbox).run(from, until);
                }
            }
        }
    }
}

} // namespace tiltyard::melee
