#include "core/reports/kinds/Clearance.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/melee/contacts/MeleeScene.h"
#include "core/melee/motion/AnimTracks.h"
#include "core/reports/kinds/MeshDistanceQuery.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::reports {

namespace {

/// A striking weapon and a guarding one, and the time for which the first can strike.
struct WeaponPair {
    melee::WeaponRef striker;
    melee::WeaponRef defender;
    double from = 0;
    double to = 0;
};

/// The classic rule measures bone-to-bone distances, once a tick.
double classicClearance(const WeaponPair& pair, double tickRate) {
    double minDistance = melee::never;
    for (double tick = std::ceil((pair.from - melee::timeEpsilon) * tickRate);
         tick / tickRate <= pair.to + melee::timeEpsilon; ++tick) {
        const Transform transform = pair.defender.at(tick / tickRate).inverse() * pair.striker.at(tick / tickRate);
        for (const Vec3& bone : pair.striker.collider().bones) {
            for (const Vec3& other : pair.defender.collider().bones) {
                minDistance = std::min(minDistance, glm::distance(transform * bone, other));
            }
        }
    }
    return minDistance;
}

/// Both fighters' states once the swing has begun, and their complete paths.
struct UnblockedRun {
    std::array<melee::ActionState, 2> states;
    std::array<BodyPath, 2> paths;
    double endsAt = melee::never; ///< At the first hit or wall.
};

UnblockedRun runUnblocked(const sim::WorldDef& def, const Encounter& encounter) {
    UnblockedRun record;
    const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            const bool ends = event.kind() == EventKind::Hit || event.kind() == EventKind::Wall;
            record.endsAt = ends ? std::min(record.endsAt, event.t) : record.endsAt;
        }
        const bool swingBegan = record.states[0].swing.has_value();
        for (std::size_t i = 0; i < 2; ++i) {
            const sim::Body& body = world.bodies[i];
            if (!swingBegan && body.fighter) {
                record.states[i] = body.fighter->action;
            }
            for (const Waypoint& point : body.path.points()) {
                record.paths[i].add(point);
            }
        }
        return record.endsAt == melee::never && world.time <= encounter.lastWindowEnd;
    };
    sim::run(def, onTick, {.reasons = false});
    return record;
}

} // namespace

std::optional<Clearance> clearanceOf(JobContext& context, WeaponSurfaces& surfaces, const Pairing& pairing,
                                     const Encounter& encounter, double maxDistance) {
    Settings settings = context.project().settings;
    settings.blockDistance = -1;
    const sim::WorldDef& def = context.makeDef(scenarioOf(context.project(), pairing, encounter), settings);
    UnblockedRun record = runUnblocked(def, encounter);
    const Items<Actor>& actors = def.scenario().actors;
    const melee::Combatant attacker{.actor = &actors[0], .path = &record.paths[0], .action = &record.states[0]};
    const melee::Combatant defender{.actor = &actors[1], .path = &record.paths[1], .action = &record.states[1]};
    melee::PoseSampler striking(def.combatAssets(), attacker);
    melee::PoseSampler guarding(def.combatAssets(), defender);
    const melee::ActiveAttack& swing = striking.swing();
    if (!swing) {
        return std::nullopt;
    }

    std::vector<WeaponPair> pairs;
    for (const melee::TimedWindow& window : swing.timing->windows()) {
        for (const melee::WeaponRef& striker : melee::Strikers(striking, window)) {
            for (const Hand otherHand : {Hand::Right, Hand::Left}) {
                if (!striker.hitbox && guarding.collider(otherHand)) {
                    pairs.push_back({striker,
                                     {&guarding, otherHand},
                                     swing.opensAt(window),
                                     std::min(record.endsAt, swing.closesAt(window))});
                }
            }
        }
    }
    Clearance clearance{encounter, melee::never, maxDistance};
    melee::DistanceSample nearest{.distance = maxDistance};
    const WeaponPair* nearestPair = nullptr;
    for (const WeaponPair& pair : pairs) {
        melee::BlockQuery query(def.solids(), pair.striker, pair.defender, 0, melee::DistanceMode::Exact);
        if (const auto nearer = melee::closestApproach(query, pair.from, pair.to, nearest.distance, 0)) {
            nearest = *nearer;
            nearestPair = &pair;
        }
        const bool classic = settings.meleeRule == MeleeRule::Classic;
        clearance.traceDistance =
            classic ? std::min(clearance.traceDistance, classicClearance(pair, settings.tickRate)) : nearest.distance;
    }
    if (!nearestPair) {
        return std::nullopt;
    }

    // The meshes are nearly closest when the traces are, so starting there prunes most of the search.
    clearance.meshDistance = MeshDistanceQuery(surfaces, nearestPair->striker, nearestPair->defender, maxDistance)
                                 .sampleAt(nearest.t)
                                 .distance;
    for (const WeaponPair& pair : pairs) {
        MeshDistanceQuery query(surfaces, pair.striker, pair.defender, clearance.meshDistance);
        if (const auto nearer = melee::closestApproach(query, pair.from, pair.to, clearance.meshDistance, 0)) {
            clearance.meshDistance = nearer->distance;
        }
    }
    clearance.meshDistance = std::clamp(clearance.meshDistance, 0.0, maxDistance);
    return clearance;
}

} // namespace tiltyard::reports
