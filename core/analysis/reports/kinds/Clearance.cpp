#include "core/analysis/reports/kinds/Clearance.h"

#include "core/analysis/reports/kinds/SurfaceProbe.h"
#include "core/melee/contacts/Lineup.h"
#include "core/melee/contacts/Probes.h"
#include "core/melee/motion/Cues.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

/// A striking weapon and a guarding one, and the time for which the first can strike.
struct WeaponPair {
    Wielded striker;
    Wielded defender;
    double from = 0;
    double to = 0;
};

/// The classic rule looks from bone to bone, once a tick.
double classicClearance(const WeaponPair& pair, double tickRate) {
    double least = never;
    for (double tick = std::ceil((pair.from - sameTime) * tickRate); tick / tickRate <= pair.to + sameTime; ++tick) {
        const Transform place = pair.defender.at(tick / tickRate).inverse() * pair.striker.at(tick / tickRate);
        for (const Vec3& bone : pair.striker.blade().bones) {
            for (const Vec3& other : pair.defender.blade().bones) {
                least = std::min(least, glm::distance(place * bone, other));
            }
        }
    }
    return least;
}

/// Both fighters as they are once the swing has begun, with the whole ways that they then go.
struct UnblockedRun {
    std::array<FighterState, 2> states;
    std::array<BodyPath, 2> paths;
    double endsAt = never; ///< At the first hit or wall.
};

UnblockedRun runUnblocked(const Stage& stage, const Encounter& encounter) {
    UnblockedRun record;
    const auto watch = [&](const World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            const bool ends = event.kind() == EventKind::Hit || event.kind() == EventKind::Wall;
            record.endsAt = ends ? std::min(record.endsAt, event.t) : record.endsAt;
        }
        for (std::size_t i = 0; i < 2; ++i) {
            const Body& body = world.bodies[i];
            if (!record.states[0].swing || (i == 1 && record.states[0].clock == world.time)) {
                record.states[i] = body.fighter;
            }
            for (const Waypoint& point : body.path.points()) {
                record.paths[i].add(point);
            }
        }
        return record.endsAt == never && world.time <= encounter.decidedBy;
    };
    run(stage, watch, {.reasons = false});
    return record;
}

} // namespace

std::optional<Clearance> clearanceOf(Testbed& testbed, WeaponSurfaces& surfaces, const Pairing& pairing,
                                     const Encounter& encounter, double farthest) {
    Settings settings = testbed.project().settings;
    settings.blockDistance = -1;
    const Stage& stage = testbed.stageOf(scenarioOf(testbed.project(), pairing, encounter), settings);
    UnblockedRun record = runUnblocked(stage, encounter);
    const Items<Actor>& actors = stage.scenario().actors;
    const Combatant attacker{.actor = &actors[0], .path = &record.paths[0], .state = &record.states[0]};
    const Combatant defender{.actor = &actors[1], .path = &record.paths[1], .state = &record.states[1]};
    Poser striking(stage.armament(), attacker);
    Poser guarding(stage.armament(), defender);
    const SwingPlay& swing = striking.swing();
    if (!swing) {
        return std::nullopt;
    }

    std::vector<WeaponPair> pairs;
    for (const TimedWindow& window : swing.timing->windows()) {
        for (const Hand hand : strikingHands(striking, window)) {
            for (const Hand otherHand : {Hand::Right, Hand::Left}) {
                if (guarding.blade(otherHand)) {
                    pairs.push_back({{&striking, hand},
                                     {&guarding, otherHand},
                                     swing.start + window.opens,
                                     std::min(record.endsAt, swing.start + window.closes)});
                }
            }
        }
    }
    Clearance clearance{encounter, never, farthest};
    Reading nearest{.gap = farthest};
    const WeaponPair* nearestPair = nullptr;
    for (const WeaponPair& pair : pairs) {
        BlockProbe probe(stage.solids(), pair.striker, pair.defender, 0, Gaps::Exact);
        if (const auto nearer = closestApproach(probe, pair.from, pair.to, nearest.gap, 0)) {
            nearest = *nearer;
            nearestPair = &pair;
        }
        const bool classic = settings.meleeRule == MeleeRule::Classic;
        clearance.ofTraces =
            classic ? std::min(clearance.ofTraces, classicClearance(pair, settings.tickRate)) : nearest.gap;
    }
    if (!nearestPair) {
        return std::nullopt;
    }

    // The meshes are about as near as they get when the traces are, which rules out most of the search.
    clearance.ofMeshes =
        SurfaceProbe(surfaces, nearestPair->striker, nearestPair->defender, farthest).read(nearest.t).gap;
    for (const WeaponPair& pair : pairs) {
        SurfaceProbe probe(surfaces, pair.striker, pair.defender, clearance.ofMeshes);
        if (const auto nearer = closestApproach(probe, pair.from, pair.to, clearance.ofMeshes, 0)) {
            clearance.ofMeshes = nearer->gap;
        }
    }
    clearance.ofMeshes = std::clamp(clearance.ofMeshes, 0.0, farthest);
    return clearance;
}

} // namespace tiltyard
