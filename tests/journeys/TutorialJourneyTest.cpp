#include "core/model/Cells.h"
#include "core/sim/World.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/viewport/Viewport.h"

#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTest>

using namespace tiltyard;
using test::Journey;

/// What `docs/tutorial.md` says is so.
class TutorialJourneyTest : public QObject {
    Q_OBJECT

    static void fight(Journey& it) {
        QVERIFY(it.run("workspace.weapons") && it.run("weapons.add.sword") && it.run("weapons.armFighter"));
        QVERIFY(it.run("workspace.attacks") && it.clickRow("attacks.clips", "backhand") && it.run("attacks.put"));
        QCOMPARE(attackIn(it.project().tables[0], {"medium"}), "backhand");

        QVERIFY(it.run("workspace.level") && it.run("level.addDummy"));
        QVERIFY(it.enter("position.x", "0") && it.enter("position.y", "0") && it.enter("position.z", "1.2"));
        QVERIFY(it.clickRow("outliner", "fighter") && it.click("script.add") && it.enter("script[0].at", "0.5"));
        QVERIFY(it.click("script[0].attack") && it.run("play.restart"));
        QVERIFY(it.playUntil(EventKind::Hit, 3));

        QVERIFY(it.clickRow("outliner", "dummy") && it.enter("position.z", "2.3") && it.run("play.restart"));
        const std::optional<Event> end = it.playUntil(EventKind::SwingEnd, 3);
        QVERIFY(end && toString(end->reason.sentence).starts_with("Missed dummy by"));

        QVERIFY(it.run("edit.delete") && it.run("level.addFighter") && it.choose("weapon", "sword"));
        QVERIFY(it.enter("position.x", "0") && it.enter("position.y", "0") && it.enter("position.z", "1.5"));
        QVERIFY(it.enter("yaw", "180") && it.choose("behaviour", "holdGuard") && it.run("play.restart"));
        QVERIFY(it.playUntil(EventKind::Block, 3));
    }

    static void panTo(Journey& it, const Vec3& ground) {
        tools::Viewpoint view = it.editor().camera().viewpoint();
        view.target = ground;
        it.editor().camera().setViewpoint(view);
    }

    static void keepARoomDry(Journey& it) {
        panTo(it, {10, 0, 0});
        QVERIFY(it.run("level.addWater") && it.run("level.addDryVolume"));
        const Volume room = it.project().volumes[1];
        QVERIFY(room.priority > it.project().volumes[0].priority);
        const tools::Viewpoint slanted = it.editor().camera().viewpoint();
        it.viewport().setFocus();
        it.press(Qt::Key_7);
        const QPoint inRoom = it.pixelOf(room.position);
        it.press(Qt::Key_X);
        it.clickAt(inRoom);
        QVERIFY(!it.playUntil(EventKind::Splash, 2));
        QVERIFY(it.enter("priority", "-1"));
        it.clickAt(inRoom);
        QVERIFY(it.playUntil(EventKind::Splash, 2));
        it.press(Qt::Key_Escape);
        it.press(QKeySequence::Undo);
        QVERIFY(it.project().volumes[1] == room);
        it.editor().camera().setViewpoint(slanted);
    }

    static void steerAFlyer(Journey& it) {
        panTo(it, {-10, 0, 0});
        QVERIFY(it.run("level.addFlyer"));
        const auto flyer = [&it] {
            return it.document().scenario()->actors[it.document().scenario()->actors.size() - 1];
        };
        const auto goal = [&] { return level::scriptPointsOf(flyer(), {}).at(0).position; };
        QVERIFY(it.playUntil(EventKind::Arrive, 20, flyer().name));

        const Vec3 first = goal();
        it.clickAt(it.pixelOf(first));
        it.drag(it.pixelOf(first), it.pixelOf(first) + QPoint(120, 0));
        QVERIFY(glm::distance(goal(), first) > 1.5);
        QVERIFY(it.run("play.restart") && it.playUntil(EventKind::Arrive, 20, flyer().name));
        it.preview().advance(1);
        const Vec3 reached = it.preview().world().find(flyer().name)->position;
        QVERIFY(glm::distance(reached, goal()) < glm::distance(reached, first));

        const Vec3 midway = (flyer().position + goal()) / 2.0;
        QVERIFY(it.run("level.addSolid") && it.enter("position.x", QString::number(midway.x)) &&
                it.enter("position.y", QString::number(midway.y)) &&
                it.enter("position.z", QString::number(midway.z)) && it.run("play.restart"));
        QVERIFY(it.playUntil(EventKind::Arrive, 20, flyer().name));
        const std::span<const Event> events = it.preview().events();
        const auto pass = std::find_if(events.begin(), events.end(), [](const Event& event) {
            return event.kind() == EventKind::Scale || event.kind() == EventKind::Detour;
        });
        QVERIFY(pass != events.end());
        const QString reasonText = QString::fromStdString(toString(pass->reason.sentence));
        QVERIFY2(reasonText.contains("on a route of"), qPrintable(reasonText));
    }

    static void saveAndExport(Journey& it) {
        it.chooseNextFile(it.file("mine.tiltyard"));
        it.press(QKeySequence::Save);
        QVERIFY(!it.document().modified());
        it.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QPlainTextEdit>("export.text") != nullptr &&
                                     it.find<QPlainTextEdit>("export.text")->toPlainText().contains("backhand"),
                                 60'000);
        QVERIFY(it.click("export.run"));
        QTRY_VERIFY_WITH_TIMEOUT(test::readFileBytes(it.file("export/json/tables.json")).contains("backhand"), 60'000);
        QVERIFY(it.click("export.close"));
    }

    /// Such as "View > Camera > Top View", for the entry and all that is in it.
    static QStringList menuPathsOf(const QAction& entry) {
        const QString name = shell::plainText(entry);
        QStringList paths{name};
        for (const QAction* inner : entry.menu() != nullptr ? entry.menu()->actions() : QList<QAction*>()) {
            for (const QString& path : menuPathsOf(*inner)) {
                paths.append(name + " > " + path);
            }
        }
        return paths;
    }

private slots:
    void everyMenuEntryThatItNamesIsThere() {
        Journey it;
        QStringList entries;
        for (const QAction* menu : it.window().menuBar()->actions()) {
            entries += menuPathsOf(*menu);
        }
        const QString pages = test::readFileBytes(test::sourceFile("docs/tutorial.md")) +
                              test::readFileBytes(test::sourceFile("docs/editor.md"));
        int named = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(\*\*(\w+ > [^*]+)\*\*)").globalMatch(pages)) {
            QVERIFY2(entries.contains(match.captured(1)), qPrintable(match.captured(1)));
            ++named;
        }
        QVERIFY(named >= 10);
    }

    void itsStepsLeadFromANewProjectToAnExport() {
        Journey it;
        for (const auto step : {fight, keepARoomDry, steerAFlyer, saveAndExport}) {
            step(it);
            if (QTest::currentTestFailed()) {
                it.saveScreenshot("tutorial-failure");
                return;
            }
        }
    }
};

TILTYARD_TEST(TutorialJourneyTest)
#include "TutorialJourneyTest.moc"
