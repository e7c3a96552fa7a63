#include "core/model/Cells.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/MainWindow.h"

#include <QMenu>
#include <QRegularExpression>
#include <QTest>

using namespace tiltyard;
using test::Journey;

/// What `docs/tutorial.md` says is so.
class TutorialJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void everyMenuEntryThatItNamesIsThere() {
        Journey it;
        const CommandSet& commands = it.window().desk().commands();
        QStringList entries;
        for (const auto& [command, action] : commands.entries()) {
            entries.append(plainText(*commands.menu(command.menu)->menuAction()) + " > " + plainText(*action));
        }
        const QString pages =
            test::bytesOf(test::sourceFile("docs/tutorial.md")) + test::bytesOf(test::sourceFile("docs/editor.md"));
        int named = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(\*\*(\w+ > [^*]+)\*\*)").globalMatch(pages)) {
            QVERIFY2(entries.contains(match.captured(1)), qPrintable(match.captured(1)));
            ++named;
        }
        QVERIFY(named >= 10);
    }

    void theSwordHitsMissesAndIsBlocked() {
        Journey it;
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
        QVERIFY(end && render(end->reason.sentence).starts_with("Missed dummy by"));

        QVERIFY(it.run("edit.delete") && it.run("level.addFighter") && it.choose("weapon", "sword"));
        QVERIFY(it.enter("position.x", "0") && it.enter("position.y", "0") && it.enter("position.z", "1.5"));
        QVERIFY(it.enter("yaw", "180") && it.choose("behaviour", "holdGuard") && it.run("play.restart"));
        QVERIFY(it.playUntil(EventKind::Block, 3));
    }
};

TILTYARD_TEST(TutorialJourneyTest)
#include "TutorialJourneyTest.moc"
