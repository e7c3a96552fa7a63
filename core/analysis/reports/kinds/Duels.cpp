#include "core/analysis/reports/kinds/Duel.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// Some of the duels between two contenders.
struct DuelBatch {
    std::array<std::size_t, 2> contenders{};
    Pairing pairing;
};

/// A duel from one fighter's side.
struct Outing {
    const DuelBatch* batch = nullptr;
    const Duel* duel = nullptr;
    std::size_t side = 0;

    std::size_t own() const { return batch->contenders[side]; }
    std::size_t other() const { return batch->contenders[1 - side]; }
    const Corner& corner() const { return batch->pairing[side]; }
    const Corner& rival() const { return batch->pairing[1 - side]; }
    bool won() const { return duel->winner == side; }
    ReplayMaker replay() const { return replayOf(batch->pairing, *duel); }
};

/// Outings summed up. A draw is half a win.
struct Standing {
    std::vector<Outing> outings;

    double count() const { return static_cast<double>(outings.size()); }
    double draws() const {
        return static_cast<double>(
            std::ranges::count_if(outings, [](const Outing& each) { return !each.duel->winner; }));
    }
    double wins() const { return static_cast<double>(std::ranges::count_if(outings, &Outing::won)); }
    double rate() const { return (wins() + draws() / 2) / count(); }
    ShareInterval interval() const { return confidenceInterval(wins() + draws() / 2, count()); }

    /// The win, or else the duel, of middle length.
    const Outing& typical() const {
        std::vector<const Outing*> chosen;
        const bool anyWon = wins() > 0;
        for (const Outing& each : outings) {
            if (each.won() || !anyWon) {
                chosen.push_back(&each);
            }
        }
        std::ranges::stable_sort(chosen, {}, [](const Outing* each) { return each->duel->length; });
        return *chosen[chosen.size() / 2];
    }
};

ReportTable emptyStandings(const char* key, Text title, Text method, std::vector<ReportColumn> keys,
                           ReportFigure figure) {
    ReportTable table{key, say(title), say(method), keys.size(), std::move(keys), {}, figure};
    const bool intervals = figure == ReportFigure::Intervals;
    table.columns.insert(table.columns.end(), {{"winRate", say(TY_TEXT("Report", "Wins (%)")), 1},
                                               {"low", say(TY_TEXT("Report", "At least (%)")), 1, intervals},
                                               {"high", say(TY_TEXT("Report", "At most (%)")), 1, intervals},
                                               {"duels", say(TY_TEXT("Report", "Duels")), 0, false},
                                               {"draws", say(TY_TEXT("Report", "Draws")), 0, false},
                                               {"timeToKill", say(TY_TEXT("Report", "Time to kill (s)")), 1, false}});
    return table;
}

void addStanding(ReportTable& table, const std::vector<std::string>& names, const Standing& standing) {
    const Outing& typical = standing.typical();
    const ReplayMaker replay = typical.replay();
    const auto draw = std::ranges::find_if(standing.outings, [](const Outing& each) { return !each.duel->winner; });
    ReportRow& row = table.rows.emplace_back();
    for (const std::string& name : names) {
        row.cells.push_back({name, replay});
    }
    row.cells.insert(row.cells.end(),
                     {{100 * standing.rate(), replay},
                      {100 * standing.interval().low, replay},
                      {100 * standing.interval().high, replay},
                      {standing.count(), replay},
                      {standing.draws(), draw == standing.outings.end() ? replay : draw->replay()},
                      typical.won() ? ReportCell{typical.duel->length, replay} : ReportCell{{}, replay}});
}

/// Flags whatever is surely far from an even share of wins.
void addLopsided(Report& report, const Message& name, const Standing& standing) {
    const ShareInterval interval = standing.interval();
    if (interval.low > 0.6 || interval.high < 0.4) {
        report.findings.push_back(
            {interval.low > 0.6 ? "strong" : "weak",
             say(TY_TEXT("Report", "%1 wins %2% of its duels against the others (%3 to %4)."), name,
                 Figure{100 * standing.rate(), 0}, Figure{100 * interval.low, 0}, Figure{100 * interval.high, 0}),
             standing.typical().replay()});
    }
}

