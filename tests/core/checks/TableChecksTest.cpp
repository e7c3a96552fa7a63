#include "core/checks/tables/TableChecks.h"

#include "core/io/ModelLibrary.h"
#include "core/model/Cells.h"
#include "core/validation/Validation.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::checks;

class TableChecksTest : public QObject {
    Q_OBJECT

    static Project validTable() {
        return test::projectFrom(R"(
            "weapons": [{"name": "sword", "table": "sword"}],
            "attacks": [{"name": "cut", "clip": "slash", "windows": [{"from": 0.3, "to": 0.5}]},
                        {"name": "chop", "clip": "chop"}],
            "guards": [{"name": "front", "clip": "guardFront", "hold": 0.1}],
            "tables": [{"name": "sword", "attacks": [{"attack": "cut"}], "guards": [{"guard": "front"}]}],
            "scenarios": [{"name": "one", "actors": [{"name": "red", "kind": "fighter", "weapon": "sword"}]}])");
    }

    static std::vector<Problem> problemsIn(const Project& project) {
        std::vector<validation::Check> all = tableChecks();
        all.push_back({"missing-clip", validation::findMissingClips});
        all.push_back({"backward-window", validation::findBackwardWindows});
        return validation::runChecks(all, project, io::loadModels(project));
    }

    /// The project has this one problem, and none once it is fixed.
    static void findAndFix(Project& project, std::string_view check, Severity severity, const std::string& location) {
        const std::vector<Problem> problems = problemsIn(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].check, check);
        QCOMPARE(problems[0].severity, severity);
        QCOMPARE(problems[0].path.text(), location);
        QVERIFY(problems[0].fix);
        problems[0].fix->apply(project);
        QVERIFY(problemsIn(project).empty());
    }

private slots:
    void aSoundTableHasNoProblem() { QVERIFY(problemsIn(validTable()).empty()); }

    void emptyCellsAreFilledButNotThoseEmptiedOnPurpose() {
        Project project = validTable();
        project.tables.edit(0).attacks = {{.physics = MovementMode::Ground, .attack = "chop"},
                                          {.physics = MovementMode::Swim}};
        findAndFix(project, "empty-cell", Severity::Warning, "tables[0].attacks");
        QCOMPARE(attackIn(project.tables[0], {"light", MovementMode::Air}), "chop");
        QCOMPARE(attackIn(project.tables[0], {"light", MovementMode::Swim}), "");
    }

    void aRuleThatOthersCoverNeverWins() {
        Project project = validTable();
        for (const Stance& stance : project.stances) {
            project.tables.edit(0).guards.push_back({.stance = stance.name, .guard = "front"});
        }
        findAndFix(project, "rule-never-wins", Severity::Warning, "tables[0].guards[0]");
    }

    void aTieIsSettledAsItStood() {
        Project project = validTable();
        project.tables.edit(0).attacks.push_back({.stance = "light", .attack = "chop"});
        project.tables.edit(0).attacks.push_back({.movement = Movement::Back, .attack = "cut"});
        findAndFix(project, "tied-rules", Severity::Warning, "tables[0].attacks[2]");
        QCOMPARE(attackIn(project.tables[0], {"light", MovementMode::Air, Movement::Back}), "chop");
    }

    void aMisspeltClipIsAnErrorOnlyOnceAFighterNeedsIt() {
        Project project = validTable();
        project.attacks.edit(0).clip = "slahs";
        findAndFix(project, "missing-clip", Severity::Error, "attacks[0].clip");
        QCOMPARE(project.attacks[0].clip, "slash");
        project.attacks.edit(1).clip = "Chop";
        findAndFix(project, "missing-clip", Severity::Warning, "attacks[1].clip");
    }

    void aMisspeltGaitClipIsAWarning() {
        Project project = validTable();
        project.characters.add({.name = "hero", .gaits = {.run = {.left = "runLeft", .back = "runBakc"}}});
        findAndFix(project, "missing-clip", Severity::Warning, "characters[0].gaits.run.back");
        QCOMPARE(project.characters[0].gaits.run.back, "runBack");
    }

    void windowsAndHoldsStayInTheirClips() {
        Project project = validTable();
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
        Project project = validTable();
        project.attacks.edit(0).windows->front().hand = Hand::Left;
        Project dual = project;
        dual.scenarios.edit(0).actors.edit(0).offhand = "sword";
        QVERIFY(problemsIn(dual).empty());
        findAndFix(project, "empty-hand", Severity::Warning, "attacks[0].windows[0].hand");
    }
};

TILTYARD_TEST(TableChecksTest)
#include "TableChecksTest.moc"
