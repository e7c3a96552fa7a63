#include "core/io/Armoury.h"
#include "core/sim/World.h"
#include "core/validation/Check.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/tools/CameraControl.h"

#include <QTest>

using namespace tiltyard;
using test::Journey;
using enum workspace::WorkspaceId;

/// What the window shows of the project, and what it keeps out of the way.
class FindingThingsJourneyTest : public QObject {
    Q_OBJECT

    /// A fighter who runs away from where it starts.
    static Project runner() {
        Project project =
            test::projectFrom(R"("solids": [{"name": "floor", "shape": {"box": [80, 1, 80]}, "position": [0, -0.5, 0]}],
            "scenarios": [{"name": "s", "actors": [{"name": "red", "kind": "fighter", "script": [{"at": 0, "move": "forward"}]}]}])");
        io::addArmouryWeapon(project, "sword");
        return project;
    }

    const Path red_ = Path("scenarios") / 0 / "actors" / 0;

private slots:
    void framingGoesToTheBodyInEveryWorkspace() {
        Journey it;
        it.load(runner());
        it.preview().pause();
        it.preview().seek(2);
        it.document().select(red_);
        QVERIFY(it.run("view.frame"));
        const Vec3 body = it.preview().world().find("red")->position;
        QVERIFY(body.z > 5 &&
                glm::distance(horizontal(it.editor().camera().viewpoint().target), horizontal(body)) < 0.2);
        QVERIFY(it.editor().camera().viewpoint().distance < 4.5);

        for (const workspace::WorkspaceId id : {Weapons, Attacks, Playtest, Balance}) {
            it.editor().showWorkspace(id);
            it.editor().camera().setViewpoint({.target = {500, 0, 0}});
            QVERIFY(it.run("view.frame"));
            QVERIFY2(glm::length(it.editor().camera().viewpoint().target) < 40, qPrintable(keyOf(id)));
        }
    }

    void anActorThatIsAddedBetweenTicksIsInTheTimeShown() {
        Journey it;
        it.load(runner());
        it.preview().pause();
        it.preview().seek(0.505);
        it.document().edit("Add", [](Project& project) { project.scenarios.edit(0).actors.add({.name = "blue"}); });
        QVERIFY(it.preview().world().find("blue")->appearedAt <= it.preview().time());
    }

    void aPausedScenarioIsStillPausedAfterAVisitToAttacks() {
        Journey it;
        it.load(runner());
        it.preview().pause();
        it.editor().showWorkspace(Attacks);
        QVERIFY(it.preview().playing());
        it.editor().showWorkspace(Level);
        QVERIFY(!it.preview().playing());
    }

    void aSelectionStaysOnlyInWorkspacesThatListIt() {
        Journey it;
        it.load(runner());
        it.document().select(red_);
        it.editor().showWorkspace(Playtest);
        QVERIFY(it.document().isSelected(red_));
        it.editor().showWorkspace(Attacks);
        QVERIFY(!it.document().isSelected(red_));
    }

    void attacksGoIntoAFolder() {
        Journey it;
        it.load(runner());
        it.editor().showWorkspace(Attacks);
        it.document().select(document::Selection{Path("attacks") / 0, Path("attacks") / 2});
        QVERIFY(it.run("edit.group"));
        it.document().select(document::Selection{});
        QVERIFY(it.clickRow("outliner", "group 1"));
        QVERIFY((it.document().selection() == document::Selection{Path("attacks") / 0, Path("attacks") / 2}));
    }

    void anEmptyProjectOffersEachImportUntilItIsEdited() {
        Journey it;
        QTRY_VERIFY(it.find("startCharacter") && it.find("startWeapon") && it.find("startLevel"));
        QVERIFY(!it.project().settings.idleWeaponsBlock);
        QVERIFY(it.run("level.addWater"));
        QVERIFY(it.notice("start").isEmpty());
    }

    void thePriorityBugIsAProblemOnlyUnderTheClassicRule() {
        Journey it;
        it.load(test::projectFrom(R"("volumes": [{"name": "lake", "shape": {"box": [9, 9, 9]}, "water": true},
            {"name": "bell", "shape": {"box": [2, 2, 2]}, "priority": 1}])"));
        QVERIFY(it.document().problems().empty());
        it.document().edit("Rule", [](Project& project) { project.settings.splashRule = SplashRule::Classic; });
        it.settle();
        QCOMPARE(it.document().problems().size(), 1U);
    }
};

TILTYARD_TEST(FindingThingsJourneyTest)
#include "FindingThingsJourneyTest.moc"
