#include "core/reports/kinds/Counters.h"

#include <algorithm>

namespace tiltyard::reports {

namespace {

ReplayFactory replayOfCounter(const CounterCase& counterCase) {
    return [counterCase](const Project& project, const ModelSet&) {
        // A setup with neither a move nor a guard has its whole table, which this defender does not press.
        Replay replay{makeArena(project, counterCase.pairing)};
        replay.scenario = scenarioOf(replay.project, counterCase);
        const std::string& attack = counterCase.pairing[0].attack;
        const FighterSetup& answer = counterCase.pairing[1];
        replay.caption = answer.guard.empty() ? say(TY_TEXT("Report", "%1 at %2 m"), attack, counterCase.distance)
                                              : say(TY_TEXT("Report", "%1 against the guard %2 at %3 m"), attack,
                                                    answer.guard, counterCase.distance);
        if (!answer.attack.empty()) {
            replay.caption = say(TY_TEXT("Report", "%1, answered with %2 at %3 ms"), replay.caption, answer.attack,
                                 Number{(counterCase.answerAt - counterCase.attackAt) * 1000, 0});
        }
        return replay;
    };
}

Report emptyCountersReport() {
    const ReportColumn weapon{"weapon", say(TY_TEXT("Report", "Weapon"))};
    const ReportColumn attack{"attack", say(TY_TEXT("Report", "Attack"))};
    const ReportColumn otherWeapon{"otherWeapon", say(TY_TEXT("Report", "Against"))};
    const ReportColumn otherStance{"otherStance", say(TY_TEXT("Report", "Its stance"))};
    const ReportColumn otherMove{"otherAttack", say(TY_TEXT("Report", "Its move"))};
    const ReportColumn frames{"frames", say(TY_TEXT("Report", "Frames")), 1};
    return {
        .tables = {
            {"openings",
             say(TY_TEXT("Report", "Openings")),
             say(TY_TEXT("Report", "An opening is how long the defender can act before the attacker can. After a miss "
                                   "it counts from the end of the last strike window.")),
             2,
             {weapon,
              attack,
              {"onBlock", say(TY_TEXT("Report", "On block (ms)")), 0},
              {"blockPunishes", say(TY_TEXT("Report", "Punishes on block")), 0},
              {"onMiss", say(TY_TEXT("Report", "On miss (ms)")), 0},
              {"missPunishes", say(TY_TEXT("Report", "Punishes on miss")), 0}}},
            {"punishes",
             say(TY_TEXT("Report", "Punishes")),
             say(TY_TEXT("Report", "The move starts with the opening, running in if it must, and hits before the "
                                   "attacker can act. The margin is the time to spare.")),
             6,
             {weapon,
              attack,
              {"when", say(TY_TEXT("Report", "When"))},
              otherWeapon,
              otherStance,
              otherMove,
              {"margin", say(TY_TEXT("Report", "Margin (ms)")), 0},
              frames,
              {"damage", say(TY_TEXT("Report", "Damage")), 1}}},
            {"defences",
             say(TY_TEXT("Report", "Parries and rolls")),
             say(TY_TEXT("Report", "A press in this span parries or evades the attack, and takes no hit. Times count "
                                   "from the attack's press, and a frame is one tick.")),
             5,
             {weapon,
              attack,
              otherWeapon,
              otherStance,
              otherMove,
              {"from", say(TY_TEXT("Report", "From (ms)")), 0},
              {"to", say(TY_TEXT("Report", "To (ms)")), 0},
              {"span", say(TY_TEXT("Report", "Span (ms)")), 0},
              frames}}}};
}

/// Adds one attack's rows and findings, from its counters by each defender.
class CounterTally {
public:
    CounterTally(Report& report, const FighterSetup& attacker, double tickRate)
        : report_(report), attacker_(attacker), tickRate_(tickRate) {}

    void add(std::span<const Counters* const> all) {
        if (all.empty() || !all.front()->missed) {
            return;
        }
        const ReplayFactory miss = replayOfCounter(all.front()->missed->counterCase);
        ReportRow row{{{attacker_.loadout.weapon, miss}, {attacker_.attack, miss}}};
        const int punishes = addOpening(row, all, &Counters::blocked, TY_TEXT("Report", "blocked"));
        if (punishes + addOpening(row, all, &Counters::missed, TY_TEXT("Report", "missed")) == 0) {
            addFinding("safe", TY_TEXT("Report", "Nothing punishes %1 (%2), blocked or missed."), miss);
        }
        report_.tables[0].rows.push_back(std::move(row));

        ReplayFactory failure;
        bool beaten = false;
        for (const Counters* counters : all) {
            for (const DefenceSpan& span : counters->defences) {
                failure = addDefence(span);
                beaten = beaten || span.milliseconds;
            }
        }
        if (failure && !beaten) {
            addFinding("unavoidable", TY_TEXT("Report", "No parry or roll beats %1 (%2)."), failure);
        }
    }

private:
    void addFinding(const char* key, Text sentence, const ReplayFactory& replay) {
        report_.findings.push_back({key, say(sentence, attacker_.attack, attacker_.loadout.weapon), replay});
    }

