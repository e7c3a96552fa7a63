#include "core/sim/bots/BotPerception.h"

#include "core/model/Defaults.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"

#include <utility>

namespace tiltyard::sim {
namespace {

bool isEnemyOf(const Body& body, const Body& other) {
    const std::string& team = body.actor().team;
    return &other != &body && other.alive() && isPawn(other.kind) && (team.empty() || team != other.actor().team);
}

bool hears(const Body& body, const Body& other, double t) {
    constexpr double memoryDuration = 2;
    constexpr double hearingRange = 40; // Metres, for a splash of size 1.
    const volumes::VolumeState& volumeState = other.volumeState;
    return t - volumeState.lastEntryAt < memoryDuration &&
           glm::distance(body.position, other.position) < hearingRange * volumeState.entrySize;
}

/// It is aware of what it can see, of what splashed within hearing range, and of its current enemy.
bool isAwareOf(const Tick& tick, const Body& body, const Body& other, double t) {
    return other.id == body.bot->enemy || hears(body, other, t) ||
           !tick.worldDef.solids().blocks({body.centre(), other.centre()}, tick.from);
}

} // namespace

const Body* findEnemy(const Tick& tick, Body& body, double t) {
    BotState& bot = *body.bot;
    const Body* enemy = tick.world.find(bot.enemy);
    if (t < bot.nextSearchAt && (!enemy || isEnemyOf(body, *enemy))) {
        return enemy;
    }
    bot.nextSearchAt = t + 0.5;
    enemy = nullptr;
    std::pair<bool, double> nearest{true, melee::never};
    for (const Body& other : tick.world.bodies) {
        const std::pair rank{other.kind != ActorKind::Fighter, lengthSquared(other.position - body.position)};
        if (rank < nearest && isEnemyOf(body, other) && isAwareOf(tick, body, other, t)) {
            nearest = rank;
            enemy = &other;
        }
    }
    bot.enemy = enemy ? enemy->id : ActorId{};
    return enemy;
}

} // namespace tiltyard::sim
