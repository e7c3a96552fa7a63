#include "core/previews/Sparring.h"
#include "core/reports/Encounter.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace tiltyard::reports {

namespace {

/// From the attacker's side, in the order of the columns. Damage that was dealt before a block stands as a hit.
enum class MatchupOutcome : std::uint8_t { Hit, Blocked, Missed, Traded, Beaten, GuardBroken, Parried, Evaded };
constexpr std::size_t outcomeCount = 8;

struct MatchupTally {
    std::array<int, outcomeCount> counts{};
    std::array<Encounter, outcomeCount> examples; ///< The first of each outcome.
    int total = 0;
};

Text labelOfOutcome(MatchupOutcome outcome) {
    constexpr std::array labels{TY_TEXT("Report", "Hit"),       TY_TEXT("Report", "Blocked"),
                                TY_TEXT("Report", "Missed"),    TY_TEXT("Report", "Traded"),
                                TY_TEXT("Report", "Hit first"), TY_TEXT("Report", "Guard broken"),
                                TY_TEXT("Report", "Parried"),   TY_TEXT("Report", "Evaded")};
    return labels[static_cast<std::size_t>(outcome)];
}

/// Nothing if `onlyAtRest` is set and a fighter moves.
std::optional<MatchupOutcome> runEncounter(const sim::WorldDef& def, const Encounter& encounter, bool onlyAtRest) {
    bool moved = false;
    std::set<EventKind> met; // By the attacker.
    bool taken = false;
    int swinging = 0;
    const auto onTick = [&](const sim::World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            const bool byAttacker = event.actor == "attacker";
            if (byAttacker) {
                met.insert(event.kind());
            }
            taken = taken || (!byAttacker && event.kind() == EventKind::Hit);
            swinging += event.kind() == EventKind::Swing ? 1 : event.kind() == EventKind::SwingEnd ? -1 : 0;
        }
        moved = onlyAtRest && std::ranges::any_of(world.bodies, [](const sim::Body& body) {
                    return glm::length(body.velocity) > 0 || body.path.length() > 1e-6;
                });
        const bool begun = world.time > std::max(encounter.attackAt, encounter.respondAt) + def.settings().inputBuffer;
        return !moved && world.time <= encounter.lastWindowEnd && (swinging > 0 || !begun);
    };
    sim::run(def, onTick, {.reasons = false});
    if (moved) {
        return std::nullopt;
    }
    if (met.contains(EventKind::Hit)) {
        return taken ? MatchupOutcome::Traded : MatchupOutcome::Hit;
    }
    return met.contains(EventKind::Parry)        ? MatchupOutcome::Parried
           : taken                               ? MatchupOutcome::Beaten
           : met.contains(EventKind::GuardBreak) ? MatchupOutcome::GuardBroken
           : met.contains(EventKind::Block)      ? MatchupOutcome::Blocked
           : met.contains(EventKind::Evade)      ? MatchupOutcome::Evaded
                                                 : MatchupOutcome::Missed;
}

/// The outcome at the project's tick rate. Swept contacts between bodies at rest are the same at any rate, so few ticks
/// will do unless root motion or knockback moves a fighter.
MatchupOutcome outcomeOfEncounter(JobContext& context, const Pairing& pairing, const Encounter& encounter) {
    constexpr double lowTickRate = 10;
    const Scenario scenario = scenarioOf(context.project(), pairing, encounter);
    Settings settings = context.project().settings;
    if (settings.meleeRule == MeleeRule::Swept && settings.tickRate > lowTickRate) {
        settings.tickRate = lowTickRate;
        if (const auto outcome = runEncounter(context.makeDef(scenario, settings), encounter, true)) {
            return *outcome;
        }
    }
    return *runEncounter(context.makeDef(scenario), encounter, false);
}

