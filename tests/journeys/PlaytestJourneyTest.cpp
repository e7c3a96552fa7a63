#include "core/codec/EventJson.h"
#include "core/model/Names.h"
#include "core/sim/Recording.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"
#include "widgets/playtest/timeline/Timeline.h"
#include "widgets/tools/Tool.h"
#include "widgets/viewport/Viewport.h"

#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QTreeWidget>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

/// A player, and an unarmed opponent in reach, standing in a puddle.
bool setUpSparring(Journey& journey) {
    journey.load(sceneWith(wideFloor, R"({"name": "puddle", "shape": {"box": [30, 0.2, 30]}, "water": true})", "", 4));
    journey.editor().showWorkspace(workspace::WorkspaceId::Playtest);
    if (!journey.run("playtest.addStanding")) {
        return false;
    }
    journey.document().edit("Disarm",
                            [](Project& project) { project.scenarios.edit(0).actors.edit(1).weapon.clear(); });
    journey.document().clearSelection();
    journey.settle();
    return true;
}

/// Takes control, and stops the clock so that the test alone moves time on.
bool takeControlPaused(Journey& journey) {
    const bool taken = journey.run("playtest.playFromStart");
    journey.preview().pause();
    return taken && journey.editor().tool()->hint().contains("Esc pauses");
}

void clickToAttack(Journey& journey) {
    QTest::mouseClick(journey.viewport().surface(), Qt::LeftButton);
}

} // namespace

class PlaytestJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordingGivesTheSameLogFromTheCommandLine() {
        Journey journey;
        QVERIFY(setUpSparring(journey) && journey.run("playtest.addBot"));
        const Project before = journey.project();
        QVERIFY(takeControlPaused(journey));
        clickToAttack(journey);
        QVERIFY(journey.playUntil(EventKind::Hit, 2, "player"));
        journey.saveScreenshot("playtest-playing");
        for (const Qt::Key key :
             {Qt::Key_Q, Qt::Key_S, Qt::Key_Space, Qt::Key_A, Qt::Key_Left, Qt::Key_E, Qt::Key_C, Qt::Key_W}) {
            journey.setKeyDown(key, true);
            journey.moveTo(QPoint(300 + key % 97, 200));
            journey.preview().advance(0.31);
            clickToAttack(journey);
            journey.preview().advance(0.17);
            journey.setKeyDown(key, false);
        }
        journey.setKeyDown(Qt::Key_Escape, true);
        QVERIFY(!journey.preview().playing());
        QCOMPARE(journey.preview().world().find("player")->stance(), "strong");
        QVERIFY(journey.project() == before);

