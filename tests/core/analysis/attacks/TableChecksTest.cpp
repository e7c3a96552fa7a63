#include "core/analysis/checks/tables/TableChecks.h"

#include "core/io/ModelLibrary.h"
#include "core/model/Cells.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class TableChecksTest : public QObject {
    Q_OBJECT

    static Project soundTable() {
        return test::projectFrom(R"(
            "weapons": [{"name": "sword", "table": "sword"}],
            "attacks": [{"name": "cut", "clip": "slash", "windows": [{"from": 0.3, "to": 0.5}]},
                        {"name": "chop", "clip": "chop"}],
            "guards": [{"name": "front", "clip": "guardFront", "hold": 0.1}],
            "tables": [{"name": "sword", "attacks": [{"attack": "cut"}], "guards": [{"guard": "front"}]}],
            "scenarios": [{"name": "one", "actors": [{"name": "red", "kind": "fighter", "weapon": "sword"}]}])");
    }

    static std::vector<Problem> problemsIn(const Project& project) {
        std::vector<Problem> all;
        for (const Check& check : tableChecks()) {
            for (Problem& problem : check.run(project, loadModels(project))) {
                problem.check = check.id;
                all.push_back(problem);
            }
        }
        return all;
    }

    /// The project has this one problem, and none once it is fixed.
    static void findAndFix(Project& project, std::string_view check, Severity severity, const std::string& place) {
        const std::vector<Problem> problems = problemsIn(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].check, check);
        QCOMPARE(problems[0].severity, severity);
        QCOMPARE(problems[0].path.text(), place);
        QVERIFY(problems[0].fix);
        problems[0].fix->apply(project);
        QVERIFY(problemsIn(project).empty());
    }

private slots:
    void aSoundTableHasNoProblem() { QVERIFY(problemsIn(soundTable()).empty()); }

    void emptyCellsAreFilledButNotThoseEmptiedOnPurpose() {
        Project project = soundTable();
        project.tables.edit(0).attacks = {{.physics = Physics::Ground, .attack = "chop"}, {.physics = Physics::Swim}};
        findAndFix(project, "empty-cell", Severity::Warning, "tables[0].attacks");
        QCOMPARE(attackIn(project.tables[0], {"light", Physics::Air}), "chop");
        QCOMPARE(attackIn(project.tables[0], {"light", Physics::Swim}), "");
    }

    void aRuleThatOthersCoverNeverWins() {
        Project project = soundTable();
        for (const Stance& stance : project.stances) {
            project.tables.edit(0).guards.push_back({.stance = stance.name, .guard = "front"});
        }
        findAndFix(project, "rule-never-wins", Severity::Warning, "tables[0].guards[0]");
    }

    void aTieIsSettledAsItStood() {
        Project project = soundTable();
        project.tables.edit(0).attacks.push_back({.stance = "light", .attack = "chop"});
        project.tables.edit(0).attacks.push_back({.movement = Movement::Back, .attack = "cut"});
        findAndFix(project, "tied-rules", Severity::Warning, "tables[0].attacks[2]");
        QCOMPARE(attackIn(project.tables[0], {"light", Physics::Air, Movement::Back}), "chop");
    }

    void aMisspeltClipIsAnErrorOnlyOnceAFighterNeedsIt() {
        Project project = soundTable();
        project.attacks.edit(0).clip = "slahs";
        findAndFix(project, "missing-clip", Severity::Error, "attacks[0].clip");
        QCOMPARE(project.attacks[0].clip, "slash");
        project.attacks.edit(1).clip = "Chop";
        findAndFix(project, "missing-clip", Severity::Warning, "attacks[1].clip");
    }

    void windowsAndHoldsStayInTheirClips() {
        Project project = soundTable();
        project.attacks.edit(0).trimTo = 0.4;
        findAndFix(project, "outside-clip", Severity::Warning, "attacks[0].windows[0]");
        QCOMPARE(project.attacks[0].windows->front().to, 0.4);
        project.attacks.edit(0).windows = {{0.4, 0.2}};
        findAndFix(project, "backward-window", Severity::Error, "attacks[0].windows[0]");
        project.attacks.edit(1).windows = {{20, 21}};
        findAndFix(project, "outside-clip", Severity::Warning, "attacks[1].windows[0]");
        project.guards.edit(0).hold = 30;
        findAndFix(project, "outside-clip", Severity::Warning, "guards[0].hold");
    }

    void aLeftWindowNeedsSomethingInThatHand() {
        Project project = soundTable();
        project.attacks.edit(0).windows->front().hand = Hand::Left;
        Project dual = project;
        dual.scenarios.edit(0).actors.edit(0).offhand = "sword";
        QVERIFY(problemsIn(dual).empty());
        findAndFix(project, "empty-hand", Severity::Warning, "attacks[0].windows[0].hand");
    }
};

TILTYARD_TEST(TableChecksTest)
#include "TableChecksTest.moc"
