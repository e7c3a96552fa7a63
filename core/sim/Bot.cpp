#include "core/sim/Bot.h"

#include "core/sim/Tick.h"
#include "core/sim/WorldDef.h"
#include "core/sim/bots/BotDefence.h"
#include "core/sim/bots/BotOffence.h"
#include "core/sim/bots/BotPerception.h"
#include "core/sim/bots/BotPursuit.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::sim {

namespace {

constexpr double botThinkInterval = 0.05;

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

/// One think of a bot: with a clear way to its enemy it faces it, defends against a swing, and else follows a link
/// or attacks.
ScriptStep thinkOnce(const Tick& tick, Body& body, double t) {
    BotState& bot = *body.bot;
    ScriptStep step;
    if (t >= bot.releaseAt && !body.controls.buttons.empty() && bot.releaseAt > 0) {
        step.release = body.controls.buttons.back();
        bot.releaseAt = 0;
    }
    const Body* enemy = findEnemy(tick, body, t);
    const Pursuit pursuit = enemy ? pursue(tick, body, *enemy, t) : Pursuit::GivesUp;
    if (pursuit != Pursuit::Fights) {
        step.yaw = pursuit == Pursuit::GivesUp ? returnToPost(tick, body) : std::nullopt;
        changeControls(step, body.controls, isRouted(body) ? body.controls.move : Vec2(0), false, false);
        return step;
    }
    if (body.route && body.controls.rise != 0) {
        step.rise = 0;
    }
    const Vec3 toEnemy = horizontal(enemy->position - body.position);
    const BotThink think{tick, body, bot, *enemy, t, glm::length(toEnemy), step};
    if (think.distance > 0.01 && std::abs(wrapDegrees(yawOf(toEnemy) - body.controls.yaw.value_or(body.yaw))) > 2) {
        step.yaw = yawOf(toEnemy);
    }
    reactToSwing(think);
    if (t < bot.guardUntil || (!bot.defence && followLink(think))) {
        return step;
    }
    const melee::ActionState& action = think.action();
    if (bot.defence || action.swing || action.stunnedAt(t)) {
        think.setControls(Vec2(0), false, body.controls.crouch && action.swing);
    } else if (think.aggression() <= 0) {
        think.setControls(Vec2(0), true, false);
    } else {
        approachAndAttack(think);
    }
    return step;
}

std::vector<ScriptStep> botSteps(const Tick& tick, Body& body) {
    if (!body.bot) {
        body.bot = BotState{Random(static_cast<std::uint64_t>(tick.worldDef.scenario().seed), body.name)};
        body.bot->nextThinkAt = body.appearedAt + body.bot->random.between(0, botThinkInterval);
    }
    BotState& bot = *body.bot;
    const auto isDue = [&](double at) { return at < tick.to - melee::timeEpsilon; };
    const auto defenceIsDue = [&] { return bot.defence && isDue(bot.defence->at); };
    std::vector<ScriptStep> steps;
    if (isDue(bot.nextThinkAt) && !defenceIsDue()) {
        const double t = std::max(bot.nextThinkAt, tick.from);
        bot.nextThinkAt = t + botThinkInterval;
        if (ScriptStep step = thinkOnce(tick, body, t); step != ScriptStep{}) {
            steps.push_back(quantised(std::move(step)));
            steps.back().at = t;
        }
    }
    if (defenceIsDue()) {
        const TimedPress press = *std::exchange(bot.defence, std::nullopt);
        const double t = std::max(press.at, tick.from);
        bot.nextThinkAt = t + botThinkInterval;
        steps.push_back(quantised({.at = t, .move = Move(selectingStick(press.movement)), .press = press.button}));
    }
    return steps;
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