void addAttackWork(Report& report, const std::vector<Outing>& outings) {
    struct Sum {
        AttackWork work;
        const Outing* best = nullptr; ///< In which it did most damage.
        double bestDamage = -1;
    };
    std::map<std::pair<std::string, std::string>, Sum> sums;
    std::map<std::string, double> damageOfWeapon;
    for (const Outing& outing : outings) {
        const std::string& weapon = outing.corner().loadout.weapon;
        for (const auto& [attack, work] : outing.duel->work[outing.side]) {
            Sum& sum = sums[{weapon, attack}];
            sum.work += work;
            damageOfWeapon[weapon] += work.damage;
            sum.best = work.damage > sum.bestDamage ? &outing : sum.best;
            sum.bestDamage = std::max(sum.bestDamage, work.damage);
        }
    }
    ReportTable table{.key = "attacks",
                      .title = say(TY_TEXT("Report", "What did the work")),
                      .method =
                          say(TY_TEXT("Report", "Bots choose evenly among the cells of their stance, so an attack "
                                                "that fills more cells is swung more often.")),
                      .keyColumns = 2,
                      .columns = {{"weapon", say(TY_TEXT("Report", "Weapon"))},
                                  {"attack", say(TY_TEXT("Report", "Attack"))},
                                  {"swings", say(TY_TEXT("Report", "Swings")), 0},
                                  {"hit", say(TY_TEXT("Report", "Hit (%)")), 0},
                                  {"blocked", say(TY_TEXT("Report", "Blocked (%)")), 0},
                                  {"damagePerSwing", say(TY_TEXT("Report", "Damage a swing")), 1},
                                  {"damageShare", say(TY_TEXT("Report", "Of the weapon's damage (%)")), 1},
                                  {"kills", say(TY_TEXT("Report", "Kills")), 0}}};
    for (const auto& [names, sum] : sums) {
        constexpr int fairTest = 40;
        const AttackWork& work = sum.work;
        const double swings = work.swings;
        const double whole = damageOfWeapon[names.first];
        const ReplayMaker replay = sum.best->replay();
        table.rows.push_back({{{names.first, replay},
                               {names.second, replay},
                               {swings, replay},
                               {100 * work.hits / swings, replay},
                               {100 * work.blocked / swings, replay},
                               {work.damage / swings, replay},
                               {whole > 0 ? 100 * work.damage / whole : 0.0, replay},
                               {static_cast<double>(work.kills), replay}}});
        if (work.swings >= fairTest && work.hits < swings * 0.1) {
            report.findings.push_back({"useless",
                                       say(TY_TEXT("Report", "%1 (%2) hits in only %3% of its swings."), names.second,
                                           names.first, Figure{100 * work.hits / swings, 0}),
                                       replay});
        }
    }
    report.tables.push_back(std::move(table));
}

/// The standings of weapons, or of stances, from the duels in which the two sides differ in that.
void addGroupStandings(Report& report, const std::vector<Outing>& outings, bool byStance) {
    const auto groupOf = [&](const Corner& corner) { return byStance ? corner.stance : corner.loadout.weapon; };
    std::map<std::string, Standing> groups;
    for (const Outing& outing : outings) {
        if (groupOf(outing.corner()) != groupOf(outing.rival())) {
            groups[groupOf(outing.corner())].outings.push_back(outing);
        }
    }
    ReportTable table = emptyStandings(
        byStance ? "stances" : "weapons", byStance ? TY_TEXT("Report", "By stance") : TY_TEXT("Report", "By weapon"),
        TY_TEXT("Report", "Only the duels in which the two sides differ in this are counted."),
        {byStance ? ReportColumn{"stance", say(TY_TEXT("Report", "Stance"))}
                  : ReportColumn{"weapon", say(TY_TEXT("Report", "Weapon"))}},
        ReportFigure::Intervals);
    for (const auto& [name, standing] : groups) {
        addStanding(table, {name}, standing);
        addLopsided(report,
                    say(byStance ? TY_TEXT("Report", "The stance %1") : TY_TEXT("Report", "The weapon %1"), name),
                    standing);
    }
    if (!table.rows.empty()) {
        report.tables.push_back(std::move(table));
    }
}

