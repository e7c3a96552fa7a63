#include "core/analysis/reports/Encounter.h"

#include <algorithm>
#include <map>

namespace tiltyard {

namespace {

/// From the attacker's side, in the order of the columns. Damage that was dealt before a block stands as a hit.
enum class Upshot : std::uint8_t { Hit, Blocked, Missed, Traded, Beaten };
constexpr std::size_t upshotCount = 5;

struct MatchupTally {
    std::array<int, upshotCount> counts{};
    std::array<Encounter, upshotCount> examples; ///< The first of each upshot.
    int total = 0;
};

Text labelOfUpshot(Upshot upshot) {
    constexpr std::array labels{TY_TEXT("Report", "Hit"), TY_TEXT("Report", "Blocked"), TY_TEXT("Report", "Missed"),
                                TY_TEXT("Report", "Traded"), TY_TEXT("Report", "Beaten to it")};
    return labels[static_cast<std::size_t>(upshot)];
}

/// Swept contacts do not depend on the tick rate, so few ticks will do.
Settings withFewTicks(Settings settings) {
    settings.tickRate = settings.meleeRule == MeleeRule::Swept ? std::min(settings.tickRate, 10.0) : settings.tickRate;
    return settings;
}

Upshot upshotOf(const Stage& stage, const Encounter& encounter) {
    bool landed = false;
    bool taken = false;
    bool blocked = false;
    int swinging = 0;
    const auto watch = [&](const World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            const bool own = event.actor == "attacker";
            landed = landed || (own && event.kind() == EventKind::Hit);
            taken = taken || (!own && event.kind() == EventKind::Hit);
            blocked = blocked || (own && event.kind() == EventKind::Block);
            swinging += event.kind() == EventKind::Swing ? 1 : event.kind() == EventKind::SwingEnd ? -1 : 0;
        }
        const bool begun = world.time > std::max(encounter.attackAt, encounter.answerAt) + stage.settings().inputBuffer;
        return world.time <= encounter.decidedBy && (swinging > 0 || !begun);
    };
    run(stage, watch, {.reasons = false});
    return landed && taken ? Upshot::Traded
           : landed        ? Upshot::Hit
           : taken         ? Upshot::Beaten
           : blocked       ? Upshot::Blocked
                           : Upshot::Missed;
}

/// The plainest come first, and so serve as the examples.
std::vector<Encounter> encountersOf(const Pairing& pairing, const PairingMeasure& measure, double inputBuffer) {
    constexpr double start = 0.5;
    std::vector<Encounter> encounters;
    if (pairing[1].attack.empty()) {
        const double lastMoment = start + std::max(0.0, measure.windUp[0] - 0.05);
        for (const double raisedAt : {0.0, lastMoment}) {
            for (const double angle : {0, 45, -45, 90, -90, 180}) {
                for (const double share : {0.65, 0.4, 0.9, 0.15}) {
                    encounters.push_back(
                        {measure.distanceAt(share), angle, start, raisedAt, start + measure.strikeEnd[0]});
                }
            }
        }
        return encounters;
    }
    for (const double angle : {0, 30, -30}) {
        for (const double lag : {0.0, 0.1, -0.1, 0.2, -0.2}) {
            for (const double share : {0.55, 0.2, 0.9}) {
                const double attackAt = 0.25;
                const double end = std::max(measure.strikeEnd[0], lag + measure.strikeEnd[1]) + inputBuffer;
                encounters.push_back({measure.distanceAt(share), angle, attackAt, attackAt + lag, attackAt + end});
            }
        }
    }
    return encounters;
}

MatchupTally tallyOfPairing(Testbed& testbed, const Pairing& pairing) {
    MatchupTally tally;
    const std::optional<PairingMeasure> measure = measureOf(testbed, pairing);
    if (!measure) {
        return tally;
    }
    const Settings settings = withFewTicks(testbed.project().settings);
    for (const Encounter& encounter : encountersOf(pairing, *measure, settings.inputBuffer)) {
        const Stage& stage = testbed.stageOf(scenarioOf(testbed.project(), pairing, encounter), settings);
        const auto upshot = static_cast<std::size_t>(upshotOf(stage, encounter));
        if (tally.counts[upshot]++ == 0) {
            tally.examples[upshot] = encounter;
        }
        ++tally.total;
    }
    return tally;
}

ReplayMaker replayOfEncounter(const Pairing& pairing, const Encounter& encounter) {
    return [=](const Project& project, const ModelSet& models) {
        Replay replay{arenaFor(project, pairing)};
        replay.scenario = scenarioOf(replay.project, pairing, encounter);
        Project counted = replay.project;
        counted.settings = withFewTicks(counted.settings);
        const Stage asCounted(counted, models, replay.scenario);
        const Upshot upshot = upshotOf(asCounted, encounter);

        // It plays at the project's tick rate, unless it is so close a thing that the rate tips it.
        if (upshotOf(Stage(replay.project, models, replay.scenario, &asCounted), encounter) != upshot) {
            replay.project = counted;
        }
        replay.caption = say(TY_TEXT("Report", "%1: %2"), labelOfUpshot(upshot), captionOf(pairing, encounter));
        return replay;
    };
}

ReportTable emptyMatchupTable(bool againstGuards) {
    ReportTable table{.keyColumns = 4, .figure = ReportFigure::HeatMap};
    table.key = againstGuards ? "guards" : "attacks";
    table.title =
        say(againstGuards ? TY_TEXT("Report", "Attack against guard") : TY_TEXT("Report", "Attack against attack"));
    table.method = say(
        againstGuards ? TY_TEXT("Report", "48 cases a cell: 4 distances within the attack's reach, 6 angles round the "
                                          "defender, and the guard raised early or at the last moment.")
                      : TY_TEXT("Report", "45 cases a cell: 3 distances, 3 angles, and 5 starts up to 0.2 s apart. An "
                                          "attack plays in the medium stance if that has it."));
    table.columns = {{"weapon", say(TY_TEXT("Report", "Weapon"))},
                     {"attack", say(TY_TEXT("Report", "Attack"))},
                     {"otherWeapon", say(TY_TEXT("Report", "Against"))},
                     againstGuards ? ReportColumn{"guard", say(TY_TEXT("Report", "Guard"))}
                                   : ReportColumn{"otherAttack", say(TY_TEXT("Report", "Its attack"))}};
    constexpr std::array keys{"hit", "blocked", "missed", "traded", "beaten"};
    for (std::size_t i = 0; i < (againstGuards ? 3 : upshotCount); ++i) {
        table.columns.push_back({keys[i], say(TY_TEXT("Report", "%1 (%)"), labelOfUpshot(static_cast<Upshot>(i))), 0});
    }
    return table;
}

void addMatchupRow(ReportTable& table, const Pairing& pairing, const MatchupTally& tally) {
    const auto commonest = static_cast<std::size_t>(std::ranges::max_element(tally.counts) - tally.counts.begin());
    const ReplayMaker typical = replayOfEncounter(pairing, tally.examples[commonest]);
    ReportRow& row = table.rows.emplace_back();
    row.cells = {{pairing[0].loadout.weapon, typical},
                 {pairing[0].attack, typical},
                 {pairing[1].loadout.weapon, typical},
                 {pairing[1].attack + pairing[1].guard, typical}};
    for (std::size_t i = 0; row.cells.size() < table.columns.size(); ++i) {
        row.cells.push_back({100.0 * tally.counts[i] / tally.total,
                             tally.counts[i] > 0 ? replayOfEncounter(pairing, tally.examples[i]) : typical});
    }
}

/// The attacks that no guard blocks (side 0), or the guards that block no attack (side 1).
void addBlocklessFindings(Report& report, const std::vector<Pairing>& pairings, std::span<const std::any> results,
                          std::size_t side) {
    std::map<std::string, int> blocks;
    std::vector<std::size_t> firsts;
    for (std::size_t i = 0; i < pairings.size(); ++i) {
        const auto* tally = std::any_cast<MatchupTally>(&results[i]);
        if (tally && tally->total > 0 && !pairings[i][1].guard.empty()) {
            const auto [entry, fresh] = blocks.try_emplace(pairings[i][side].key(), 0);
            entry->second += tally->counts[static_cast<std::size_t>(Upshot::Blocked)];
            if (fresh) {
                firsts.push_back(i);
            }
        }
    }
    for (const std::size_t i : firsts) {
        const Corner& corner = pairings[i][side];
        if (blocks[corner.key()] > 0) {
            continue;
        }
        const auto& tally = std::any_cast<const MatchupTally&>(results[i]);
        const Upshot shown = tally.counts[0] > 0 ? Upshot::Hit : Upshot::Missed;
        report.findings.push_back(
            {side == 0 ? "unblockable" : "uselessGuard",
             side == 0
                 ? say(TY_TEXT("Report", "No guard blocks %1 (%2)."), corner.attack, corner.loadout.weapon)
                 : say(TY_TEXT("Report", "The guard %1 (%2) blocks nothing."), corner.guard, corner.loadout.weapon),
             replayOfEncounter(pairings[i], tally.examples[static_cast<std::size_t>(shown)])});
    }
}

} // namespace