    ReportRow rowOf(const FighterSetup& answer, const ReplayFactory& replay) const {
        return {{{attacker_.loadout.weapon, replay},
                 {attacker_.attack, replay},
                 {answer.loadout.weapon, replay},
                 {answer.stance, replay},
                 {answer.attack, replay}}};
    }

    /// Adds the longest opening and the number of punishes to the row, and returns that number.
    int addOpening(ReportRow& summary, std::span<const Counters* const> all, std::optional<Opening> Counters::*kind,
                   Text when) {
        const Opening* longest = nullptr;
        const Punish* hardest = nullptr;
        int count = 0;
        for (const Counters* counters : all) {
            const std::optional<Opening>& opening = counters->*kind;
            if (!opening) {
                continue;
            }
            longest = !longest || opening->seconds > longest->seconds + 1e-9 ? &*opening : longest;
            for (const Punish& punish : opening->punishes) {
                const ReplayFactory replay = replayOfCounter(punish.counterCase);
                ReportRow& row = report_.tables[1].rows.emplace_back(rowOf(punish.counterCase.pairing[1], replay));
                row.cells.insert(row.cells.begin() + 2, {say(when), replay});
                for (const double figure : {punish.margin * 1000, punish.margin * tickRate_, punish.damage}) {
                    row.cells.push_back({figure, replay});
                }
                hardest = !hardest || punish.damage > hardest->damage ? &punish : hardest;
                ++count;
            }
        }
        if (!longest) {
            summary.cells.resize(summary.cells.size() + 2);
            return 0;
        }
        const ReplayFactory replay = replayOfCounter(longest->counterCase);
        summary.cells.push_back({longest->seconds * 1000, replay});
        summary.cells.push_back({static_cast<double>(count), hardest ? replayOfCounter(hardest->counterCase) : replay});
        return count;
    }

    /// Returns the row's replay: the middle of the span or, with none, a press together with the attack's.
    ReplayFactory addDefence(const DefenceSpan& span) {
        const auto [first, last] = span.milliseconds.value_or(std::pair(0, 0));
        ReplayFactory middle = replayOfCounter(span.pressedAt((first + last) / 2));
        ReportRow& row = report_.tables[2].rows.emplace_back(rowOf(span.counterCase.pairing[1], middle));
        for (const int end : {first, last}) {
            row.cells.push_back(span.milliseconds
                                    ? ReportCell{static_cast<double>(end), replayOfCounter(span.pressedAt(end))}
                                    : ReportCell{{}, middle});
        }
        const double length = span.milliseconds ? last - first + 1 : 0;
        row.cells.push_back({length, middle});
        row.cells.push_back({length / 1000 * tickRate_, middle});
        return middle;
    }

    Report& report_;
    const FighterSetup& attacker_;
    double tickRate_;
};

} // namespace

ReportPlan planCountersReport(const Project& project, const ReportOptions& options) {
    const std::vector<FighterSetup> attackers = distinctAttackers(project, options);
    std::vector<FighterSetup> defenders;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        for (const std::string& stance : chosenStances(project, options)) {
            defenders.push_back({loadout, stance});
        }
    }
    ReportPlan plan;
    for (const FighterSetup& attacker : attackers) {
        for (const FighterSetup& defender : defenders) {
            const Pairing pairing{attacker, defender};
            plan.jobs.push_back({jobKey({"counters", attacker.key(), defender.key()}), makeArena(project, pairing),
                                 [pairing](JobContext& context) { return findCounters(context, pairing); }});
        }
    }
    plan.assemble = [attackers, count = defenders.size(),
                     tickRate = project.settings.tickRate](std::span<const std::any> results) {
        Report report = emptyCountersReport();
        for (std::size_t i = 0; i < attackers.size(); ++i) {
            std::vector<const Counters*> all;
            for (const std::any& result : results.subspan(i * count, count)) {
                if (const auto* counters = std::any_cast<Counters>(&result); counters && counters->playable) {
                    all.push_back(counters);
                }
            }
            CounterTally(report, attackers[i], tickRate).add(all);
        }
        return report;
    };
    return plan;
}

} // namespace tiltyard::reports