Report reportOfDuels(const std::vector<DuelBatch>& batches, std::span<const std::any> results) {
    std::vector<Outing> outings;
    std::map<std::size_t, Standing> contenders;
    std::map<std::pair<std::size_t, std::size_t>, Standing> pairs;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const auto* duels = std::any_cast<std::vector<Duel>>(&results[i]);
        for (const Duel& duel : duels ? std::span(*duels) : std::span<const Duel>()) {
            for (std::size_t side = 0; side < 2; ++side) {
                const Outing& outing = outings.emplace_back(Outing{&batches[i], &duel, side});
                // Against itself, a contender's rate is that of one of the two.
                if (side == 0 || outing.own() != outing.other()) {
                    contenders[outing.own()].outings.push_back(outing);
                    pairs[{outing.own(), outing.other()}].outings.push_back(outing);
                }
            }
        }
    }
    const ReportColumn weapon{"weapon", say(TY_TEXT("Report", "Weapon"))};
    const ReportColumn stance{"stance", say(TY_TEXT("Report", "Stance"))};
    Report report;
    report.tables = {
        emptyStandings("contenders", TY_TEXT("Report", "Win rates"),
                       TY_TEXT("Report",
                               "Equal bots fight on bare ground for up to 60 s, swapping sides. A draw is half a "
                               "win, the interval is 95%, and the time to kill is the median from the first swing."),
                       {weapon, stance}, ReportFigure::Intervals),
        emptyStandings("pairs", TY_TEXT("Report", "Who beats whom"),
                       TY_TEXT("Report", "The share of duels that the row's fighter wins against the column's."),
                       {weapon,
                        stance,
                        {"otherWeapon", say(TY_TEXT("Report", "Against"))},
                        {"otherStance", say(TY_TEXT("Report", "Its stance"))}},
                       ReportFigure::HeatMap)};
    for (const auto& [index, standing] : contenders) {
        const Corner& own = standing.outings.front().corner();
        addStanding(report.tables[0], {own.loadout.weapon, own.stance}, standing);
        addLopsided(report, say(TY_TEXT("Report", "%1 in %2"), own.loadout.weapon, own.stance), standing);
    }
    for (const auto& [indices, standing] : pairs) {
        const Outing& any = standing.outings.front();
        addStanding(report.tables[1],
                    {any.corner().loadout.weapon, any.corner().stance, any.rival().loadout.weapon, any.rival().stance},
                    standing);
    }
    addGroupStandings(report, outings, false);
    addGroupStandings(report, outings, true);
    addAttackWork(report, outings);
    return report;
}

/// Every two contenders, or the only one against itself.
std::vector<DuelBatch> fixturesOf(const Project& project, const ReportOptions& options) {
    std::vector<Corner> contenders;
    for (const Loadout& loadout : chosenLoadouts(project, options)) {
        for (const std::string& stance : chosenStances(project, options)) {
            if (!attackersIn(project, loadout, stance).empty()) {
                contenders.push_back({loadout, stance});
            }
        }
    }
    std::vector<DuelBatch> fixtures;
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        for (std::size_t j = contenders.size() == 1 ? i : i + 1; j < contenders.size(); ++j) {
            fixtures.push_back({{i, j}, {contenders[i], contenders[j]}});
        }
    }
    return fixtures;
}

} // namespace

Study duelsStudy(const Project& project, const ReportOptions& options) {
    // The duels are dealt out two at a time, one from each side, and in rounds, so that a report half done is fair.
    constexpr int batchSize = 6;
    const std::vector<DuelBatch> fixtures = fixturesOf(project, options);
    const auto fixtureCount = static_cast<int>(fixtures.size());
    std::vector<Project> arenas;
    std::vector<int> shares(fixtures.size());
    for (const DuelBatch& fixture : fixtures) {
        arenas.push_back(arenaFor(project, fixture.pairing));
    }
    for (int duel = 0; duel < options.duels && fixtureCount > 0; ++duel) {
        ++shares[static_cast<std::size_t>(duel / 2 % fixtureCount)];
    }
    Study study;
    std::vector<DuelBatch> batches;
    for (int first = 0; fixtureCount > 0 && first < shares.front(); first += batchSize) {
        for (std::size_t i = 0; i < fixtures.size() && first < shares[i]; ++i) {
            const Pairing pairing = batches.emplace_back(fixtures[i]).pairing;
            const int last = std::min(first + batchSize, shares[i]);
            const auto fightAll = [pairing, first, last](Testbed& testbed) {
                std::vector<Duel> duels;
                for (int number = first; number < last && !testbed.cancelled(); ++number) {
                    duels.push_back(fightDuel(testbed, pairing, number));
                }
                return duels;
            };
            study.trials.push_back(
                {trialName({"duels", pairing[0].key(), pairing[1].key(), std::to_string(first), std::to_string(last)}),
                 arenas[i], fightAll});
        }
    }
    study.assemble = [batches](std::span<const std::any> results) { return reportOfDuels(batches, results); };
    return study;
}

} // namespace tiltyard
