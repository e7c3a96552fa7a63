#include "core/flight/BuildingBlocks.h"
#include "core/melee/AttackTiming.h"
#include "core/model/Cells.h"
#include "core/model/Damage.h"
#include "core/runtime/Boundary.h"
#include "core/volumes/VolumeSet.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

/// Checks the cell's names, and then calls `choose(weapon, stance, table, cell)` if the weapon has a table.
template <class Choose>
TiltyardStatus withCell(const Project& project, const TiltyardCell& cell, TiltyardError* error, const Choose& choose) {
    return catchExceptions(error, [&] {
        const Weapon* weapon = project.weapons.find(fromC(cell.weapon));
        const Stance* stance = project.stances.find(fromC(cell.stance));
        const auto physics = cell.physics ? fromKey<MovementMode>(cell.physics) : MovementMode::Ground;
        if (!weapon || !stance) {
            return weapon ? failUnknownName(error, "stance", cell.stance)
                          : failUnknownName(error, "weapon", cell.weapon);
        }
        if (!physics) {
            return failUnknownName(error, "physics state", cell.physics);
        }
        if (const AttackTable* table = project.tables.find(weapon->table)) {
            choose(*weapon, *stance, *table, Cell{stance->name, *physics});
        }
        return TILTYARD_OK;
    });
}

template <class Query>
TiltyardStatus withAirspace(const TiltyardBundle& bundle, const TiltyardAirspace& air, TiltyardError* error,
                            const Query& query) {
    return catchExceptions(error, [&] {
        bool plausible = air.radius > 0 && air.height > 0 && areInRange({{air.radius, air.height, air.time}});
        std::vector<flight::Neighbour> bodies;
        for (const TiltyardCapsule& body : std::span(air.bodies, air.bodyCount)) {
            plausible = plausible && areInRange({fromC(body.from), fromC(body.to), Vec3(body.radius)});
            bodies.push_back({{}, {{fromC(body.from), fromC(body.to)}, body.radius}});
        }
        if (!plausible) {
            return failOutOfRange(error);
        }
        const flight::Crowd crowd(std::move(bodies));
        query(flight::Airspace{&bundle.level.solids(), &crowd, air.time, air.radius, air.height});
        return TILTYARD_OK;
    });
}

} // namespace

TiltyardStatus tiltyard_winner_at(const TiltyardBundle* bundle, TiltyardVec3 point, double time, TiltyardVolume* winner,
                                  TiltyardError* error) {
    return catchExceptions(error, [&] {
        if (!areInRange({fromC(point), Vec3(time, 0, 0)})) {
            return failOutOfRange(error);
        }
        const volumes::VolumeSet& volumes = bundle->level.volumes();
        const volumes::VolumeList containing = volumes.containing(fromC(point), time);
        const volumes::PlacedVolume* found = volumes::winnerOf(containing);
        const volumes::PlacedVolume* location = volumes::locationOf(containing);
        const DefaultVolume& physics = volumes.physicsOf(found);
        *winner = {.name = found ? found->name().c_str() : nullptr,
                   .location = location ? location->location.c_str() : nullptr,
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
    return tiltyard_choose_move(bundle, cell, attackButton, attack, error);
}

TiltyardStatus tiltyard_choose_move(const TiltyardBundle* bundle, const TiltyardCell* cell, const char* button,
                                    TiltyardMove* attack, TiltyardError* error) {
    *attack = {};
    const Project& project = bundle->level.project();
    return withCell(project, *cell, error,
                    [&](const Weapon& weapon, const Stance& stance, const AttackTable& table, const Cell& at) {
                        if (const Attack* chosen = project.attacks.find(attackIn(
                                table, withStick({at.stance, at.physics, at.movement, std::string(fromC(button))},
                                                 {cell->right, cell->forward}, table.attacks)))) {
                            *attack = {chosen->name.c_str(), chosen->clip.c_str(),
                                       melee::playRateOf(*chosen, stance.rate, project.settings.meleeRule),
                                       Damage(&weapon, &stance, chosen).total(), 0};
                        }
                    });
}

TiltyardStatus tiltyard_choose_guard(const TiltyardBundle* bundle, const TiltyardCell* cell, TiltyardMove* guard,
                                     TiltyardError* error) {
    *guard = {};
    const Project& project = bundle->level.project();
    return withCell(project, *cell, error, [&](const Weapon&, const Stance&, const AttackTable& table, const Cell& at) {
        if (const Guard* chosen =
                project.guards.find(guardIn(table, withStick(at, {cell->right, cell->forward}, table.guards)))) {
            *guard = {chosen->name.c_str(), chosen->clip.c_str(), 1, 0, chosen->hold};
        }
    });
}

TiltyardStatus tiltyard_move_blocked(const TiltyardBundle* bundle, const TiltyardAirspace* air, TiltyardVec3 where,
                                     bool ignoreCeiling, bool* blocked, TiltyardError* error) {
    if (!areInRange({fromC(where)})) {
        return failOutOfRange(error);
    }
    return withAirspace(*bundle, *air, error, [&](const flight::Airspace& space) {
        *blocked = flight::moveBlocked(space, fromC(where), ignoreCeiling);
    });
}

TiltyardStatus tiltyard_scale_obstacle(const TiltyardBundle* bundle, const TiltyardAirspace* air, TiltyardVec3 from,
                                       TiltyardVec3 where, TiltyardPass* pass, TiltyardError* error) {
    if (!areInRange({fromC(from), fromC(where)})) {
        return failOutOfRange(error);
    }
    return withAirspace(*bundle, *air, error, [&](const flight::Airspace& space) {
        const flight::VerticalAvoidance avoidance = flight::scaleObstacle(space, fromC(from), fromC(where));
        *pass = {avoidance.chosen.has_value(), avoidance.chosen == PassSide::Over, avoidance.height().value_or(0)};
    });
}

double tiltyard_wrong_direction_braking(TiltyardVec3 velocity, TiltyardVec3 wayToTarget, double factor) {
    return flight::wrongDirectionBraking(fromC(velocity), fromC(wayToTarget), factor);
}

TiltyardVec3 tiltyard_speed_limit(TiltyardVec3 velocity, double limit, TiltyardVec3 extra, double braking,
                                  double thrustShrink) {
    return toC(flight::speedLimit(fromC(velocity), limit, fromC(extra), braking, thrustShrink));
}