Study matchupsStudy(const Project& project, const ReportOptions& options) {
    const std::vector<Corner> attackers = distinctAttackers(project, options);
    std::vector<Pairing> pairings;
    for (const std::vector<Corner>& others : {distinctDefenders(project, options), attackers}) {
        for (const Corner& attacker : attackers) {
            for (const Corner& other : others) {
                pairings.push_back({attacker, other});
            }
        }
    }
    Study study;
    for (const Pairing& pairing : pairings) {
        study.trials.push_back({trialName({"matchups", pairing[0].key(), pairing[1].key()}), arenaFor(project, pairing),
                                [pairing](Testbed& testbed) { return tallyOfPairing(testbed, pairing); }});
    }
    study.assemble = [pairings](std::span<const std::any> results) {
        Report report{.tables = {emptyMatchupTable(true), emptyMatchupTable(false)}};
        for (std::size_t i = 0; i < pairings.size(); ++i) {
            if (const auto* tally = std::any_cast<MatchupTally>(&results[i]); tally && tally->total > 0) {
                addMatchupRow(report.tables[pairings[i][1].guard.empty() ? 1 : 0], pairings[i], *tally);
            }
        }
        addBlocklessFindings(report, pairings, results, 0);
        addBlocklessFindings(report, pairings, results, 1);
        return report;
    };
    return study;
}

} // namespace tiltyard
