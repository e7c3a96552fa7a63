#include "core/sim/bots/BotOffence.h"

#include "core/melee/actions/MoveSelector.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

using MoveOptions = std::vector<melee::MoveOption>;

double reachOf(const BotThink& think, const melee::MoveOption& option) {
    return melee::strikingDistance(think.self(), *option.resolved, think.enemy.radius, think.enemy.height);
}

/// Whether the enemy has held a guard for as long as the bot takes to react.
bool seesGuard(const BotThink& think) {
    if (!think.enemy.fighter || think.enemy.fighter->action.guard.empty()) {
        return false;
    }
    const melee::ActionState& enemy = think.enemy.fighter->action;
    return enemy.actions.empty() ||
           enemy.clock.toWorld(enemy.actions.back().start) + think.body.actor().reactionTime <= think.t;
}

bool breaksGuard(const melee::MoveOption& option) {
    return option.attack().breaksGuard && option.strikes();
}

/// Against a guard, leaves only the guard breaks, if there are any. Returns whether it did.
bool preferGuardBreaks(const BotThink& think, MoveOptions& options) {
    if (!seesGuard(think) || std::ranges::none_of(options, breaksGuard)) {
        return false;
    }
    std::erase_if(options, [](const melee::MoveOption& option) { return !breaksGuard(option); });
    return true;
}

/// The cells of the attack button but for parries and rolls, and those of other buttons that strike or lead on.
MoveOptions openersIn(const BotThink& think, MovementMode mode) {
    MoveOptions options = melee::tableOptions(think.self(), mode);
    std::erase_if(options, [](const melee::MoveOption& option) {
        return option.defensiveWindow() ||
               (option.button != attackButton && !option.strikes() && option.timing->links().empty());
    });
    return options;
}

void dropUnaffordable(const BotThink& think, MoveOptions& options) {
    std::erase_if(options, [&](const melee::MoveOption& option) {
        return !melee::canSpare(think.self(), option.attack(), think.t);
    });
}

void startRecovering(const BotThink& think) {
    constexpr double longestRecovery = 4;
    think.bot.recoverUntil = think.t + std::min(longestRecovery, melee::recoveryTime(think.self(), think.t));
    think.bot.plan.reset();
}

void planAttack(const BotThink& think, MovementMode mode, const MoveOptions& options) {
    const melee::MoveOption& chosen = think.pick(options);
    const double distance = reachOf(think, chosen) - think.bot.random.between(0.1, 0.4);
    think.bot.plan = PlannedAttack{chosen.button, mode, chosen.movement,
                                   std::max(distance, think.body.radius + think.enemy.radius + 0.1)};
}

/// With several buttons a bot has variety enough, and jumps or crouches only for moves that it lacks on the ground.
bool isWorthEntering(const BotThink& think, MovementMode mode) {
    const MoveOptions onGround = melee::tableOptions(think.self(), MovementMode::Ground);
    return std::ranges::all_of(onGround,
                               [](const melee::MoveOption& option) { return option.button == attackButton; }) ||
           !std::ranges::equal(onGround, melee::tableOptions(think.self(), mode), {}, &melee::MoveOption::resolved,
                               &melee::MoveOption::resolved);
}

/// Picks a cell that has an attack, occasionally a crouching or airborne one.
void makePlan(const BotThink& think) {
    const double roll = think.bot.random.unit();
    MovementMode mode = roll < 0.08 ? MovementMode::Crouch : roll < 0.16 ? MovementMode::Air : MovementMode::Ground;
    if (think.body.movementMode == MovementMode::Swim) {
        mode = MovementMode::Swim;
    } else if (mode != MovementMode::Ground && !isWorthEntering(think, mode)) {
        mode = MovementMode::Ground;
    }
    MoveOptions options = openersIn(think, mode);
    if (options.empty()) {
        return;
    }
    dropUnaffordable(think, options);
    if (options.empty() || melee::isNearlySpent(think.self(), think.t)) {
        startRecovering(think);
        return;
    }
    constexpr double blindGuardBreakChance = 0.4;
    const bool hasBoth = std::ranges::any_of(options, breaksGuard) && !std::ranges::all_of(options, breaksGuard);
    if (hasBoth && !think.bot.random.chance(blindGuardBreakChance)) {
        std::erase_if(options, breaksGuard);
    }
    planAttack(think, mode, options);
}

const melee::MoveOption* plannedIn(const MoveOptions& options, const PlannedAttack& plan) {
    const auto found = std::ranges::find_if(options, [&](const melee::MoveOption& option) {
        return option.button == plan.button && option.movement == plan.movement;
    });
    return found == options.end() ? nullptr : &*found;
}

void replanAgainstGuard(const BotThink& think) {
    if (!think.bot.plan || !seesGuard(think)) {
        return;
    }
    MoveOptions options = openersIn(think, think.bot.plan->mode);
    dropUnaffordable(think, options);
    if (preferGuardBreaks(think, options) && !plannedIn(options, *think.bot.plan)) {
        planAttack(think, think.bot.plan->mode, options);
    }
}

