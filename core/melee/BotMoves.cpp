#include "core/melee/BotMoves.h"

#include "core/melee/actions/Meters.h"
#include "core/melee/actions/MoveSelector.h"
#include "core/model/Cells.h"

#include <algorithm>
#include <set>

namespace tiltyard::melee {
namespace {

// Shares of a meter's maximum.
constexpr double reserveShare = 0.2;
constexpr double recoveredShare = 0.7;

} // namespace

const TimedWindow* MoveOption::defensiveWindow() const {
    for (const WindowKind kind : {WindowKind::Parry, WindowKind::Invulnerable}) {
        if (!strikes() && !timing->windowsOf(kind).empty()) {
            return &timing->windowsOf(kind).front();
        }
    }
    return nullptr;
}

std::vector<MoveOption> tableOptions(const FighterView& fighter, MovementMode movementMode) {
    const MoveSet* moveSet = fighter.assets.moveSetOf(fighter.actor);
    const AttackTable* table = attackTableOf(fighter.assets, fighter.actor, fighter.state);
    if (!moveSet || !table) {
        return {};
    }
    const double free = fighter.state.clock.toWorld(freeAt(*moveSet, fighter.state));
    std::set<std::string> buttons;
    for (const AttackRule& rule : table->attacks) {
        buttons.insert(rule.button);
    }
    std::vector<MoveOption> options;
    for (const std::string& button : buttons) {
        for (const Movement movement : allValues<Movement>()) {
            const Cell cell{fighter.stance, movementMode, movement, button};
            if (isDiagonal(movement) && withStick(cell, stickOf(movement), table->attacks).movement != movement) {
                continue;
            }
            if (const ResolvedAttack* resolved = moveSet->attack(attackIn(*table, cell))) {
                options.push_back({resolved, &moveSet->timing(*resolved, fighter.stance), button, movement, free});
            }
        }
    }
    return options;
}

std::vector<MoveOption> linkOptions(const FighterView& fighter, double now) {
    const MoveSet* moveSet = fighter.assets.moveSetOf(fighter.actor);
    const Swing* swing = linkSourceOf(fighter.state);
    const ActiveAttack source =
        moveSet && swing ? activeAttackOf(*moveSet, *swing, fighter.state.clock) : ActiveAttack{};
    if (!source) {
        return {};
    }
    std::vector<MoveOption> options;
    for (const TimedLink& timed : source.timing->links()) {
        const Link& link = source.attack().links[timed.index];
        const ResolvedAttack* next = moveSet->attack(link.attack);
        const bool counts = fighter.state.swing || link.after == LinkCondition::Blocked;
        const bool waitsForInput = !link.button.empty() || link.movement;
        const double closes = source.timeAt(timed.closes);
        if (next && counts && waitsForInput && now <= closes && (!link.after || swing->contacts.has(*link.after))) {
            options.push_back({next, &moveSet->timing(*next, fighter.stance), link.button,
                               link.movement.value_or(Movement::Still),
                               source.clock.toWorld(source.firstLocalTimeAt(timed.opens)), closes, timed.index});
        }
    }
    return options;
}

bool canPay(const FighterView& fighter, const Attack& attack, double t) {
    return !shortfallOf(fighter.assets.project().meters, attack.costs, fighter.state, t);
}

bool canSpare(const FighterView& fighter, const Attack& attack, double t) {
    const Items<Meter>& meters = fighter.assets.project().meters;
    std::vector<MeterAmount> needed = attack.costs;
    for (MeterAmount& cost : needed) {
        if (const Meter* meter = meters.find(cost.meter); meter && meter->regen > 0 && cost.amount > 0) {
            cost.amount = std::max(cost.amount, std::min(meter->max, cost.amount + reserveShare * meter->max));
        }
    }
    return !shortfallOf(meters, needed, fighter.state, t);
}

bool isNearlySpent(const FighterView& fighter, double t) {
    return std::ranges::any_of(fighter.assets.project().meters, [&](const Meter& meter) {
        return meter.regen > 0 && !meter.onEmpty.empty() &&
               meterValueAt(meter, fighter.state, t) < reserveShare * meter.max;
    });
}

double recoveryTime(const FighterView& fighter, double t) {
    const Items<Meter>& meters = fighter.assets.project().meters;
    std::vector<MeterAmount> wanted;
    for (const Meter& meter : meters) {
        if (meter.regen > 0) {
            wanted.push_back({meter.name, recoveredShare * meter.max});
        }
    }
    return std::max(0.0, payableAt(meters, wanted, fighter.state) - t);
}

} // namespace tiltyard::melee
