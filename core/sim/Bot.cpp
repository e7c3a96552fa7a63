#include "core/sim/Bot.h"

#include "core/melee/BotTactics.h"
#include "core/melee/motion/AnimTracks.h"
#include "core/model/Cells.h"
#include "core/model/Defaults.h"
#include "core/sim/Tick.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {

namespace {

constexpr double botThinkInterval = 0.05;

/// A stick deflection large enough to select a cell, and too small to move the fighter far.
constexpr double directionalStick = 0.25;

std::vector<ScriptStep> repeatedPresses(const Tick& tick, const Body& body) {
    const double interval = std::max(body.actor().interval, 0.01);
    std::vector<ScriptStep> steps;
    const double passed = std::ceil((tick.from - melee::timeEpsilon - body.appearedAt) / interval);
    for (auto count = static_cast<std::int64_t>(std::max(0.0, passed));; ++count) {
        const double at = body.appearedAt + static_cast<double>(count) * interval;
        if (at >= tick.to - melee::timeEpsilon) {
            return steps;
        }
        steps.push_back({.at = std::max(at, tick.from), .attack = true});
    }
}

/// One think of a bot: it faces its enemy, guards against a swing after its reaction time, approaches and attacks.
class BotThink {
public:
    BotThink(const Tick& tick, Body& body, double t)
        : tick_(tick), body_(body), action_(body.fighter->action), bot_(*body.bot), random_(bot_.random), t_(t) {}

    ScriptStep run() {
        enemy_ = findEnemy();
        if (!enemy_) {
            setControls(Vec2(0), false, false);
            return step_;
        }
        const Vec3 toEnemy = horizontal(enemy_->position - body_.position);
        distance_ = glm::length(toEnemy);
        if (distance_ > 0.01 && std::abs(wrapDegrees(yawOf(toEnemy) - body_.controls.yaw.value_or(body_.yaw))) > 2) {
            step_.yaw = yawOf(toEnemy);
        }
        reactToSwing();
        if (t_ < bot_.guardUntil) {
            return step_;
        }
        if (action_.swing || action_.stunnedAt(t_)) {
            setControls(Vec2(0), false, body_.controls.crouch && action_.swing);
        } else if (body_.actor().aggression <= 0) {
            setControls(Vec2(0), true, false);
        } else {
            approachAndAttack();
        }
        return step_;
    }

private:
    melee::FighterView viewOf(const Body& body) const {
        return {tick_.worldDef.combatAssets(),
                body.actor(),
                body.fighter->action,
                body.stance(),
                {body.position, yawRotation(body.yaw)}};
    }

    bool isEnemy(const Body& other) const {
        const std::string& team = body_.actor().team;
        return &other != &body_ && other.alive() && isPawn(other.kind) && (team.empty() || team != other.actor().team);
    }

    /// It is aware of what it can see, of what splashed within hearing range, and of its current enemy.
    bool isAwareOf(const Body& other) const {
        return other.id == bot_.enemy || hears(other) ||
               !tick_.worldDef.solids().blocks({body_.centre(), other.centre()}, tick_.from);
    }

    bool hears(const Body& other) const {
        constexpr double memoryDuration = 2;
        constexpr double hearingRange = 40; // Metres, for a splash of size 1.
        const volumes::VolumeState& volumeState = other.volumeState;
        return t_ - volumeState.lastEntryAt < memoryDuration &&
               glm::distance(body_.position, other.position) < hearingRange * volumeState.entrySize;
    }

    /// The nearest fighter, or if there is none the nearest other pawn.
    const Body* findEnemy() {
        const Body* enemy = tick_.world.find(bot_.enemy);
        if (t_ < bot_.nextSearchAt && (!enemy || isEnemy(*enemy))) {
            return enemy;
        }
        bot_.nextSearchAt = t_ + 0.5;
        enemy = nullptr;
        std::pair<bool, double> nearest{true, melee::never};
        for (const Body& other : tick_.world.bodies) {
            const std::pair rank{other.kind != ActorKind::Fighter, lengthSquared(other.position - body_.position)};
            if (rank < nearest && isEnemy(other) && isAwareOf(other)) {
                nearest = rank;
                enemy = &other;
            }
        }
        bot_.enemy = enemy ? enemy->id : ActorId{};
        return enemy;
    }

    void setControls(const Vec2& stick, bool block, bool crouch) {
        const Controls& held = body_.controls;
        step_.move = stick != held.move ? std::optional<Move>(stick) : std::nullopt;
        step_.block = block != held.block ? std::optional(block) : std::nullopt;
        step_.crouch = crouch != held.crouch ? std::optional(crouch) : std::nullopt;
    }