/// Presses the button, or half the time holds it for a charge, and sets the pause that follows. `option` may be null.
void pressAttack(const BotThink& think, const std::string& button, const melee::MoveOption* option) {
    Random& random = think.bot.random;
    const std::optional<double> chargeAt = option ? option->timing->chargeAt() : std::nullopt;
    double wait = 0;
    if (chargeAt && !button.empty() && random.chance(0.5)) {
        wait = option->attack().charge->full * std::min(1.0, random.between(0.3, 1.3));
        think.step.hold = button;
        think.bot.releaseAt = think.t + *chargeAt + wait;
    } else if (button == attackButton) {
        think.step.attack = true;
    } else {
        think.step.press = button;
    }
    const double duration = option ? option->timing->cancelTime() + wait : 0;
    think.bot.nextAttackAt = think.t + duration + random.between(0, 1 / think.aggression() - 1);
    think.bot.plan.reset();
}

/// Always after a parry, mostly after a hit, and seldom out of a wind-up, which is a feint.
double chanceToFollow(const BotThink& think, const melee::Swing& swing) {
    constexpr double feintChance = 0.25;
    if (swing.contacts.has(LinkCondition::Parry)) {
        return 1;
    }
    if (swing.contacts.has(LinkCondition::Hit)) {
        return (1 + think.aggression()) / 2;
    }
    const melee::ActiveAttack move =
        melee::activeAttackOf(think.self().assets.moveSetOf(think.body.actor()), think.action());
    const bool windingUp = move && !move.timing->windows().empty() && move.elapsedAt(think.t) < move.timing->windUp();
    return windingUp ? feintChance : think.aggression();
}

} // namespace

bool followLink(const BotThink& think) {
    constexpr double reachMargin = 0.3;
    BotState& bot = think.bot;
    const melee::Swing* swing = melee::linkSourceOf(think.action());
    if (!swing || think.aggression() <= 0 || think.action().inHitStop) {
        return false;
    }
    if (bot.linkSourceStart != swing->start) {
        bot.linkSourceStart = swing->start;
        bot.declinedLinks.clear();
    }
    const melee::FighterView self = think.self();
    const bool ripostes = swing->contacts.has(LinkCondition::Parry);
    MoveOptions options;
    for (const melee::MoveOption& option : melee::linkOptions(self, think.t)) {
        if (option.from > think.t || option.defensiveWindow() ||
            std::ranges::count(bot.declinedLinks, *option.link) > 0) {
            continue;
        }
        bot.declinedLinks.push_back(*option.link);
        const bool affordable =
            ripostes ? melee::canPay(self, option.attack(), think.t) : melee::canSpare(self, option.attack(), think.t);
        if (affordable && (!option.strikes() || think.distance < reachOf(think, option) + reachMargin)) {
            options.push_back(option);
        }
    }
    if (options.empty() || !bot.random.chance(chanceToFollow(think, *swing))) {
        return false;
    }
    preferGuardBreaks(think, options);
    const melee::MoveOption& chosen = think.pick(options);
    think.setControls(selectingStick(chosen.movement), false, false);
    pressAttack(think, chosen.button, &chosen);
    return true;
}

void approachAndAttack(const BotThink& think) {
    constexpr double waitingDistance = 2.2;
    constexpr double recoveringDistance = 4;
    constexpr double slowingDistance = 0.8; // Metres over which it slows, so as not to overshoot.
    BotState& bot = think.bot;
    if (think.t >= std::max(bot.nextAttackAt, bot.recoverUntil) && !bot.plan) {
        makePlan(think);
    }
    replanAgainstGuard(think);
    const bool recovering = think.t < bot.recoverUntil;
    const double ahead = think.distance - (bot.plan     ? bot.plan->distance
                                           : recovering ? recoveringDistance
                                                        : waitingDistance);
    if (!bot.plan || ahead > 0) {
        const double back = recovering ? -0.7 : -0.4;
        const double forward = ahead > slowingDistance ? 1 : ahead > 0 ? 0.5 : ahead < -slowingDistance ? back : 0;
        think.setControls(Vec2(0, forward), false, false);
        return;
    }
    const PlannedAttack plan = *bot.plan;
    const MoveOptions options = openersIn(think, plan.mode);
    const melee::MoveOption* option = plannedIn(options, plan);
    if (option && !melee::canSpare(think.self(), option->attack(), think.t)) {
        bot.plan.reset();
    }
    const bool invulnerable =
        option && think.enemySwing().isProtectedAt(WindowKind::Invulnerable, think.t + option->timing->windUp());
    if (!bot.plan || invulnerable) {
        think.setControls(Vec2(0), false, false);
        return;
    }
    think.setControls(selectingStick(plan.movement), false, plan.mode == MovementMode::Crouch);
    think.step.jump = plan.mode == MovementMode::Air;
    pressAttack(think, plan.button, option);
}

} // namespace tiltyard::sim
