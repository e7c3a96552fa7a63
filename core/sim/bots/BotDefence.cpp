#include "core/sim/bots/BotDefence.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

/// The swing's start or, in a charge that was cut short, its release: each is something to react to.
double lastTellOf(const melee::ActiveAttack& swing) {
    const std::optional<double> chargeAt = swing.timing->chargeAt();
    const bool releasedEarly = chargeAt && swing.wait > 0 && swing.wait < swing.attack().charge->full;
    return releasedEarly ? swing.lastLocalTimeAt(*chargeAt) : swing.localStart;
}

/// A blade is taken to arrive a little before the middle of the next strike window.
std::optional<double> expectedImpact(const melee::ActiveAttack& swing, double now) {
    for (const melee::TimedWindow& window : swing.timing->windows()) {
        if (const double impact = swing.timeAt(window.opens + 0.4 * (window.closes - window.opens)); impact > now) {
            return impact;
        }
    }
    return std::nullopt;
}

/// The parries and rolls that it can pay for. The span of each is cut to the presses that protect it at `impact`.
std::vector<melee::MoveOption> defencesAgainst(const BotThink& think, double impact) {
    const melee::FighterView self = think.self();
    std::vector<melee::MoveOption> options = melee::tableOptions(self, think.body.movementMode);
    const std::vector<melee::MoveOption> links = melee::linkOptions(self, think.t);
    options.insert(options.end(), links.begin(), links.end());
    std::vector<melee::MoveOption> defences;
    for (melee::MoveOption& option : options) {
        if (const melee::TimedWindow* window = option.defensiveWindow()) {
            option.from = std::max({option.from, think.t, impact - window->closes});
            option.until = std::min(option.until, impact - window->opens);
            if (option.from < option.until && melee::canPay(self, option.attack(), option.from)) {
                defences.push_back(option);
            }
        }
    }
    return defences;
}

/// It aims for the middle of the span, and errs by up to half its reaction time.
void timeDefence(const BotThink& think, const melee::MoveOption& option) {
    const double error = think.body.actor().reactionTime * think.bot.random.between(-0.5, 0.5);
    const double at = std::max(think.t, (option.from + option.until) / 2 + error);
    think.bot.defence = TimedPress{at, option.button, option.movement};
    think.bot.guardUntil = 0;
    think.bot.nextAttackAt = std::min(think.bot.nextAttackAt, at);
}

} // namespace

void reactToSwing(const BotThink& think) {
    constexpr double threatRange = 3.2;
    constexpr double guardShare = 0.4; // Of its answers, where it could also parry or roll.
    BotState& bot = think.bot;
    const melee::ActiveAttack swing = think.enemySwing();
    if (!swing) {
        return;
    }
    const double tell = lastTellOf(swing);
    if (tell == bot.lastSeenSwingStart || think.t < swing.clock.toWorld(tell) + think.body.actor().reactionTime) {
        return;
    }
    bot.lastSeenSwingStart = tell;
    bot.defence.reset();
    const double closes = swing.lastWindowClosesAt();
    if (think.t > closes || think.distance > threatRange) {
        return;
    }
    const std::optional<double> impact = expectedImpact(swing, think.t);
    const std::vector<melee::MoveOption> defences =
        impact ? defencesAgainst(think, *impact) : std::vector<melee::MoveOption>();
    const bool busy = think.action().swing.has_value();
    if ((busy && defences.empty()) || bot.random.chance(think.aggression() * think.aggression())) {
        return;
    }
    const std::optional<Movement> guard = busy || swing.attack().breaksGuard
                                              ? std::nullopt
                                              : melee::bestGuard(think.self(), think.viewOf(think.enemy), think.t);
    if (!defences.empty() && !(guard && bot.random.chance(guardShare))) {
        timeDefence(think, think.pick(defences));
    } else if (guard) {
        bot.guardUntil = closes + 0.02;
        think.setControls(selectingStick(*guard), true, false);
    }
}

} // namespace tiltyard::sim