    void reactToSwing() {
        constexpr double threatRange = 3.2;
        if (!enemy_->fighter) {
            return;
        }
        const melee::ActiveAttack swing =
            melee::activeAttackOf(tick_.worldDef.combatAssets().moveSetOf(enemy_->actor()), enemy_->fighter->action);
        if (!swing || swing.localStart == bot_.lastSeenSwingStart ||
            t_ < swing.startsAt() + body_.actor().reactionTime) {
            return;
        }
        bot_.lastSeenSwingStart = swing.localStart;
        const double closes = swing.lastWindowClosesAt();
        const double aggression = body_.actor().aggression;
        if (action_.swing || t_ > closes || distance_ > threatRange || random_.chance(aggression * aggression)) {
            return;
        }
        if (const std::optional<Movement> guard = melee::bestGuard(viewOf(body_), viewOf(*enemy_), t_)) {
            bot_.guardUntil = closes + 0.02;
            setControls(stickOf(*guard) * directionalStick, true, false);
        }
    }

    /// Picks a cell that has an attack, occasionally a crouching or airborne one.
    void makePlan() {
        const melee::FighterView self = viewOf(body_);
        const double roll = random_.unit();
        const MovementMode mode = roll < 0.08   ? MovementMode::Crouch
                                  : roll < 0.16 ? MovementMode::Air
                                                : MovementMode::Ground;
        bot_.plannedMode = body_.movementMode == MovementMode::Swim ? MovementMode::Swim : mode;
        std::vector<Movement> cells(basicMovements.begin(), basicMovements.end());
        std::erase_if(cells, [&](Movement movement) { return !melee::attackFor(self, bot_.plannedMode, movement); });
        if (cells.empty()) {
            return;
        }
        bot_.plannedMovement = cells[random_.below(cells.size())];
        const melee::ResolvedAttack& resolved = *melee::attackFor(self, bot_.plannedMode, *bot_.plannedMovement);
        const double reach = melee::strikingDistance(self, resolved, enemy_->radius, enemy_->height);
        bot_.plannedDistance = std::max(reach - random_.between(0.1, 0.4), body_.radius + enemy_->radius + 0.1);
    }

    void approachAndAttack() {
        constexpr double waitingDistance = 2.2;
        constexpr double slowingDistance = 0.8; // Metres over which it slows, so as not to overshoot.
        if (t_ >= bot_.nextAttackAt && !bot_.plannedMovement) {
            makePlan();
        }
        const double wanted = bot_.plannedMovement ? bot_.plannedDistance : waitingDistance;
        if (!bot_.plannedMovement || distance_ > wanted) {
            const double ahead = distance_ - wanted;
            const double forward = ahead > slowingDistance ? 1 : ahead > 0 ? 0.5 : ahead < -slowingDistance ? -0.4 : 0;
            setControls(Vec2(0, forward), false, false);
            return;
        }
        setControls(stickOf(*bot_.plannedMovement) * directionalStick, false, bot_.plannedMode == MovementMode::Crouch);
        step_.jump = bot_.plannedMode == MovementMode::Air;
        step_.attack = true;
        const melee::ResolvedAttack* resolved =
            melee::attackFor(viewOf(body_), bot_.plannedMode, *bot_.plannedMovement);
        const melee::MoveSet& moveSet = *tick_.worldDef.combatAssets().moveSetOf(body_.actor());
        const double attackDuration = resolved ? moveSet.timing(*resolved, body_.stance()).cancelTime() : 0;
        bot_.nextAttackAt = t_ + attackDuration + random_.between(0, 1 / body_.actor().aggression - 1);
        bot_.plannedMovement.reset();
    }

    const Tick& tick_;
    Body& body_;
    const melee::ActionState& action_;
    BotState& bot_;
    Random& random_;
    double t_;
    const Body* enemy_ = nullptr;
    double distance_ = 0;
    ScriptStep step_;
};

std::vector<ScriptStep> botSteps(const Tick& tick, Body& body) {
    if (!body.bot) {
        body.bot = BotState{Random(static_cast<std::uint64_t>(tick.worldDef.scenario().seed), body.name)};
        body.bot->nextThinkAt = body.appearedAt + body.bot->random.between(0, botThinkInterval);
    }
    BotState& bot = *body.bot;
    if (bot.nextThinkAt >= tick.to - melee::timeEpsilon) {
        return {};
    }
    const double t = std::max(bot.nextThinkAt, tick.from);
    bot.nextThinkAt = t + botThinkInterval;
    ScriptStep step = BotThink(tick, body, t).run();
    if (step == ScriptStep{}) {
        return {};
    }
    step = quantised(std::move(step));
    step.at = t;
    return {std::move(step)};
}

} // namespace

std::vector<ScriptStep> behaviourSteps(const Tick& tick, Body& body) {
    if (body.kind != ActorKind::Fighter || !body.alive()) {
        return {};
    }
    switch (body.actor().behaviour) {
    case Behaviour::HoldGuard:
        if (!body.controls.block) {
            return {{.at = std::max(tick.from, body.appearedAt), .block = true}};
        }
        break;
    case Behaviour::RepeatAttack:
        return repeatedPresses(tick, body);
    case Behaviour::Bot:
        return botSteps(tick, body);
    case Behaviour::Script:
        break;
    }
    return {};
}

} // namespace tiltyard::sim