        const QByteArray played = QByteArray::fromStdString(codec::writeEvents(journey.preview().recording().log()));
        QVERIFY(played.count("\"swing\"") >= 3 && played.contains("\"splash\""));
        QVERIFY(journey.run("playtest.saveRecording"));
        journey.chooseNextFile(journey.file("take.tiltyard"));
        QVERIFY(journey.run("file.save"));
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/../bin/tiltyard-cli",
                  {"simulate", journey.file("take.tiltyard"), "--scenario", "s take"});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.readAllStandardOutput(), played);
    }

    void anEditIsReplayedListedAndCaughtByTheTests() {
        Journey journey;
        QVERIFY(setUpSparring(journey) && takeControlPaused(journey));
        clickToAttack(journey);
        const std::optional<Event> hit = journey.playUntil(EventKind::Hit, 2);
        QVERIFY(hit);
        journey.preview().advance(1);
        journey.setKeyDown(Qt::Key_Escape, true);

        const auto setOpponent = [&](double z) {
            journey.document().edit("Move", [&](Project& project) {
                project.scenarios.edit(project.scenarios.size() - 1).actors.edit(1).position.z = z;
            });
        };
        setOpponent(4);
        QVERIFY(journey.run("playtest.replay"));
        journey.settle();
        const auto* changes = journey.find<QTreeWidget>("changes");
        QVERIFY(changes && changes->topLevelItemCount() == 1);
        QVERIFY(changes->topLevelItem(0)->text(2).endsWith("is now a miss."));
        journey.saveScreenshot("playtest-changes");

        journey.preview().pause();
        journey.document().undo();
        journey.preview().restart(true);
        journey.preview().seek(2);
        QVERIFY(journey.run("playtest.saveRecording") && journey.run("playtest.runAll"));
        journey.settle();
        QCOMPARE(journey.find<QLabel>("testSummary")->text(), "Expectations met: 1 of 1.");

        setOpponent(4);
        journey.document().setScenario(0);
        QVERIFY(journey.run("playtest.runAll"));
        journey.settle();
        const QString failure = journey.find<QTreeWidget>("testResults")->topLevelItem(1)->child(0)->text(0);
        QVERIFY(failure.startsWith("Expected exactly 1 hit (actor player, target opponent), but got 0."));
        QVERIFY(journey.clickRow("testResults", failure));
        QCOMPARE(journey.document().scenarioIndex(), 1U);
        QVERIFY(journey.editor().selectedEvent());
        QCOMPARE(journey.editor().selectedEvent()->as<SwingEndEvent>()->outcome, SwingOutcome::Miss);
        journey.saveScreenshot("playtest-failure");
    }

    void aRestartStashesTheRecordingAndOffersIt() {
        Journey journey;
        QVERIFY(setUpSparring(journey) && takeControlPaused(journey));
        clickToAttack(journey);
        const std::optional<Event> played = journey.playUntil(EventKind::Hit, 2, "player");
        QVERIFY(played);
        journey.setKeyDown(Qt::Key_Escape, true);
        QVERIFY(journey.run("play.restart") && journey.run("play.restart"));
        QVERIFY(!journey.playUntil(EventKind::Hit, 2));
        journey.saveScreenshot("playtest-previous");
        journey.document().edit("Rename", [](Project& project) { rename(project, Path("weapons") / 0, "cleaver"); });

        QVERIFY(journey.click("playtest.savePrevious"));
        QTRY_COMPARE(journey.document().scenario()->name, "s take");
        QCOMPARE(journey.document().scenario()->actors.find("player")->weapon, "cleaver");
        const std::optional<Event> again = journey.playUntil(EventKind::Hit, 2, "player");
        QVERIFY(again && again->t == played->t);
        QVERIFY(!journey.action("playtest.savePrevious")->isEnabled());
    }

    void aRecordingIsOfferedOnlyWhileItIsUnsavedAndItsProjectOpen() {
        Journey journey;
        QVERIFY(setUpSparring(journey));
        const auto play = [&journey] {
            QVERIFY(takeControlPaused(journey));
            clickToAttack(journey);
            journey.preview().advance(0.5);
            journey.setKeyDown(Qt::Key_Escape, true);
        };
        const auto offered = [&journey] {
            journey.settle();
            return !journey.notice("playtest.savePrevious").isEmpty();
        };
        play();
        QVERIFY(journey.run("playtest.saveRecording") && !offered());
        play();
        QVERIFY(journey.run("play.nextScenario") && offered());
        play();
        journey.load({});
        QVERIFY(!offered());
    }

    void noRecordingIsDroppedUnasked() {
        Journey journey;
        QVERIFY(setUpSparring(journey));
        journey.chooseNextFile(journey.file("p.tiltyard"));
        QVERIFY(journey.run("file.save"));
        const auto attackAndStop = [&journey] {
            journey.preview().pause();
            clickToAttack(journey);
            journey.preview().advance(0.5);
            journey.setKeyDown(Qt::Key_Escape, true);
        };
        // One is set aside by a restart, one is played over from an earlier moment, and one is current.
        for (int take = 0; take < 2; ++take) {
            QVERIFY(takeControlPaused(journey));
            attackAndStop();
        }
        journey.preview().seek(0);
        QVERIFY(journey.run("playtest.takeControl"));
        attackAndStop();
        journey.editor().showWorkspace(workspace::WorkspaceId::Attacks);
        QVERIFY(!journey.document().modified());

        journey.answerNext(QMessageBox::Cancel);
        QVERIFY(!journey.editor().window()->close());
        journey.answerNext(QMessageBox::Cancel);
        journey.drop({journey.file("p.tiltyard")});
        journey.answerNext(QMessageBox::Save);
        QVERIFY(journey.run("file.new") && journey.document().file().isEmpty());
        journey.drop({journey.file("p.tiltyard")});
        QCOMPARE(journey.project().scenarios.size(), 4U);
        for (std::size_t take = 1; take < 4; ++take) {
            QCOMPARE(std::ranges::count_if(journey.project().scenarios[take].actors.find("player")->script,
                                           &ScriptStep::attack),
                     1);
        }

        QVERIFY(takeControlPaused(journey));
        attackAndStop();
        journey.answerNext(QMessageBox::Discard);
        QVERIFY(journey.run("file.new") && journey.document().file().isEmpty() && journey.run("file.new"));
    }

    void theNextWeaponIsOneThatTheFighterCanSwing() {
        Journey journey;
        QVERIFY(setUpSparring(journey));
        journey.document().edit("Add", [](Project& project) {
            project.attacks.add({.name = "foreign", .clip = "of another rig"});
            project.tables.add({.name = "foreign", .attacks = {{.attack = "foreign"}}});
            project.weapons.add({.name = "flail", .table = "foreign"});
            project.weapons.add({.name = "buckler", .shield = true});
            project.weapons.add({.name = "sabre", .table = project.weapons[0].table});
        });
        QVERIFY(takeControlPaused(journey));
        for (const char* expected : {"sabre", "sword"}) {
            journey.press(Qt::Key_X);
            journey.preview().advance(0.2);
            QCOMPARE(journey.preview().world().find("player")->weapon(), expected);
            QVERIFY(journey.find<QLabel>("hint")->text().startsWith("Skipped \"flail\""));
        }
    }

    void aRecordingBecomesAnOpponent() {
        Journey journey;
        QVERIFY(setUpSparring(journey) && takeControlPaused(journey));
        clickToAttack(journey);
        const std::optional<Event> played = journey.playUntil(EventKind::Hit, 2, "player");
        QVERIFY(played);
        journey.setKeyDown(Qt::Key_Escape, true);
        QVERIFY(journey.run("playtest.useAsScripts") && takeControlPaused(journey));
        const std::optional<Event> again = journey.playUntil(EventKind::Hit, 2, "player");
        QVERIFY(again && again->t == played->t);
        QVERIFY(journey.preview().world().find("opponent")->playerControlled);
    }

    void aSuggestedValueChangesTheOutcome() {
        Journey journey;
        journey.load(sceneWith(wideFloor, R"({"name": "lake", "shape": {"box": [30, 1, 30]}, "water": true},
            {"name": "bell", "shape": {"box": [20, 5, 20]}, "priority": 3})",
                               R"({"name": "a", "kind": "fighter", "script": [{"at": 0, "move": "forward"}]})", 2));
        journey.editor().showWorkspace(workspace::WorkspaceId::Playtest);
        journey.preview().pause();
        journey.preview().restart();
        const std::optional<Event> dry = journey.playUntil(EventKind::Footstep, 2);
        QVERIFY(dry && !dry->as<FootstepEvent>()->wet);
        journey.editor().selectEvent(&*dry);
        QVERIFY(journey.run("event.applySuggestion"));
        QCOMPARE(journey.project().volumes[0].priority, 4);
        QVERIFY(journey.preview().events().front().as<FootstepEvent>()->wet);
    }

    void scriptsAreMadeAndEventsAskedAboutOnTheTimeline() {
        Journey journey;
        QVERIFY(setUpSparring(journey));
        journey.preview().pause();
        auto* timeline = journey.find<playtest::Timeline>("timeline");
        QVERIFY(timeline);
        QWidget* lanes = timeline->viewport();
        const auto stepAt = [&](double t) { return timeline->laneLayout().stepAt(0, t).toPoint(); };
        const auto script = [&] { return journey.project().scenarios[0].actors[0].script; };
        const auto dragOn = [&](const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {}) {
            QTest::mousePress(lanes, Qt::LeftButton, modifiers, from);
            QTest::mouseMove(lanes, to);
            QTest::mouseRelease(lanes, Qt::LeftButton, modifiers, to);
        };

        QTest::mouseDClick(lanes, Qt::LeftButton, {}, stepAt(1));
        auto* menu = timeline->findChild<QMenu*>();
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        QVERIFY(script().size() == 1 && script()[0].attack);
        dragOn(stepAt(1), stepAt(2));
        COMPARE_NEAR(script()[0].at, 2, 0.011);

        const auto hit = std::ranges::find(journey.preview().events(), EventKind::Hit, &Event::kind);
        QVERIFY(hit != journey.preview().events().end() && hit->t > 2);
        const double hitAt = hit->t;
        const QString reasonText = QString::fromStdString(toString(hit->reason.sentence));
        QTest::mouseClick(lanes, Qt::LeftButton, {}, timeline->laneLayout().eventAt(0, hitAt).toPoint());
        COMPARE_NEAR(journey.preview().time(), hitAt, 1e-9);
        QVERIFY(journey.find<QLabel>("why")->text().contains(reasonText));
        journey.saveScreenshot("playtest-why");
        QVERIFY(journey.run("event.expect"));
        journey.settle();
        QCOMPARE(journey.project().scenarios[0].expect.at(0).target, "opponent");

        dragOn(stepAt(0.5), stepAt(1.5), Qt::ShiftModifier);
        COMPARE_NEAR(journey.preview().loopRange().value().to, 1.5, 0.011);
        dragOn(stepAt(0.5), stepAt(3));
        COMPARE_NEAR(journey.preview().time(), 3, 0.011);
        journey.document().undo();
        journey.document().undo();
        COMPARE_NEAR(script()[0].at, 1, 0.011);
    }
};

TILTYARD_TEST(PlaytestJourneyTest)
#include "PlaytestJourneyTest.moc"
