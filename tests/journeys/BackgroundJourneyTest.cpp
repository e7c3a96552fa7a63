#include "tests/journeys/Journey.h"
#include "tests/support/HeldBaker.h"
#include "tests/support/Suites.h"
#include "widgets/document/Background.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/workspace/ProblemsPanel.h"

#include <QAction>
#include <QLabel>
#include <QTest>
#include <QToolButton>

#include <algorithm>

using namespace tiltyard;
using test::Journey;

/// Long work shows in the status bar and stops. A bake that is held up stands for any.
class BackgroundJourneyTest : public QObject {
    Q_OBJECT

    static bool isListed(const QString& title) {
        return std::ranges::count(document::TaskList::instance().tasks(), title, &document::BackgroundTask::title) > 0;
    }

    static bool isIdle() { return document::backgroundThreads().activeThreadCount() == 0; }

private slots:
    void anOverlayShowsItsWorkAndStopsWhenItIsNoLongerWanted() {
        const QString title = "Finding where fighters can walk";
        const test::HeldBaker held;
        Journey it;
        Project project = test::walkRoundAWall(4.5);
        project.scenarios.edit(0).actors.edit(0).script.clear();
        it.load(project);
        it.editor().showWorkspace(workspace::WorkspaceId::Level);
        it.preview().pause();
        const auto turnOn = [&] {
            return it.run("level.walkableArea") && QTest::qWaitFor([&] { return isListed(title); }, 30'000);
        };
        QVERIFY(turnOn());
        QTRY_VERIFY(it.find<QLabel>("jobTitle") && it.find<QLabel>("jobTitle")->text() == title);
        QVERIFY(it.find("jobProgress") && it.click("cancelJob"));
        QTRY_VERIFY(isIdle());
        QVERIFY(!it.action("level.walkableArea")->isChecked() && !it.find("jobTitle"));

        QVERIFY(turnOn() && it.run("level.walkableArea"));
        QTRY_VERIFY(isIdle() && !isListed(title));
        QVERIFY(turnOn());
        it.editor().showWorkspace(workspace::WorkspaceId::Weapons);
        QTRY_VERIFY(isIdle() && !isListed(title));
    }

    void aFixDoesNotWaitForTheOtherChecksWhichCanBeCancelled() {
        Journey it;
        Project project = test::walkRoundAWall(4.6);
        project.weapons.add({.name = "sword"});
        project.scenarios.edit(0).actors.edit(0).weapon = "swrod";
        it.load(project);
        it.preview().pause();
        const Problem problem = it.document().problems().front();
        const test::HeldBaker held;
        it.document().edit("Move", [](Project& edited) { edited.solids.edit(1).position.x = 0.25; });
        workspace::applyFix(it.editor(), problem);
        QTRY_COMPARE(it.document().scenario()->actors[0].weapon, "sword");
        QTRY_VERIFY_WITH_TIMEOUT(isListed("Checking the project"), 30'000);
        QVERIFY(it.click("cancelJob"));
        QVERIFY(it.find<QToolButton>("problemCount")->text().endsWith("hecks cancelled"));
    }

    void closingStopsEveryKindOfWorkInABake() {
        const test::HeldBaker held;
        {
            Journey it;
            it.document().reset(test::walkRoundAWall(4.7));
            it.editor().showWorkspace(workspace::WorkspaceId::Level);
            it.preview().play();
            it.editor().runJob(
                "Baking", [project = it.project(), models = it.document().models()](workspace::Progress&) {
                    navigation::NavMeshSet(project, models).meshFor(navigation::navAgentOf(project, Actor{}));
                    return nullptr;
                });
            QTRY_VERIFY_WITH_TIMEOUT(isListed("Simulating") && isListed("Baking the navigation mesh") &&
                                         isListed("Checking the project") &&
                                         isListed("Finding where fighters can walk"),
                                     30'000);
        }
        QVERIFY(document::backgroundThreads().waitForDone(10'000));
    }
};

TILTYARD_TEST(BackgroundJourneyTest)
#include "BackgroundJourneyTest.moc"
