#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/reports/ReportCache.h"
#include "core/reports/kinds/Duel.h"
#include "tests/core/reports/ReportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::reports;
using namespace tiltyard::test;

class ReportRunningTest : public QObject {
    Q_OBJECT

    /// The built-in sword in one stance, and a copy of it.
    static Project twoSwords() {
        Project project;
        io::addArmouryWeapon(project, "sword");
        project.weapons.add(project.weapons[0]).name = "twin";
        return project;
    }

private slots:
    void aReplayedMatchupHasItsOutcome() {
        const Project project = twoSwords();
        const ModelSet models = io::loadModels(project);
        const Report report =
            runReport(ReportKind::Matchups, project, models, {.weapons = {"sword"}, .stances = {"light"}});
        int replayed = 0;
        for (const ReportTable& table : report.tables) {
            for (const ReportRow& row : table.rows) {
                for (std::size_t i = table.keyColumns; i < row.cells.size(); ++i) {
                    if (std::get<double>(row.cells[i].value) == 0) {
                        continue;
                    }
                    const std::vector<Event> events = eventsOfReplay(row.cells[i].replay, project, models);
                    const bool landed = countOf(events, EventKind::Hit, "attacker") > 0;
                    const bool taken = countOf(events, EventKind::Hit, "defender") > 0;
                    const bool blocked = countOf(events, EventKind::Block, "attacker") > 0;
                    QCOMPARE(table.columns[i].key, landed    ? (taken ? "traded" : "hit")
                                                   : taken   ? "beaten"
                                                   : blocked ? "blocked"
                                                             : "missed");
                    ++replayed;
                }
            }
        }
        QVERIFY(replayed > 50);
    }

    void theNumberOfThreadsChangesNothing() {
        const Project project = pivotProjectForReports();
        for (const ReportKind kind : allValues<ReportKind>()) {
            QCOMPARE(reportJson(runReport(kind, project, pivotModels(), {.duels = 30, .threads = 1})),
                     reportJson(runReport(kind, project, pivotModels(), {.duels = 30, .threads = 5})));
        }
    }

    void equalFightersWinHalfAndDoubleDamageWinsMore() {
        Project project = twoSwords();
        const ModelSet models = io::loadModels(project);
        const ReportOptions options{.duels = 120, .stances = {"medium"}};
        const Report even = runReport(ReportKind::Duels, project, models, options);
        QCOMPARE(numberAt(even, "contenders", "twin / medium", "duels"), 120.0);
        QCOMPARE(numberAt(even, "contenders", "twin / medium", "draws") < 6, true);
        QVERIFY(numberAt(even, "contenders", "twin / medium", "low") < 50);
        QVERIFY(numberAt(even, "contenders", "twin / medium", "high") > 50);

        project.weapons.edit(1).damage *= 2;
        const Report uneven = runReport(ReportKind::Duels, project, models, options);
        QVERIFY(numberAt(uneven, "contenders", "twin / medium", "low") >
                numberAt(even, "contenders", "twin / medium", "high"));

        // The replay is the win of median length.
        const ReportCell& time = cellIn(uneven, "contenders", "twin / medium", "timeToKill");
        const std::vector<Event> events = eventsOfReplay(time.replay, project, models);
        const auto death = std::ranges::find(events, EventKind::Death, &Event::kind);
        QVERIFY(death != events.end());
        QCOMPARE(time.replay(project, models).scenario.actors.find(death->actor)->weapon, "sword");
        COMPARE_NEAR(death->t - std::ranges::find(events, EventKind::Swing, &Event::kind)->t,
                     std::get<double>(time.value), 1e-9);
    }

    void theIntervalIsWilsons() {
        COMPARE_NEAR(wilsonInterval(50, 100).low, 0.4038, 1e-4);
        COMPARE_NEAR(wilsonInterval(0, 10).high, 0.2775, 1e-4);
    }

    void onlyWhatAnEditTouchedRunsAgain() {
        Project project = pivotProjectForReports();
        project.attacks.add({.name = "chop", .clip = "chop"});
        project.tables.edit(0).attacks.push_back({.movement = Movement::Back, .attack = "chop"});
        ModelSet models = pivotModels();
        ReportCache cache;
        const auto trialsRun = [&] {
            const std::size_t before = cache.misses();
            const Report cached = runReport(ReportKind::Matchups, project, models, {}, {.cache = &cache});
            const bool right = reportJson(cached) == reportJson(runReport(ReportKind::Matchups, project, models));
            return right ? static_cast<int>(cache.misses() - before) : -1;
        };
        QCOMPARE(trialsRun(), 6);
        project.volumes.add({.name = "lake"});
        QCOMPARE(trialsRun(), 0);
        project.attacks.edit(1).rate = 2;
        QCOMPARE(trialsRun(), 4);
        project.guards.edit(0).blend = 0.3;
        QCOMPARE(trialsRun(), 2);
        models = pivotModels();
        QCOMPARE(trialsRun(), 6);
    }

    void aCancelledReportSaysThatItIsIncomplete() {
        std::size_t done = 0;
        const ReportObserver watch{.cancelled = [&] { return done >= 2; },
                                   .progress = [&](std::size_t count, std::size_t) { done = count; }};
        const Report report =
            runReport(ReportKind::Rules, pivotProjectForReports(), pivotModels(), {.threads = 1}, watch);
        QVERIFY(!report.complete);
        QCOMPARE(report.tables[0].rows.size(), 2U);
        QVERIFY(report.findings.empty());
    }

    void aProjectWithNothingToFightWithGivesAdvice() {
        Project lacking = pivotProjectForReports();
        for (const ReportKind kind : allValues<ReportKind>()) {
            QVERIFY(reportText(runReport(kind, Project{}, {})).find(". ") != std::string::npos);
            QVERIFY(runReport(kind, lacking, {}, {.duels = 2}).complete);
        }
    }
};

TILTYARD_TEST(ReportRunningTest)
#include "ReportRunningTest.moc"
