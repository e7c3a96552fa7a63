#include "core/reports/kinds/Counters.h"

#include "core/melee/CombatAssets.h"
#include "core/previews/Sparring.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::reports {

namespace {

constexpr double counterAttackStart = 0.5;
constexpr double maxCounterSeconds = 20;

/// Shares of the attack's reach, the most typical first.
constexpr std::array counterDistances{0.65, 0.4, 0.9, 0.15};

const Event* firstByAttacker(std::span<const Event> events, std::initializer_list<EventKind> kinds) {
    const auto found = std::ranges::find_if(events, [&](const Event& event) {
        return event.actor == "attacker" && std::ranges::count(kinds, event.kind()) > 0;
    });
    return found == events.end() ? nullptr : &*found;
}

/// Halves the gap between a millisecond that passes and one that fails, and returns the last that passes.
int lastPassing(int passing, int failing, const std::function<bool(int)>& passes) {
    while (std::abs(failing - passing) > 1) {
        const int middle = passing + (failing - passing) / 2;
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

class CounterSearch {
public:
    CounterSearch(JobContext& context, const Pairing& pairing, const PairingMetrics& metrics)
        : context_(context), pairing_(pairing), metrics_(metrics),
          def_(context.makeDef(scenarioOf(context.project(), CounterCase{pairing}))),
          moveSet_(def_.combatAssets().moveSetOf(def_.scenario().actors[1])) {
        const AttackTable& table = context.project().tables[1];
        for (const Cell& cell : previews::groundCellsOf(table, pairing[1].stance)) {
            if (const melee::ResolvedAttack* move = moveSet_ ? moveSet_->attack(attackIn(table, cell)) : nullptr) {
                moves_.push_back(move);
            }
        }
        for (const Movement movement : allValues<Movement>()) {
            const std::string guard(guardIn(table, {.stance = pairing[1].stance, .movement = movement}));
            if (!guard.empty() && std::ranges::count(guards_, guard) == 0) {
                guards_.push_back(guard);
            }
        }
    }

    Counters run() const {
        Counters counters{true, openingOnBlock(), openingOnMiss()};
        for (const melee::ResolvedAttack* move : moves_) {
            if (auto span = previews::isDefence(*move->attack) ? defenceSpanOf(*move) : std::nullopt) {
                counters.defences.push_back(std::move(*span));
            }
        }
        return counters;
    }

private:
    CounterCase unansweredAt(double distance) const {
        return {pairing_, distance, counterAttackStart, 0, false, counterAttackStart + metrics_.strikeEnd[0]};
    }

    sim::WorldDef defOf(const CounterCase& counterCase) const {
        Project arena = context_.project();
        arena.tables.edit(1).attacks = {{.attack = counterCase.pairing[1].attack}};
        arena.tables.edit(1).guards = {{.guard = counterCase.pairing[1].guard}};
        Scenario scenario = scenarioOf(arena, counterCase);
        return {std::move(arena), context_.models(), std::move(scenario), &def_};
    }

    std::vector<Event> eventsOf(const CounterCase& counterCase) const {
        std::vector<Event> log;
        const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
            log.insert(log.end(), events.begin(), events.end());
            return world.time <= counterCase.endsAt && !context_.cancelled();
        };
        sim::run(defOf(counterCase), onTick, {.reasons = false});
        return log;
    }

    /// The first time from `from` on at which the attacker can act. A link to another blow is no way out.
    double attackerFreeAt(CounterCase counterCase, double from) const {
        counterCase.endsAt = maxCounterSeconds;
        const sim::WorldDef def = defOf(counterCase);
        double freeAt = from;
        const auto onTick = [&](const sim::World& world, std::span<const Event>) {
            if (world.time >= from) {
                freeAt = previews::actionableAt(def, world.bodies[0], from, previews::LinksCounted::Escapes)
                             .value_or(freeAt);
            }
            return world.time <= freeAt;
        };
        sim::run(def, onTick, {.reasons = false});
        return freeAt;
    }

    std::optional<Opening> openingOnBlock() const {
        for (const double fraction : counterDistances) {
            for (const std::string& guard : guards_) {
                CounterCase guarded = unansweredAt(metrics_.distanceAt(fraction));
                guarded.pairing[1].guard = guard;
                const std::vector<Event> events = eventsOf(guarded);
                const Event* block = firstByAttacker(events, {EventKind::Block});
                if (block && !firstByAttacker(events, {EventKind::Hit, EventKind::GuardBreak})) {
                    const double stun = context_.project().attacks.find(pairing_[0].attack)->blockStun;
                    return openingOf(guarded, block->t + std::max(stun, 1e-5), attackerFreeAt(guarded, block->t));
                }
            }
        }
        return std::nullopt;
    }

    /// The defender stands just out of reach, and may start as the last strike window closes.
    std::optional<Opening> openingOnMiss() const {
        for (const double gap : {0.05, 0.25, 0.5, 1.0, 2.0}) {
            const CounterCase apart = unansweredAt(metrics_.distanceAt(1) + gap);
            if (!firstByAttacker(eventsOf(apart), {EventKind::Hit, EventKind::Block})) {
                const double closes = counterAttackStart + metrics_.missEnd;
                return openingOf(apart, closes, attackerFreeAt(apart, closes));
            }
        }
        return std::nullopt;
    }

    Opening openingOf(CounterCase counterCase, double from, double to) const {
        counterCase.answerAt = from;
        counterCase.endsAt = std::max(from, to);
        Opening opening{counterCase, to - from};
        for (const melee::ResolvedAttack* move : moves_) {
            const melee::AttackTiming& timing = moveSet_->timing(*move, pairing_[1].stance);
            counterCase.pairing[1].attack = move->attack->name;
            if (auto punish = !timing.windows().empty() && timing.windUp() < opening.seconds ? punishIn(counterCase)
                                                                                             : std::nullopt) {
                opening.punishes.push_back(std::move(*punish));
            }
        }
        return opening;
    }

    /// Standing still or, if that does not hit in time, running in.
    std::optional<Punish> punishIn(CounterCase counterCase) const {
        for (const bool runsIn : {false, true}) {
            counterCase.runsIn = runsIn;
            std::optional<Punish> punish;
            for (const Event& event : eventsOf(counterCase)) {
                const auto* hit = event.actor == "defender" ? event.as<HitEvent>() : nullptr;
                if (hit && event.t < counterCase.endsAt - melee::timeEpsilon) {
                    punish = punish.value_or(Punish{counterCase, counterCase.endsAt - event.t});
                    punish->damage += hit->damage;
                }
            }
            if (punish) {
                return punish;
            }
        }
        return std::nullopt;
    }

    /// Nothing if the attack reaches an idle defender from no distance.
    std::optional<DefenceSpan> defenceSpanOf(const melee::ResolvedAttack& move) const {
        const melee::AttackTiming& timing = moveSet_->timing(move, pairing_[1].stance);
        const auto [opens, closes] = defenceSecondsOf(timing);
        for (const double fraction : counterDistances) {
            DefenceSpan span{unansweredAt(metrics_.distanceAt(fraction))};
            if (!firstByAttacker(eventsOf(span.counterCase), {EventKind::Hit, EventKind::Block})) {
                continue;
            }
            // Only a press between these makes a window of the defence overlap one of the attack.
            const int first = static_cast<int>(std::floor((metrics_.windUp[0] - closes) * 1000)) - 1;
            const int last = static_cast<int>(std::ceil((metrics_.missEnd - opens) * 1000)) + 1;
            span.counterCase.pairing[1].attack = move.attack->name;
            span.counterCase.attackAt = std::max(0.0, -first / 1000.0) + 0.25;
            span.counterCase.endsAt = span.counterCase.attackAt + metrics_.strikeEnd[0];
            span.milliseconds = longestSpanOf(first, last, [&](int millisecond) {
                const std::vector<Event> events = eventsOf(span.pressedAt(millisecond));
                return firstByAttacker(events, {EventKind::Parry, EventKind::Evade}) &&
                       !firstByAttacker(events, {EventKind::Hit});
            });
            return span;
        }
        return std::nullopt;
    }

    /// Tries every 16 ms between two times that fail, and bisects both ends of the longest run that passes.
    static std::optional<std::pair<int, int>> longestSpanOf(int first, int last,
                                                            const std::function<bool(int)>& passes) {
        constexpr int step = 16;
        std::optional<std::pair<int, int>> longest;
        int runStart = first + step;
        for (int at = first + step; at < last; at += step) {
            if (!passes(at)) {
                runStart = at + step;
            } else if (!longest || at - runStart > longest->second - longest->first) {
                longest = {runStart, at};
            }
        }
        if (!longest) {
            return std::nullopt;
        }
        return std::pair(lastPassing(longest->first, longest->first - step, passes),
                         lastPassing(longest->second, longest->second + step, passes));
    }

    const JobContext& context_;
    const Pairing& pairing_;
    const PairingMetrics& metrics_;
    const sim::WorldDef& def_;
    const melee::MoveSet* moveSet_;                   ///< The defender's.
    std::vector<const melee::ResolvedAttack*> moves_; ///< Those that it can start on the ground.
    std::vector<std::string> guards_;
};

} // namespace

CounterCase DefenceSpan::pressedAt(int millisecond) const {
    CounterCase pressed = counterCase;
    pressed.answerAt = counterCase.attackAt + millisecond / 1000.0;
    return pressed;
}

Counters findCounters(JobContext& context, const Pairing& pairing) {
    const std::optional<PairingMetrics> metrics = measurePairing(context, pairing);
    return metrics ? CounterSearch(context, pairing, *metrics).run() : Counters{};
}

Scenario scenarioOf(const Project& arena, const CounterCase& counterCase) {
    const FighterSetup& answer = counterCase.pairing[1];
    Scenario scenario = scenarioOf(
        arena, counterCase.pairing,
        {.distance = counterCase.distance, .attackAt = counterCase.attackAt, .lastWindowEnd = counterCase.endsAt});
    std::vector<ScriptStep>& script = scenario.actors.edit(1).script;
    script = {{.block = !answer.guard.empty()}};
    if (!answer.attack.empty()) {
        script.push_back({.at = counterCase.answerAt, .block = false, .attack = true});
    }
    if (counterCase.runsIn) {
        script.back().move = Movement::Forward;
        script.push_back({.at = counterCase.endsAt, .move = Movement::Still});
    }
    return scenario;
}

} // namespace tiltyard::reports
