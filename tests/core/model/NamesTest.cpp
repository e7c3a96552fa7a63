#include "core/model/Names.h"

#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class NamesTest : public QObject {
    Q_OBJECT

    /// A weapon, a table and an attack all called "sword", and a "red" in each of two scenarios.
    static Project projectWithSharedNames() {
        Project project;
        project.weapons.add({.name = "sword",
                             .bones = {{"base"}, {"middle"}, {"tip"}},
                             .traces = std::vector<Trace>{{"base", "middle"}, {"middle", "tip"}, {"base", "tip"}},
                             .table = "sword"});
        project.attacks.add({.name = "sword"});
        project.tables.add({.name = "sword", .attacks = {{.stance = "light", .attack = "sword"}, {.attack = "sword"}}});
        const Scenario chase{
            .name = "one",
            .actors = {{.name = "red", .weapon = "sword", .stance = "light"},
                       {.name = "bat", .kind = ActorKind::Flyer, .script = {{.goal = Target("red")}}}},
            .expect = {{.actor = "red", .target = "red"}, {.actor = "bat"}},
        };
        project.scenarios = {chase, chase};
        project.scenarios.edit(1).name = "two";
        return project;
    }

private slots:
    void aRenameFollowsOnlyItsOwnKind() {
        Project project = projectWithSharedNames();
        rename(project, Path("weapons") / 0, "sabre");
        QCOMPARE(project.weapons[0].name, "sabre");
        QCOMPARE(project.scenarios[1].actors[0].weapon, "sabre");
        QCOMPARE(project.weapons[0].table, "sword");
        QCOMPARE(project.tables[0].attacks[0].attack, "sword");
    }

    void anActorIsRenamedInItsOwnScenarioAlone() {
        Project project = projectWithSharedNames();
        rename(project, Path("scenarios") / 1 / "actors" / 0, "blue");
        QVERIFY(project.scenarios[0] == projectWithSharedNames().scenarios[0]);
        QVERIFY(project.scenarios[1].actors[1].script[0].goal == Target("blue"));
        QCOMPARE(project.scenarios[1].expect[0].target, "blue");
    }

    void aBoneTakesItsTracesWithIt() {
        Project project = projectWithSharedNames();
        removeItem(project, Path("weapons") / 0 / "bones" / 1);
        QCOMPARE(project.weapons[0].bones.size(), 2U);
        QVERIFY(project.weapons[0].traces == (std::vector<Trace>{{"base", "tip"}}));
    }

    void aStanceTakesItsRulesWithItAndLeavesNoneOpen() {
        Project project = projectWithSharedNames();
        removeItem(project, Path("stances") / 0);
        QVERIFY(project.tables[0].attacks == (std::vector<AttackRule>{{.attack = "sword"}}));
        QCOMPARE(project.scenarios[0].actors[0].stance, "");
    }

    void anActorTakesItsExpectationsAndTheGoalsOnIt() {
        Project project = projectWithSharedNames();
        removeItem(project, Path("scenarios") / 0 / "actors" / 0);
        const Scenario& scenario = project.scenarios[0];
        QCOMPARE(scenario.actors.size(), 1U);
        QVERIFY(!scenario.actors[0].script[0].goal);
        QVERIFY(scenario.expect == (std::vector<Expectation>{{.actor = "bat"}}));
    }

    void aFreeNameCountsOn() {
        Project project;
        project.solids = {{.name = "wall"}, {.name = "wall 2"}, {.name = "step 7"}, {.name = "a 99999999999"}};
        QCOMPARE(uniqueName(project, Path("solids"), "floor"), "floor");
        QCOMPARE(uniqueName(project, Path("solids"), "wall"), "wall 3");
        QCOMPARE(uniqueName(project, Path("solids"), "step 7"), "step 8");
        QCOMPARE(uniqueName(project, Path("solids"), "a 99999999999"), "a 99999999999 2");
    }

    void aLocationIsDescribedByNames() {
        QCOMPARE(describePath(projectWithSharedNames(), Path("weapons") / 0 / "bones" / 2 / "position"),
                 R"(weapons "sword", bones "tip", position)");
        QCOMPARE(describePath(projectWithSharedNames(), Path("tables") / 0 / "attacks" / 1),
                 R"(tables "sword", attacks #2)");
    }
};

TILTYARD_TEST(NamesTest)
#include "NamesTest.moc"