/// The most typical cases come first, and so serve as the examples.
std::vector<Encounter> encountersOf(const Pairing& pairing, const PairingMetrics& metrics, double inputBuffer) {
    constexpr double start = 0.5;
    std::vector<Encounter> encounters;
    if (pairing[1].attack.empty()) {
        const double lastGuardTime = start + std::max(0.0, metrics.windUp[0] - 0.05);
        for (const double raisedAt : {0.0, lastGuardTime}) {
            for (const double angle : {0, 45, -45, 90, -90, 180}) {
                for (const double fraction : {0.65, 0.4, 0.9, 0.15}) {
                    encounters.push_back(
                        {metrics.distanceAt(fraction), angle, start, raisedAt, start + metrics.strikeEnd[0]});
                }
            }
        }
        return encounters;
    }
    for (const double angle : {0, 30, -30}) {
        for (const double offset : {0.0, 0.1, -0.1, 0.2, -0.2}) {
            const double lag = metrics.responseLag + offset;
            for (const double fraction : {0.55, 0.2, 0.9}) {
                const double attackAt = 0.25 + std::max(0.0, -metrics.responseLag);
                const double end = std::max(metrics.strikeEnd[0], lag + metrics.strikeEnd[1]) + inputBuffer;
                encounters.push_back({metrics.distanceAt(fraction), angle, attackAt, attackAt + lag, attackAt + end});
            }
        }
    }
    return encounters;
}

MatchupTally tallyOfPairing(JobContext& context, const Pairing& pairing) {
    MatchupTally tally;
    const std::optional<PairingMetrics> metrics = measurePairing(context, pairing);
    if (!metrics) {
        return tally;
    }
    for (const Encounter& encounter : encountersOf(pairing, *metrics, context.project().settings.inputBuffer)) {
        const auto outcome = static_cast<std::size_t>(outcomeOfEncounter(context, pairing, encounter));
        if (tally.counts[outcome]++ == 0) {
            tally.examples[outcome] = encounter;
        }
        ++tally.total;
    }
    return tally;
}

ReplayFactory replayOfEncounter(const Pairing& pairing, const Encounter& encounter) {
    return [=](const Project& project, const ModelSet& models) {
        Replay replay{makeArena(project, pairing)};
        replay.scenario = scenarioOf(replay.project, pairing, encounter);
        const MatchupOutcome outcome =
            *runEncounter(sim::WorldDef(replay.project, models, replay.scenario), encounter, false);
        replay.caption = say(TY_TEXT("Report", "%1: %2"), labelOfOutcome(outcome), captionOf(pairing, encounter));
        return replay;
    };
}

/// The outcomes that have a column.
std::vector<MatchupOutcome> outcomesIn(const Project& project, bool againstGuards) {
    using enum MatchupOutcome;
    std::vector outcomes =
        againstGuards ? std::vector{Hit, Blocked, Missed} : std::vector{Hit, Blocked, Missed, Traded, Beaten};
    const PossibleOutcomes possible = possibleOutcomesIn(project);
    if (againstGuards && possible.guardBreaks) {
        outcomes.push_back(GuardBroken);
    }
    if (!againstGuards && possible.parries) {
        outcomes.push_back(Parried);
    }
    if (!againstGuards && possible.evades) {
        outcomes.push_back(Evaded);
    }
    return outcomes;
}

ReportTable emptyMatchupTable(bool againstGuards, std::span<const MatchupOutcome> outcomes) {
    ReportTable table{.keyColumns = 4, .chart = ChartKind::HeatMap};
    table.key = againstGuards ? "guards" : "attacks";
    table.title =
        say(againstGuards ? TY_TEXT("Report", "Attack against guard") : TY_TEXT("Report", "Attack against attack"));
    table.methodology = say(
        againstGuards ? TY_TEXT("Report", "48 cases a cell: 4 distances within the attack's reach, 6 angles round the "
                                          "defender, and the guard raised early or at the last moment.")
                      : TY_TEXT("Report", "45 cases a cell: 3 distances, 3 angles, and 5 starts up to 0.2 s apart. An "
                                          "attack plays in the medium stance if that has it."));
    table.columns = {{"weapon", say(TY_TEXT("Report", "Weapon"))},
                     {"attack", say(TY_TEXT("Report", "Attack"))},
                     {"otherWeapon", say(TY_TEXT("Report", "Against"))},
                     againstGuards ? ReportColumn{"guard", say(TY_TEXT("Report", "Guard"))}
                                   : ReportColumn{"otherAttack", say(TY_TEXT("Report", "Its attack"))}};
    constexpr std::array keys{"hit", "blocked", "missed", "traded", "beaten", "guardBroken", "parried", "evaded"};
    for (const MatchupOutcome outcome : outcomes) {
        table.columns.push_back(
            {keys[static_cast<std::size_t>(outcome)], say(TY_TEXT("Report", "%1 (%)"), labelOfOutcome(outcome)), 0});
    }
    return table;
}

