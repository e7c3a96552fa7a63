#include "core/reports/kinds/Duel.h"

#include <algorithm>

namespace tiltyard::reports {

namespace {

/// Some of the duels between two contenders.
struct DuelBatch {
    std::array<std::size_t, 2> contenders{};
    Pairing pairing;
};

/// A duel from one fighter's side.
struct DuelSide {
    const DuelBatch* batch = nullptr;
    const DuelResult* duel = nullptr;
    std::size_t side = 0;

    std::size_t ownIndex() const { return batch->contenders[side]; }
    std::size_t opponentIndex() const { return batch->contenders[1 - side]; }
    const FighterSetup& setup() const { return batch->pairing[side]; }
    const FighterSetup& opponentSetup() const { return batch->pairing[1 - side]; }
    bool won() const { return duel->winner == side; }
    ReplayFactory replay() const { return replayOf(batch->pairing, *duel); }
};

/// Totals over some duels. A draw is half a win.
struct WinRecord {
    std::vector<DuelSide> duelSides;

    double count() const { return static_cast<double>(duelSides.size()); }
    double draws() const {
        return static_cast<double>(
            std::ranges::count_if(duelSides, [](const DuelSide& each) { return !each.duel->winner; }));
    }
    double wins() const { return static_cast<double>(std::ranges::count_if(duelSides, &DuelSide::won)); }
    double rate() const { return (wins() + draws() / 2) / count(); }
    ConfidenceInterval interval() const { return wilsonInterval(wins() + draws() / 2, count()); }

