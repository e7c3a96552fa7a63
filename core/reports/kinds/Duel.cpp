#include "core/reports/kinds/Duel.h"

#include "core/model/MoveGraph.h"
#include "core/previews/Sparring.h"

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

/// An attack with no windows at all is counted, and flagged as useless, unless the project has a move set to use it.
bool isCountedInDuels(const Project& arena, const Attack& attack) {
    return previews::hasWindow(attack, WindowKind::Strike) ||
           (attack.windows->empty() && attack.links.empty() && arena.meters.empty() && arena.reactions.empty() &&
            buttonsOf(arena).size() == 1);
}

/// One fighter's latest swing that can strike.
struct DuelSwing {
    AttackStats* stats = nullptr;
    double startedAt = 0;
    bool hasLinks = false;
    bool landed = false;
    bool evaded = false;

    void record(const Event& event) {
        if (const auto* hit = event.as<HitEvent>()) {
            stats->damage += hit->damage;
            stats->hits += landed ? 0 : 1;
            stats->evaded -= evaded && !landed ? 1 : 0;
            landed = true;
        } else if (const auto* block = event.as<BlockEvent>()) {
            stats->damage += block->damage;
            ++stats->blocked;
        } else if (event.kind() == EventKind::Evade) {
            stats->evaded += evaded || landed ? 0 : 1;
            evaded = true;
        } else if (event.kind() == EventKind::Parry) {
            ++stats->parried;
        } else if (event.kind() == EventKind::GuardBreak) {
            ++stats->guardBreaks;
        }
    }
};

} // namespace

AttackStats& AttackStats::operator+=(const AttackStats& other) {
    swings += other.swings;
    hits += other.hits;
    blocked += other.blocked;
    parried += other.parried;
    evaded += other.evaded;
    guardBreaks += other.guardBreaks;
    kills += other.kills;
    damage += other.damage;
    return *this;
}

DuelResult runDuel(JobContext& context, const Pairing& pairing, int number) {
    DuelResult duel{.number = number, .endsAt = maxDuelSeconds};
    std::array<DuelSwing, 2> swings;
    std::array<DuelSwing, 2> earlierSwings;
    std::array<AttackStats*, 2> lastToHit{};
    std::array<bool, 2> dead{};
    std::optional<double> firstSwing;
    const auto recordEvent = [&](const Event& event) {
        const std::size_t side = event.actor == sideName(0, number) ? 0 : 1;
        if (const auto* swing = event.as<SwingEvent>()) {
            const Attack& attack = *context.project().attacks.find(swing->attack);
            if (isCountedInDuels(context.project(), attack)) {
                earlierSwings[side] = swings[side];
                swings[side] = {&duel.attackStats[side][attack.name], event.t, !attack.links.empty()};
                ++swings[side].stats->swings;
                firstSwing = firstSwing.value_or(event.t);
            }
        } else if (!targetOf(event).empty() && swings[side].stats) {
            // The log puts the start of a move before the contact that linked to it at the same instant.
            const bool linked = earlierSwings[side].hasLinks && event.t - swings[side].startedAt < 1e-6;
            DuelSwing& striking = linked ? earlierSwings[side] : swings[side];
            const double damageBefore = striking.stats->damage;
            striking.record(event);
            if (event.kind() == EventKind::Hit || striking.stats->damage > damageBefore) {
                lastToHit[side] = striking.stats;
            }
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