void addMatchupRow(ReportTable& table, std::span<const MatchupOutcome> outcomes, const Pairing& pairing,
                   const MatchupTally& tally) {
    const auto commonest = static_cast<std::size_t>(std::ranges::max_element(tally.counts) - tally.counts.begin());
    const ReplayFactory typical = replayOfEncounter(pairing, tally.examples[commonest]);
    ReportRow& row = table.rows.emplace_back();
    row.cells = {{pairing[0].loadout.weapon, typical},
                 {pairing[0].attack, typical},
                 {pairing[1].loadout.weapon, typical},
                 {pairing[1].attack + pairing[1].guard, typical}};
    for (const MatchupOutcome outcome : outcomes) {
        const auto i = static_cast<std::size_t>(outcome);
        row.cells.push_back({100.0 * tally.counts[i] / tally.total,
                             tally.counts[i] > 0 ? replayOfEncounter(pairing, tally.examples[i]) : typical});
    }
}

/// The attacks that no guard blocks (side 0), or the guards that block no attack (side 1).
void addNeverBlockedFindings(Report& report, const std::vector<Pairing>& pairings, std::span<const std::any> results,
                             std::size_t side) {
    std::map<std::string, int> blocks;
    std::vector<std::size_t> firsts;
    for (std::size_t i = 0; i < pairings.size(); ++i) {
        const auto* tally = std::any_cast<MatchupTally>(&results[i]);
        if (tally && tally->total > 0 && !pairings[i][1].guard.empty()) {
            const auto [entry, fresh] = blocks.try_emplace(pairings[i][side].key(), 0);
            entry->second += tally->counts[static_cast<std::size_t>(MatchupOutcome::Blocked)] +
                             tally->counts[static_cast<std::size_t>(MatchupOutcome::GuardBroken)];
            if (fresh) {
                firsts.push_back(i);
            }
        }
    }
    for (const std::size_t i : firsts) {
        const FighterSetup& setup = pairings[i][side];
        if (blocks[setup.key()] > 0) {
            continue;
        }
        const auto& tally = std::any_cast<const MatchupTally&>(results[i]);
        const MatchupOutcome shown = tally.counts[0] > 0 ? MatchupOutcome::Hit : MatchupOutcome::Missed;
        report.findings.push_back(
            {side == 0 ? "unblockable" : "uselessGuard",
             side == 0 ? say(TY_TEXT("Report", "No guard blocks %1 (%2)."), setup.attack, setup.loadout.weapon)
                       : say(TY_TEXT("Report", "The guard %1 (%2) blocks nothing."), setup.guard, setup.loadout.weapon),
             replayOfEncounter(pairings[i], tally.examples[static_cast<std::size_t>(shown)])});
    }
}

} // namespace

ReportPlan planMatchupsReport(const Project& project, const ReportOptions& options) {
    const std::vector<FighterSetup> attackers = distinctAttackers(project, options);
    std::vector<FighterSetup> answers = distinctMoves(project, options);
    std::erase_if(answers, [&](const FighterSetup& setup) {
        return !isMeantToStrike(project, setup) && !previews::isDefence(*project.attacks.find(setup.attack));
    });
    std::vector<Pairing> pairings;
    for (const std::vector<FighterSetup>& others : {distinctDefenders(project, options), answers}) {
        for (const FighterSetup& attacker : attackers) {
            for (const FighterSetup& other : others) {
                pairings.push_back({attacker, other});
            }
        }
    }
    ReportPlan plan;
    for (const Pairing& pairing : pairings) {
        plan.jobs.push_back({jobKey({"matchups", pairing[0].key(), pairing[1].key()}), makeArena(project, pairing),
                             [pairing](JobContext& context) { return tallyOfPairing(context, pairing); }});
    }
    const std::array outcomes{outcomesIn(project, true), outcomesIn(project, false)};
    plan.assemble = [pairings, outcomes](std::span<const std::any> results) {
        Report report{.tables = {emptyMatchupTable(true, outcomes[0]), emptyMatchupTable(false, outcomes[1])}};
        for (std::size_t i = 0; i < pairings.size(); ++i) {
            if (const auto* tally = std::any_cast<MatchupTally>(&results[i]); tally && tally->total > 0) {
                const std::size_t table = pairings[i][1].guard.empty() ? 1 : 0;
                addMatchupRow(report.tables[table], outcomes[table], pairings[i], *tally);
            }
        }
        addNeverBlockedFindings(report, pairings, results, 0);
        addNeverBlockedFindings(report, pairings, results, 1);
        return report;
    };
    return plan;
}

} // namespace tiltyard::reports
