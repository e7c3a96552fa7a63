#include "core/sim/bots/BotPerception.h"

#include "core/model/Defaults.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::sim {
namespace {

constexpr double searchInterval = 0.5;

bool isEnemyOf(const Body& body, const Body& other) {
    const std::string& team = body.actor().team;
    return &other != &body && other.alive() && isPawn(other.kind) && (team.empty() || team != other.actor().team);
}

/// It runs or swings. Walking and crouching are silent.
bool makesNoise(const Body& body) {
    const Locomotion& locomotion = body.def->locomotion;
    const double speed = glm::length(horizontal(body.velocity - body.baseVelocity));
    return body.kind == ActorKind::Fighter &&
           (body.fighter->action.swing || (body.movementMode == MovementMode::Ground && !body.controls.walk &&
                                           speed > 1.05 * locomotion.runSpeed * locomotion.walkScale));
}

bool hears(const Body& body, const Body& other, double t) {
    constexpr double memoryDuration = 2;
    constexpr double splashRange = 40; // Metres, for a splash of size 1.
    const volumes::VolumeState& volumeState = other.volumeState;
    const double distance = glm::distance(body.position, other.position);
    return (t - volumeState.lastEntryAt < memoryDuration && distance < splashRange * volumeState.entrySize) ||
           (distance < body.actor().hearingRange && makesNoise(other));
}

/// A bot looks all round for its present enemy, and when it has just been hurt.
bool sees(const Tick& tick, const Body& body, const Body& other) {
    const Actor& actor = body.actor();
    const Vec3 offset = other.position - body.position;
    const bool looksRound =
        actor.fieldOfView >= 360 || other.id == body.bot->enemy || body.health < body.bot->lastHealth;
    return (!actor.sightRange || glm::length(offset) <= *actor.sightRange) &&
           (looksRound || std::abs(wrapDegrees(yawOf(offset) - body.yaw)) <= actor.fieldOfView / 2) &&
           !tick.worldDef.solids().blocks({body.centre(), other.centre()}, tick.from);
}

bool notices(const Tick& tick, const Body& body, const Body& other, double t) {
    return hears(body, other, t) || sees(tick, body, other);
}

bool remembers(const Body& body, const Body& other, double t) {
    return other.id == body.bot->enemy && t - body.bot->noticedAt <= body.actor().forgetAfter.value_or(melee::never);
}

bool isInChaseRange(const Body& body, const Body& other) {
    const std::optional<double>& range = body.actor().chaseRange;
    const std::vector<Vec3>& patrol = body.controls.patrol;
    if (!range || patrol.empty()) {
        return !range ||
               glm::distance(body.bot->home ? body.bot->home->position : body.position, other.position) <= *range;
    }
    for (std::size_t i = 0; i < patrol.size(); ++i) {
        const Segment leg{patrol[i], patrol[(i + 1) % patrol.size()]};
        if (glm::distance(closestPoint(leg, other.position), other.position) <= *range) {
            return true;
        }
    }
    return false;
}

bool isLeftAlone(const Body& body, const Body& other, double t) {
    return std::ranges::any_of(body.bot->unreachable, [&](const UnreachableFoe& it) {
        return it.id == other.id && t < it.retryAt && glm::distance(it.position, other.position) < 1;
    });
}

} // namespace

const Body* findEnemy(const Tick& tick, Body& body, double t) {
    BotState& bot = *body.bot;
    const Body* enemy = tick.world.find(bot.enemy);
    if (t < bot.nextSearchAt && (!enemy || isEnemyOf(body, *enemy))) {
        return enemy;
    }
    bot.nextSearchAt = t + searchInterval;
    enemy = nullptr;
    std::pair<bool, double> nearest{true, melee::never};
    for (const Body& other : tick.world.bodies) {
        const std::pair rank{other.kind != ActorKind::Fighter, lengthSquared(other.position - body.position)};
        if (rank < nearest && isEnemyOf(body, other) && isInChaseRange(body, other) && !isLeftAlone(body, other, t) &&
            (remembers(body, other, t) || notices(tick, body, other, t))) {
            nearest = rank;
            enemy = &other;
        }
    }
    if (enemy && (enemy->id != bot.enemy || !body.actor().forgetAfter || notices(tick, body, *enemy, t))) {
        bot.noticedAt = t;
        bot.noticedPosition = enemy->position;
    }
    if (enemy && enemy->id != bot.enemy) {
        bot.nextWayCheckAt = t;
    }
    bot.enemy = enemy ? enemy->id : ActorId{};
    bot.lastHealth = body.health;
    std::erase_if(bot.unreachable, [&](const UnreachableFoe& it) {
        const Body* foe = tick.world.find(it.id);
        return !foe || !foe->alive();
    });
    return enemy;
}

bool tracksEnemy(const Body& body, double t) {
    return !body.actor().forgetAfter || t <= body.bot->noticedAt + 1.2 * searchInterval;
}

} // namespace tiltyard::sim
