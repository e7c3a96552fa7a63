#include "core/analysis/reports/kinds/Duel.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

constexpr double longestDuel = 60;

/// The name of a pairing's fighter, which is also its side.
const char* sideOfDuellist(std::size_t index, int number) {
    return index == static_cast<std::size_t>(number % 2) ? "blue" : "red";
}

Scenario scenarioOfDuel(const Project& arena, const Pairing& pairing, int number) {
    // Each pairing has seeds of its own, or the luck of a few seeds would run through a whole table.
    Random seeds(static_cast<std::uint64_t>(number), pairing[0].key() + pairing[1].key());
    Scenario scenario{.name = "duel", .duration = longestDuel, .seed = static_cast<int>(seeds.below(1000000))};
    for (std::size_t i = 0; i < 2; ++i) {
        Actor& bot = scenario.actors.add(fighterIn(arena, pairing, i, sideOfDuellist(i, number)));
        const bool blue = bot.name == "blue";
        bot.team = bot.name;
        bot.behaviour = Behaviour::Bot;
        bot.position.z = blue ? 2 : -2;
        bot.yaw = blue ? 180 : 0;
    }
    return scenario;
}

} // namespace

AttackWork& AttackWork::operator+=(const AttackWork& other) {
    swings += other.swings;
    hits += other.hits;
    blocked += other.blocked;
    kills += other.kills;
    damage += other.damage;
    return *this;
}

Duel fightDuel(Testbed& testbed, const Pairing& pairing, int number) {
    Duel duel{.number = number, .endsAt = longestDuel};
    std::array<AttackWork*, 2> swinging{};
    std::array<AttackWork*, 2> lastToHit{};
    std::array<bool, 2> landed{};
    std::array<bool, 2> dead{};
    std::optional<double> firstSwing;
    const auto note = [&](const Event& event) {
        const std::size_t own = event.actor == sideOfDuellist(0, number) ? 0 : 1;
        if (const auto* swing = event.as<SwingEvent>()) {
            swinging[own] = &duel.work[own][swing->attack];
            ++swinging[own]->swings;
            landed[own] = false;
            firstSwing = firstSwing.value_or(event.t);
        } else if (const auto* hit = event.as<HitEvent>()) {
            swinging[own]->damage += hit->damage;
            swinging[own]->hits += landed[own] ? 0 : 1;
            landed[own] = true;
            lastToHit[own] = swinging[own];
        } else if (event.kind() == EventKind::Block) {
            ++swinging[own]->blocked;
        } else if (event.kind() == EventKind::Death && lastToHit[1 - own]) {
            dead[own] = true;
            ++lastToHit[1 - own]->kills;
            duel.endsAt = event.t;
        }
    };
    const auto watch = [&](const World&, std::span<const Event> events) {
        std::ranges::for_each(events, note);
        return !dead[0] && !dead[1];
    };
    run(testbed.stageOf(scenarioOfDuel(testbed.project(), pairing, number)), watch, {.reasons = false});
    duel.winner = dead[0] == dead[1] ? std::nullopt : std::optional<std::size_t>(dead[0] ? 1 : 0);
    duel.length = duel.endsAt - firstSwing.value_or(0);
    return duel;
}

ReplayMaker replayOf(const Pairing& pairing, const Duel& duel) {
    return [pairing, number = duel.number, endsAt = duel.endsAt](const Project& project, const ModelSet&) {
        Replay replay{arenaFor(project, pairing)};
        replay.scenario = scenarioOfDuel(replay.project, pairing, number);
        replay.scenario.duration = endsAt + 2;
        const auto name = [&](std::size_t i) {
            return say(TY_TEXT("Report", "%1 (%2, %3)"), std::string_view(sideOfDuellist(i, number)),
                       pairing[i].loadout.weapon, pairing[i].stance);
        };
        replay.caption = say(TY_TEXT("Report", "Duel %1: %2 against %3"), number + 1, name(0), name(1));
        return replay;
    };
}

ShareInterval confidenceInterval(double successes, double trials) {
    constexpr double z = 1.959964;
    const double centre = (successes + z * z / 2) / (trials + z * z);
    const double spread = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z);
    return {std::max(0.0, centre - spread), std::min(1.0, centre + spread)};
}

} // namespace tiltyard
