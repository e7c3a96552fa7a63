#include "core/flight/BuildingBlocks.h"
#include "core/model/Cells.h"
#include "core/runtime/Boundary.h"
#include "core/volumes/VolumeSet.h"

using namespace tiltyard;

namespace {

/// Checks the cell's names, and then calls `choose(weapon, stance, table, cell)` if the weapon has a table.
template <class Choose>
TiltyardStatus inCell(const Project& project, const TiltyardCell& cell, TiltyardError* error, const Choose& choose) {
    return atBoundary(error, [&] {
        const Weapon* weapon = project.weapons.find(fromC(cell.weapon));
        const Stance* stance = project.stances.find(fromC(cell.stance));
        const auto physics = cell.physics ? fromKey<Physics>(cell.physics) : Physics::Ground;
        if (!weapon || !stance) {
            return weapon ? failForName(error, "stance", cell.stance) : failForName(error, "weapon", cell.weapon);
        }
        if (!physics) {
            return failForName(error, "physics state", cell.physics);
        }
        if (const Table* table = project.tables.find(weapon->table)) {
            choose(*weapon, *stance, *table, Cell{stance->name, *physics, movementOf({cell.right, cell.forward})});
        }
        return TILTYARD_OK;
    });
}

template <class Ask>
TiltyardStatus inAirspace(const TiltyardBundle& bundle, const TiltyardAirspace& air, TiltyardError* error,
                          const Ask& ask) {
    return atBoundary(error, [&] {
        bool plausible = air.radius > 0 && air.height > 0 && arePlausible({{air.radius, air.height, air.time}});
        std::vector<Neighbour> bodies;
        for (const TiltyardCapsule& body : std::span(air.bodies, air.bodyCount)) {
            plausible = plausible && arePlausible({fromC(body.from), fromC(body.to), Vec3(body.radius)});
            bodies.push_back({{}, {{fromC(body.from), fromC(body.to)}, body.radius}});
        }
        if (!plausible) {
            return failForNumbers(error);
        }
        const Crowd crowd(std::move(bodies));
        ask(Airspace{&bundle.level.solids(), &crowd, air.time, air.radius, air.height});
        return TILTYARD_OK;
    });
}

} // namespace

TiltyardStatus tiltyard_winner_at(const TiltyardBundle* bundle, TiltyardVec3 point, double time, TiltyardVolume* winner,
                                  TiltyardError* error) {
    return atBoundary(error, [&] {
        if (!arePlausible({fromC(point), Vec3(time, 0, 0)})) {
            return failForNumbers(error);
        }
        const VolumeSet& volumes = bundle->level.volumes();
        const VolumeList containing = volumes.containing(fromC(point), time);
        const PlacedVolume* found = winnerOf(containing);
        const PlacedVolume* place = locationOf(containing);
        const DefaultVolume& physics = volumes.physicsOf(found);
        *winner = {.name = found ? found->name().c_str() : nullptr,
                   .location = place ? place->location.c_str() : nullptr,
                   .water = found && found->volume->water,
                   .gravity = toC(physics.gravity),
                   .current = toC(found ? found->volume->current : Vec3(0)),
                   .groundFriction = physics.groundFriction,
                   .fluidFriction = physics.fluidFriction,
                   .terminalVelocity = physics.terminalVelocity,
                   .damagePerSecond = found ? found->volume->damagePerSecond : 0};
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_choose_attack(const TiltyardBundle* bundle, const TiltyardCell* cell, TiltyardMove* attack,
                                      TiltyardError* error) {
    *attack = {};
    const Project& project = bundle->level.project();
    return inCell(project, *cell, error,
                  [&](const Weapon& weapon, const Stance& stance, const Table& table, const Cell& at) {
                      if (const Attack* chosen = project.attacks.find(attackIn(table, at))) {
                          *attack = {chosen->name.c_str(), chosen->clip.c_str(), stance.rate * chosen->rate,
                                     weapon.damage * stance.damageScale * chosen->damageScale, 0};
                      }
                  });
}

TiltyardStatus tiltyard_choose_guard(const TiltyardBundle* bundle, const TiltyardCell* cell, TiltyardMove* guard,
                                     TiltyardError* error) {
    *guard = {};
    const Project& project = bundle->level.project();
    return inCell(project, *cell, error, [&](const Weapon&, const Stance&, const Table& table, const Cell& at) {
        if (const Guard* chosen = project.guards.find(guardIn(table, at))) {
            *guard = {chosen->name.c_str(), chosen->clip.c_str(), 1, 0, chosen->hold};
        }
    });
}

TiltyardStatus tiltyard_move_blocked(const TiltyardBundle* bundle, const TiltyardAirspace* air, TiltyardVec3 where,
                                     bool ignoreCeiling, bool* blocked, TiltyardError* error) {
    if (!arePlausible({fromC(where)})) {
        return failForNumbers(error);
    }
    return inAirspace(*bundle, *air, error,
                      [&](const Airspace& space) { *blocked = moveBlocked(space, fromC(where), ignoreCeiling); });
}

TiltyardStatus tiltyard_scale_obstacle(const TiltyardBundle* bundle, const TiltyardAirspace* air, TiltyardVec3 from,
                                       TiltyardVec3 where, TiltyardPass* pass, TiltyardError* error) {
    if (!arePlausible({fromC(from), fromC(where)})) {
        return failForNumbers(error);
    }
    return inAirspace(*bundle, *air, error, [&](const Airspace& space) {
        const WayPast way = scaleObstacle(space, fromC(from), fromC(where));
        *pass = {way.chosen.has_value(), way.chosen == PassSide::Over, way.height().value_or(0)};
    });
}

double tiltyard_wrong_direction_braking(TiltyardVec3 velocity, TiltyardVec3 wayToTarget, double factor) {
    return wrongDirectionBraking(fromC(velocity), fromC(wayToTarget), factor);
}

TiltyardVec3 tiltyard_speed_limit(TiltyardVec3 velocity, double limit, TiltyardVec3 extra, double braking,
                                  double thrustShrink) {
    return toC(speedLimit(fromC(velocity), limit, fromC(extra), braking, thrustShrink));
}
