#include "core/melee/actions/MoveSelector.h"

#include "core/melee/actions/Meters.h"

#include <algorithm>

namespace tiltyard::melee {
namespace {

/// Seconds. A move plays this long before a link with no button leaves it, so that a loop of them takes time.
constexpr double minAutomaticLinkDelay = 0.001;

double linkOpensAt(const ActiveAttack& source, const TimedLink& timed) {
    const bool automatic = source.attack().links[timed.index].button.empty();
    return std::max(source.firstLocalTimeAt(timed.opens), source.localStart + (automatic ? minAutomaticLinkDelay : 0));
}

double linkClosesAt(const ActiveAttack& source, const TimedLink& timed) {
    return std::max(source.lastLocalTimeAt(timed.closes), linkOpensAt(source, timed));
}

Cell cellFor(const AttackTable& table, const ActionInput& input, const Press& press) {
    return withStick({.stance = input.stance, .physics = input.movementMode, .button = press.button},
                     press.stick.value_or(input.stick), table.attacks);
}

/// Notes why the press has not started a move so far. A missing cost says more than any link's timing.
void refuse(BufferedPress* press, PressResult result) {
    if (press && press->record.result.kind != PressResult::Kind::CannotPay) {
        press->record.result = std::move(result);
    }
}

bool isRefused(const BufferedPress& press) {
    return press.record.result != PressResult{};
}

} // namespace

const Swing* linkSourceOf(const ActionState& state) {
    return state.swing ? &*state.swing : state.blockedSwing ? &*state.blockedSwing : nullptr;
}

double freeAt(const MoveSet& moveSet, const ActionState& state) {
    const ActiveAttack swing = activeAttackOf(&moveSet, state);
    return std::max(state.stunnedUntil, swing ? swing.firstLocalTimeAt(swing.timing->cancelTime()) : distantPast);
}

MoveSelector::MoveSelector(const CombatAssets& assets, const MoveSet& moveSet, ActionState& state,
                           const ActionInput& input, double t, std::vector<PressRecord>& settled)
    : project_(assets.project()), moveSet_(moveSet), state_(state), input_(input), t_(t), now_(state.clock.toLocal(t)),
      settled_(settled) {}

template <class Predicate>
void MoveSelector::settle(const Predicate& isSettled) {
    for (const BufferedPress& press : state_.presses) {
        if (isSettled(press)) {
            settled_.push_back(press.record);
        }
    }
    std::erase_if(state_.presses, isSettled);
}

void MoveSelector::buffer(const Press& press) {
    settle([&](const BufferedPress& earlier) { return earlier.record.press.button == press.button; });
    state_.presses.push_back({.record = {.t = t_, .press = press}, .at = now_});
}

bool MoveSelector::hasExpired(const BufferedPress& press) const {
    return now_ - press.at > project_.settings.inputBuffer + timeEpsilon;
}

Vec2 MoveSelector::stickFor(const BufferedPress* press) const {
    return press ? press->record.press.stick.value_or(input_.stick) : input_.stick;
}

bool MoveSelector::canPay(const Attack& attack, BufferedPress* press) const {
    const std::optional<Shortfall> lack = shortfallOf(project_.meters, attack.costs, state_, t_);
    if (lack) {
        refuse(press, {PressResult::Kind::CannotPay, lack->meter, lack->needed, lack->available});
    }
    return !lack;
}

/// A move that a press starts empties the buffer.
MoveChoice MoveSelector::consume(MoveChoice choice, BufferedPress& press) {
    choice.waited = now_ - press.at;
    press.record.result = {PressResult::Kind::Started, choice.attack->name};
    settle([](const BufferedPress&) { return true; });
    return choice;
}

/// `press` is null for a link with no button.
bool MoveSelector::canTakeLink(const ActiveAttack& source, const Swing& swing, const TimedLink& timed,
                               BufferedPress* press) const {
    using Kind = PressResult::Kind;
    const Link& link = source.attack().links[timed.index];
    const double opens = linkOpensAt(source, timed);
    const double closes = linkClosesAt(source, timed);
    if (press && press->at > closes + timeEpsilon) {
        refuse(press, {Kind::AfterLink, link.attack, press->at - closes});
    }
    if (now_ > closes + timeEpsilon) {
        return false;
    }
    if (link.after && !swing.contacts.has(*link.after)) {
        refuse(press, {.kind = Kind::NeedsContact, .name = link.attack, .condition = *link.after});
        return false;
    }
    if (const Vec2 stick = stickFor(press);
        link.movement && link.movement != movementOf(stick) && link.movement != eightWayMovementOf(stick)) {
        refuse(press, {.kind = Kind::NeedsMovement, .name = link.attack, .movement = *link.movement});
        return false;
    }
    if (press && opens - press->at > project_.settings.inputBuffer + timeEpsilon) {
        refuse(press, {Kind::BeforeLink, link.attack, opens - press->at});
        return false;
    }
    if (now_ < opens - timeEpsilon) {
        if (press) {
            press->awaitsLink = true;
        }
        return false;
    }
    return !(press && hasExpired(*press)) && canPay(*moveSet_.attack(link.attack)->attack, press);
}

std::optional<MoveChoice> MoveSelector::fromLinks() {
    for (BufferedPress& press : state_.presses) {
        press.awaitsLink = false;
    }
    const Swing* swing = linkSourceOf(state_);
    const ActiveAttack source = swing ? activeAttackOf(moveSet_, *swing, state_.clock) : ActiveAttack{};
    // A link after a block cuts the recoil short. No other stun can be left.
    if (!source || (state_.swing && now_ < state_.stunnedUntil - timeEpsilon)) {
        return std::nullopt;
    }
    for (const TimedLink& timed : source.timing->links()) {
        const Link& link = source.attack().links[timed.index];
        const auto found = std::ranges::find_if(
            state_.presses, [&](const BufferedPress& each) { return each.record.press.button == link.button; });
        BufferedPress* press = found == state_.presses.end() ? nullptr : &*found;
        const ResolvedAttack* next = moveSet_.attack(link.attack);
        const bool counts = state_.swing || link.after == LinkCondition::Blocked;
        if (next && counts && (press || link.button.empty()) && canTakeLink(source, *swing, timed, press)) {
            const Cell cell{input_.stance, input_.movementMode, link.movement.value_or(movementOf(stickFor(press))),
                            press ? link.button : swing->button};
            const MoveChoice choice{MoveChoice::Cause::Link, next->attack, cell, swing->attack, timed.index};
            return press ? consume(choice, *press) : choice;
        }
    }
    settle([this](const BufferedPress& press) { return hasExpired(press) && isRefused(press); });
    return std::nullopt;
}

std::optional<MoveChoice> MoveSelector::fromTable(const AttackTable* table) {
    if (state_.presses.empty() || freeAt(moveSet_, state_) > now_ + timeEpsilon) {
        return std::nullopt;
    }
    for (std::size_t i = state_.presses.size(); i-- > 0;) {
        BufferedPress* press = &state_.presses[i];
        if (press->awaitsLink) {
            continue;
        }
        const Cell cell = table ? cellFor(*table, input_, press->record.press) : Cell{};
        const std::optional<std::size_t> rule = table ? winningRule(table->attacks, cell) : std::nullopt;
        const ResolvedAttack* resolved = rule ? moveSet_.attack(table->attacks[*rule].attack) : nullptr;
        if (resolved && !hasExpired(*press)) {
            if (canPay(*resolved->attack, press)) {
                return consume({MoveChoice::Cause::Rule, resolved->attack, cell, table->name, *rule}, *press);
            }
        } else if (!isRefused(*press)) {
            press->record.result = resolved ? PressResult{PressResult::Kind::BeforeFree, {}, now_ - press->at}
                                            : PressResult{PressResult::Kind::NoMove};
        }
    }
    settle([](const BufferedPress& press) { return !press.awaitsLink; });
    return std::nullopt;
}

double MoveSelector::nextTimer(const Project& project, const MoveSet& moveSet, const ActionState& state,
                               const ActiveAttack& swing) {
    double next = std::ranges::all_of(state.presses, &BufferedPress::awaitsLink) ? never : freeAt(moveSet, state);
    const Swing* blocked = state.swing ? nullptr : linkSourceOf(state);
    if (const ActiveAttack source = blocked ? activeAttackOf(moveSet, *blocked, state.clock) : swing) {
        for (const TimedLink& timed : source.timing->links()) {
            const Link& link = source.attack().links[timed.index];
            const ResolvedAttack* linked =
                state.presses.empty() && !link.button.empty() ? nullptr : moveSet.attack(link.attack);
            if (!linked) {
                continue;
            }
            const double payable = state.clock.toLocal(payableAt(project.meters, linked->attack->costs, state));
            for (const double chance : {linkOpensAt(source, timed), payable}) {
                if (chance > state.updatedAt + timeEpsilon && chance <= linkClosesAt(source, timed)) {
                    next = std::min(next, chance);
                }
            }
        }
    }
    return next;
}

bool isBound(const MoveSet& moveSet, const AttackTable* table, const ActionState& state, const ActionInput& input,
             const Press& press) {
    // A blocked swing is kept after its links have closed, so they take the button only while the recoil lasts.
    const Swing* source = state.swing || state.stunnedUntil != distantPast ? linkSourceOf(state) : nullptr;
    const ActiveAttack swing = source ? activeAttackOf(moveSet, *source, state.clock) : ActiveAttack{};
    const auto takesPress = [&](const Link& link) {
        return link.button == press.button && (state.swing || link.after == LinkCondition::Blocked);
    };
    return (table && moveSet.attack(attackIn(*table, cellFor(*table, input, press)))) ||
           (swing && std::ranges::any_of(swing.attack().links, takesPress));
}

} // namespace tiltyard::melee
