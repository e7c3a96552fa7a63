#include "core/melee/reasons/NearMisses.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/melee/reasons/StrikingSpan.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

/// Metres. A miss by more than this names no target.
constexpr double maxMissDistance = 3;

/// Seconds. A contact further than this before or after a window is ignored.
constexpr double maxTimingError = 0.35;

/// `gap` is from the body to the blade, and `toTarget` from the attacker to the body.
MissDirection directionOfMiss(const Vec3& gap, const Vec3& toTarget) {
    const Vec3 ahead = normalisedOr(horizontal(toTarget), facing(0));
    const double beyond = glm::dot(gap, ahead);
    const double left = glm::dot(gap, glm::cross(worldUp, ahead));
    if (std::abs(gap.y) >= std::max(std::abs(beyond), std::abs(left))) {
        return gap.y > 0 ? MissDirection::Above : MissDirection::Below;
    }
    if (std::abs(left) > std::abs(beyond)) {
        return left > 0 ? MissDirection::Left : MissDirection::Right;
    }
    return beyond > 0 ? MissDirection::Beyond : MissDirection::Short;
}

/// One weapon and one window against one hurtbox of a pawn.
class NearMissTracker {
public:
    NearMissTracker(MeleeScene& scene, WeaponRef weaponRef, const TimedWindow& window, std::size_t target,
                    std::size_t hurtbox)
        : scene_(scene), weaponRef_(weaponRef), window_(window), target_(scene[target]),
          record_(weaponRef.sampler->combatant().timeline->swingRecord()),
          query_(scene.tick().solids, weaponRef,
                 scene.settings().meleeRule == MeleeRule::Swept ? weaponRef.collider().weapon->traceRadius : 0,
                 scene.sampler(target), hurtbox, DistanceMode::Exact) {}

    /// `hull` and `hurtbox` enclose the two between the times.
    void run(double from, double to, const SweptHull& hull, const Capsule& hurtbox) {
        from = std::max(from, target_.appearsAt);
        to = std::min(to, target_.leavesAt);
        const double opens = weaponRef_.sampler->swing().opensAt(window_);
        const double closes = weaponRef_.sampler->swing().closesAt(window_);
        const double traceRadius = weaponRef_.collider().weapon->traceRadius;
        const double best = std::min(record_.inWindow.distance, maxMissDistance);
        if (best > 0 && from <= closes && to >= opens && !hull.staysClearOf(hurtbox, traceRadius + best)) {
            if (const auto nearest =
                    closestApproach(query_, std::max(from, opens), std::min(to, closes), best, -0.01)) {
                record_.inWindow = missOf(*nearest);
            }
        }

        if (hull.staysClearOf(hurtbox, traceRadius)) {
            return;
        }

        // Before a window the last touch is the one of interest, and after it the first.
        constexpr double timeStep = 0.004;
        double start = std::max(from, opens - maxTimingError);
        while (const auto touch = timeOfImpact(query_, start, std::min(to, opens))) {
            recordCrossing(*touch, opens - touch->t);
            start = touch->t + timeStep;
        }
        start = std::max(from, closes);
        const auto latest = [&] { return std::min(to, closes + std::min(maxTimingError, record_.timingError)); };
        while (const auto touch = timeOfImpact(query_, start, latest())) {
            recordCrossing(*touch, touch->t - closes);
            start = touch->t + timeStep;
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
                !scene_.tick().solids.blocks(lineOfSight, sample.t),
                directionOfMiss(sample.onTrace - closestPoint(sample.object.axis, sample.onTrace),
                                target_.path->at(sample.t).position - lineOfSight.from)};
    }

    void recordCrossing(const DistanceSample& touch, double timingError) {
        if (timingError < record_.timingError && isStrikingAt(weaponRef_, window_, touch.t)) {
            record_.timingError = timingError;
            record_.outOfWindow = missOf(touch);
        }
    }

    MeleeScene& scene_;
    WeaponRef weaponRef_;
    const TimedWindow& window_;
    const Combatant& target_;
    SwingRecord& record_;
    BodyQuery query_;
};

} // namespace

void trackNearMisses(MeleeScene& scene, std::size_t striker, double until) {
    if (!scene.swingOf(striker)) {
        return;
    }
    SwingRecord& record = scene[striker].timeline->swingRecord();
    if (record.hits > 0 || until <= record.trackedUntil) {
        return;
    }
    const double from = std::max(scene.tick().from, record.trackedUntil);
    record.trackedUntil = until;
    PoseSampler& sampler = scene.sampler(striker);
    std::vector<std::size_t> pawns = scene.opponentsIn(scene.sweptBounds(striker).grown(1), striker, from);
    std::erase_if(pawns, [&](std::size_t index) { return !isPawn(scene[index].actor->kind); });
    for (const TimedWindow& window : sampler.swing().timing->windows()) {
        for (const WeaponRef& weaponRef : Strikers(sampler, window)) {
            record.hasTrace = record.hasTrace || !weaponRef.collider().traces.empty();
            if (pawns.empty() || until < sampler.swing().opensAt(window) - maxTimingError ||
                from > sampler.swing().closesAt(window) + maxTimingError) {
                continue;
            }
            const SweptHull hull(weaponRef, from, std::max(from, until));
            for (const std::size_t target : pawns) {
                const std::span<const Capsule> hurtboxes = scene.sweptHurtboxes(target);
                for (std::size_t hurtbox = 0; hurtbox < hurtboxes.size(); ++hurtbox) {
                    NearMissTracker(scene, weaponRef, window, target, hurtbox)
                        .run(from, until, hull, hurtboxes[hurtbox]);
                }
            }
        }
    }
}

} // namespace tiltyard::melee