    /// The win of median duration or, with no win, the duel of median duration.
    const DuelSide& typical() const {
        std::vector<const DuelSide*> chosen;
        const bool anyWon = wins() > 0;
        for (const DuelSide& each : duelSides) {
            if (each.won() || !anyWon) {
                chosen.push_back(&each);
            }
        }
        std::ranges::stable_sort(chosen, {}, [](const DuelSide* each) { return each->duel->duration; });
        return *chosen[chosen.size() / 2];
    }
};

ReportTable emptyWinRateTable(const char* key, Text title, Text method, std::vector<ReportColumn> keys,
                              ChartKind chart) {
    ReportTable table{key, say(title), say(method), keys.size(), std::move(keys), {}, chart};
    const bool intervals = chart == ChartKind::Intervals;
    table.columns.insert(table.columns.end(), {{"winRate", say(TY_TEXT("Report", "Wins (%)")), 1},
                                               {"low", say(TY_TEXT("Report", "At least (%)")), 1, intervals},
                                               {"high", say(TY_TEXT("Report", "At most (%)")), 1, intervals},
                                               {"duels", say(TY_TEXT("Report", "Duels")), 0, false},
                                               {"draws", say(TY_TEXT("Report", "Draws")), 0, false},
                                               {"timeToKill", say(TY_TEXT("Report", "Time to kill (s)")), 1, false}});
    return table;
}

void addWinRateRow(ReportTable& table, const std::vector<std::string>& names, const WinRecord& record) {
    const DuelSide& typical = record.typical();
    const ReplayFactory replay = typical.replay();
    const auto draw = std::ranges::find_if(record.duelSides, [](const DuelSide& each) { return !each.duel->winner; });
    ReportRow& row = table.rows.emplace_back();
    for (const std::string& name : names) {
        row.cells.push_back({name, replay});
    }
    row.cells.insert(row.cells.end(),
                     {{100 * record.rate(), replay},
                      {100 * record.interval().low, replay},
                      {100 * record.interval().high, replay},
                      {record.count(), replay},
                      {record.draws(), draw == record.duelSides.end() ? replay : draw->replay()},
                      typical.won() ? ReportCell{typical.duel->duration, replay} : ReportCell{{}, replay}});
}

/// Adds a finding if the whole confidence interval of the win rate is above 60% or below 40%.
void addImbalanceFinding(Report& report, const Message& name, const WinRecord& record) {
    const ConfidenceInterval interval = record.interval();
    if (interval.low > 0.6 || interval.high < 0.4) {
        report.findings.push_back(
            {interval.low > 0.6 ? "strong" : "weak",
             say(TY_TEXT("Report", "%1 wins %2% of its duels against the others (%3 to %4)."), name,
                 Number{100 * record.rate(), 0}, Number{100 * interval.low, 0}, Number{100 * interval.high, 0}),
             record.typical().replay()});
    }
}

void addAttackStats(Report& report, const std::vector<DuelSide>& duelSides, const PossibleOutcomes& possible) {
    struct Sum {
        AttackStats stats;
        const DuelSide* best = nullptr; ///< In which it did most damage.
        double bestDamage = -1;
    };
    std::map<std::pair<std::string, std::string>, Sum> sums;
    std::map<std::string, double> damageOfWeapon;
    for (const DuelSide& duelSide : duelSides) {
        const std::string& weapon = duelSide.setup().loadout.weapon;
        for (const auto& [attack, stats] : duelSide.duel->attackStats[duelSide.side]) {
            Sum& sum = sums[{weapon, attack}];
            sum.stats += stats;
            damageOfWeapon[weapon] += stats.damage;
            sum.best = stats.damage > sum.bestDamage ? &duelSide : sum.best;
            sum.bestDamage = std::max(sum.bestDamage, stats.damage);
        }
    }
    ReportTable table{.key = "attacks",
                      .title = say(TY_TEXT("Report", "Damage by attack")),
                      .methodology =
                          say(TY_TEXT("Report", "Bots choose evenly among the cells of their stance, so an attack "
                                                "that fills more cells is swung more often.")),
                      .keyColumns = 2,
                      .columns = {{"weapon", say(TY_TEXT("Report", "Weapon"))},
                                  {"attack", say(TY_TEXT("Report", "Attack"))},
                                  {"swings", say(TY_TEXT("Report", "Swings")), 0},
                                  {"hit", say(TY_TEXT("Report", "Hit (%)")), 0},
                                  {"blocked", say(TY_TEXT("Report", "Blocked (%)")), 0},
                                  {"damagePerSwing", say(TY_TEXT("Report", "Damage per swing")), 1},
                                  {"damageShare", say(TY_TEXT("Report", "Of the weapon's damage (%)")), 1},
                                  {"kills", say(TY_TEXT("Report", "Kills")), 0}}};
    std::vector<int AttackStats::*> extras;
    const auto addColumn = [&](int AttackStats::*count, const char* key, Text label) {
        extras.push_back(count);
        table.columns.push_back({key, say(label), 0});
    };
    if (possible.parries) {
        addColumn(&AttackStats::parried, "parried", TY_TEXT("Report", "Parried (%)"));
    }
    if (possible.evades) {
        addColumn(&AttackStats::evaded, "evaded", TY_TEXT("Report", "Evaded (%)"));
    }
    if (possible.guardBreaks) {
        addColumn(&AttackStats::guardBreaks, "guardBroken", TY_TEXT("Report", "Guard broken (%)"));
    }
    for (const auto& [names, sum] : sums) {
        constexpr int minSwings = 40;
        const AttackStats& stats = sum.stats;
        const double swings = stats.swings;
        const double weaponDamage = damageOfWeapon[names.first];
        const ReplayFactory replay = sum.best->replay();
        table.rows.push_back({{{names.first, replay},
                               {names.second, replay},
                               {swings, replay},
                               {100 * stats.hits / swings, replay},
                               {100 * stats.blocked / swings, replay},
                               {stats.damage / swings, replay},
                               {weaponDamage > 0 ? 100 * stats.damage / weaponDamage : 0.0, replay},
                               {static_cast<double>(stats.kills), replay}}});
        for (const auto count : extras) {
            table.rows.back().cells.push_back({100 * (stats.*count) / swings, replay});
        }
        if (stats.swings >= minSwings && stats.hits < swings * 0.1) {
            report.findings.push_back({"useless",
                                       say(TY_TEXT("Report", "%1 (%2) hits in only %3% of its swings."), names.second,
                                           names.first, Number{100 * stats.hits / swings, 0}),
                                       replay});
        }
    }
    report.tables.push_back(std::move(table));
}

/// The win rates of weapons, or of stances, from the duels in which the two sides differ in that.
void addGroupWinRates(Report& report, const std::vector<DuelSide>& duelSides, bool byStance) {
    const auto groupOf = [&](const FighterSetup& setup) { return byStance ? setup.stance : setup.loadout.weapon; };
    std::map<std::string, WinRecord> groups;
    for (const DuelSide& duelSide : duelSides) {
        if (groupOf(duelSide.setup()) != groupOf(duelSide.opponentSetup())) {
            groups[groupOf(duelSide.setup())].duelSides.push_back(duelSide);
        }
    }
    ReportTable table = emptyWinRateTable(
        byStance ? "stances" : "weapons", byStance ? TY_TEXT("Report", "By stance") : TY_TEXT("Report", "By weapon"),
        TY_TEXT("Report", "Only the duels in which the two sides differ in this are counted."),
        {byStance ? ReportColumn{"stance", say(TY_TEXT("Report", "Stance"))}
                  : ReportColumn{"weapon", say(TY_TEXT("Report", "Weapon"))}},
        ChartKind::Intervals);
    for (const auto& [name, record] : groups) {
        addWinRateRow(table, {name}, record);
        addImbalanceFinding(
            report, say(byStance ? TY_TEXT("Report", "The stance %1") : TY_TEXT("Report", "The weapon %1"), name),
            record);
    }
    if (!table.rows.empty()) {
        report.tables.push_back(std::move(table));
    }
}

Report reportOfDuels(const std::vector<DuelBatch>& batches, std::span<const std::any> results,
                     const PossibleOutcomes& possible) {
    std::vector<DuelSide> duelSides;
    std::map<std::size_t, WinRecord> contenders;
    std::map<std::pair<std::size_t, std::size_t>, WinRecord> pairs;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const auto* duels = std::any_cast<std::vector<DuelResult>>(&results[i]);
        for (const DuelResult& duel : duels ? std::span(*duels) : std::span<const DuelResult>()) {
            for (std::size_t side = 0; side < 2; ++side) {
                const DuelSide& duelSide = duelSides.emplace_back(DuelSide{&batches[i], &duel, side});
                // Against itself, a contender's rate is that of one of the two.
                if (side == 0 || duelSide.ownIndex() != duelSide.opponentIndex()) {
                    contenders[duelSide.ownIndex()].duelSides.push_back(duelSide);
                    pairs[{duelSide.ownIndex(), duelSide.opponentIndex()}].duelSides.push_back(duelSide);
                }
            }
        }
    }
    const ReportColumn weapon{"weapon", say(TY_TEXT("Report", "Weapon"))};
    const ReportColumn stance{"stance", say(TY_TEXT("Report", "Stance"))};
    Report report;
    report.tables = {
        emptyWinRateTable("contenders", TY_TEXT("Report", "Win rates"),
                          TY_TEXT("Report",
                                  "Equal bots fight on bare ground for up to 60 s, swapping sides. A draw is half a "
                                  "win, the interval is 95%, and the time to kill is the median from the first swing."),
                          {weapon, stance}, ChartKind::Intervals),
        emptyWinRateTable("pairs", TY_TEXT("Report", "Who beats whom"),
                          TY_TEXT("Report", "The share of duels that the row's fighter wins against the column's."),
                          {weapon,
                           stance,
                           {"otherWeapon", say(TY_TEXT("Report", "Against"))},
                           {"otherStance", say(TY_TEXT("Report", "Its stance"))}},
                          ChartKind::HeatMap)};
    for (const auto& [index, record] : contenders) {
        const FighterSetup& own = record.duelSides.front().setup();
        addWinRateRow(report.tables[0], {own.loadout.weapon, own.stance}, record);
        addImbalanceFinding(report, say(TY_TEXT("Report", "%1 in %2"), own.loadout.weapon, own.stance), record);
    }
    for (const auto& [indices, record] : pairs) {
        const DuelSide& any = record.duelSides.front();
        addWinRateRow(report.tables[1],
                      {any.setup().loadout.weapon, any.setup().stance, any.opponentSetup().loadout.weapon,
                       any.opponentSetup().stance},
                      record);
    }
    addGroupWinRates(report, duelSides, false);
    addGroupWinRates(report, duelSides, true);
    addAttackStats(report, duelSides, possible);
    return report;
}

/// Every two contenders, or the only one against itself.
std::vector<DuelBatch> pairingsOf(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> contenders;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        for (const std::string& stance : chosenStances(project, options)) {
            if (!attackersIn(project, loadout, stance).empty()) {
                contenders.push_back({loadout, stance});
            }
        }
    }
    std::vector<DuelBatch> matchups;
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        for (std::size_t j = contenders.size() == 1 ? i : i + 1; j < contenders.size(); ++j) {
            matchups.push_back({{i, j}, {contenders[i], contenders[j]}});
        }
    }
    return matchups;
}

} // namespace

