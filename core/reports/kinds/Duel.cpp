#include "core/reports/kinds/Duel.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::reports {

namespace {

constexpr double maxDuelSeconds = 60;

/// The name of a pairing's fighter, which is also its side.
const char* sideName(std::size_t index, int number) {
    return index == static_cast<std::size_t>(number % 2) ? "blue" : "red";
}

Scenario scenarioOfDuel(const Project& arena, const Pairing& pairing, int number) {
    // Each pairing has its own seeds, or a few lucky seeds would bias a whole table.
    Random seeds(static_cast<std::uint64_t>(number), pairing[0].key() + pairing[1].key());
    Scenario scenario{.name = "duel", .duration = maxDuelSeconds, .seed = static_cast<int>(seeds.below(1000000))};
    for (std::size_t i = 0; i < 2; ++i) {
        Actor& bot = scenario.actors.add(makeFighter(arena, pairing, i, sideName(i, number)));
        const bool blue = bot.name == "blue";
        bot.team = bot.name;
        bot.behaviour = Behaviour::Bot;
        bot.position.z = blue ? 2 : -2;
        bot.yaw = blue ? 180 : 0;
    }
    return scenario;
}

} // namespace

AttackStats& AttackStats::operator+=(const AttackStats& other) {
    swings += other.swings;
    hits += other.hits;
    blocked += other.blocked;
    kills += other.kills;
    damage += other.damage;
    return *this;
}

DuelResult runDuel(JobContext& context, const Pairing& pairing, int number) {
    DuelResult duel{.number = number, .endsAt = maxDuelSeconds};
    std::array<AttackStats*, 2> swinging{};
    std::array<AttackStats*, 2> lastToHit{};
    std::array<bool, 2> landed{};
    std::array<bool, 2> dead{};
    std::optional<double> firstSwing;
    const auto recordEvent = [&](const Event& event) {
        const std::size_t side = event.actor == sideName(0, number) ? 0 : 1;
        if (const auto* swing = event.as<SwingEvent>()) {
            swinging[side] = &duel.attackStats[side][swing->attack];
            ++swinging[side]->swings;
            landed[side] = false;
            firstSwing = firstSwing.value_or(event.t);
        } else if (const auto* hit = event.as<HitEvent>()) {
            swinging[side]->damage += hit->damage;
            swinging[side]->hits += landed[side] ? 0 : 1;
            landed[side] = true;
            lastToHit[side] = swinging[side];
        } else if (event.kind() == EventKind::Block) {
            ++swinging[side]->blocked;
        } else if (event.kind() == EventKind::Death && lastToHit[1 - side]) {
            dead[side] = true;
            ++lastToHit[1 - side]->kills;
            duel.endsAt = event.t;
        }
    };
    const auto onTick = [&](const sim::World&, std::span<const Event> events) {
        std::ranges::for_each(events, recordEvent);
        return !dead[0] && !dead[1];
    };
    sim::run(context.makeDef(scenarioOfDuel(context.project(), pairing, number)), onTick, {.reasons = false});
    duel.winner = dead[0] == dead[1] ? std::nullopt : std::optional<std::size_t>(dead[0] ? 1 : 0);
    duel.duration = duel.endsAt - firstSwing.value_or(0);
    return duel;
}

ReplayFactory replayOf(const Pairing& pairing, const DuelResult& duel) {
    return [pairing, number = duel.number, endsAt = duel.endsAt](const Project& project, const ModelSet&) {
        Replay replay{makeArena(project, pairing)};
        replay.scenario = scenarioOfDuel(replay.project, pairing, number);
        replay.scenario.duration = endsAt + 2;
        const auto name = [&](std::size_t i) {
            return say(TY_TEXT("Report", "%1 (%2, %3)"), std::string_view(sideName(i, number)),
                       pairing[i].loadout.weapon, pairing[i].stance);
        };
        replay.caption = say(TY_TEXT("Report", "Duel %1: %2 against %3"), number + 1, name(0), name(1));
        return replay;
    };
}

ConfidenceInterval wilsonInterval(double successes, double trials) {
    constexpr double z = 1.959964;
    const double centre = (successes + z * z / 2) / (trials + z * z);
    const double spread = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z);
    return {std::max(0.0, centre - spread), std::min(1.0, centre + spread)};
}

} // namespace tiltyard::reports