ReportPlan planDuelsReport(const Project& project, const ReportOptions& options) {
    // Duels are assigned in twos, one from each side, and run in rounds, so that a partial report is unbiased.
    constexpr int batchSize = 6;
    const std::vector<DuelBatch> matchups = pairingsOf(project, options);
    const auto matchupCount = static_cast<int>(matchups.size());
    std::vector<Project> arenas;
    std::vector<int> duelCounts(matchups.size());
    for (const DuelBatch& matchup : matchups) {
        arenas.push_back(makeArena(project, matchup.pairing));
    }
    for (int duel = 0; duel < options.duels && matchupCount > 0; ++duel) {
        ++duelCounts[static_cast<std::size_t>(duel / 2 % matchupCount)];
    }
    ReportPlan plan;
    std::vector<DuelBatch> batches;
    for (int first = 0; matchupCount > 0 && first < duelCounts.front(); first += batchSize) {
        for (std::size_t i = 0; i < matchups.size() && first < duelCounts[i]; ++i) {
            const Pairing pairing = batches.emplace_back(matchups[i]).pairing;
            const int last = std::min(first + batchSize, duelCounts[i]);
            const auto runBatch = [pairing, first, last](JobContext& context) {
                std::vector<DuelResult> duels;
                for (int number = first; number < last && !context.cancelled(); ++number) {
                    duels.push_back(runDuel(context, pairing, number));
                }
                return duels;
            };
            plan.jobs.push_back(
                {jobKey({"duels", pairing[0].key(), pairing[1].key(), std::to_string(first), std::to_string(last)}),
                 arenas[i], runBatch});
        }
    }
    plan.assemble = [batches, possible = possibleOutcomesIn(project)](std::span<const std::any> results) {
        return reportOfDuels(batches, results, possible);
    };
    return plan;
}

} // namespace tiltyard::reports
