#include "core/animation/Clip.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Cells.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/attacks/MoveRef.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTabBar>
#include <QTableView>
#include <QTest>

using namespace tiltyard;

class AttacksJourneyTest : public QObject {
    Q_OBJECT

    /// In the cells' viewport. Row or column -1 is the heading.
    static QPoint cellPoint(const QTableView& cells, int row, int column) {
        return {column < 0 ? -8 : cells.columnViewportPosition(column) + 20,
                row < 0 ? -8 : cells.rowViewportPosition(row) + 10};
    }

    static void clickCell(test::Journey& journey, int row, int column, Qt::KeyboardModifiers modifiers = {}) {
        const auto* cells = journey.find<QTableView>("attacks.cells");
        QTest::mouseClick(cells->viewport(), Qt::LeftButton, modifiers, cellPoint(*cells, row, column));
    }

    static void dropClip(test::Journey& journey, const std::string& clip, int row, int column) {
        QWidget* grid = journey.find("attacks.grid");
        const auto* cells = journey.find<QTableView>("attacks.cells");
        const QPoint at = cells->viewport()->mapTo(grid, cellPoint(*cells, row, column));
        const std::unique_ptr<QMimeData> data(attacks::mimeDataOf({{attacks::MoveRef::Source::Clip, clip}}));
        QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(grid, &enter);
        QApplication::sendEvent(grid, &drop);
    }

    static void showTab(test::Journey& journey, int tab) {
        auto* pages = journey.find<QTabBar>("attacks.pages");
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(tab).center());
    }

    static void openSword(test::Journey& journey) {
        journey.editor().showWorkspace(workspace::WorkspaceId::Attacks);
        journey.run("attacks.addArmoury");
        journey.settle();
    }

private slots:
    void aWeaponThatDoesNotUseTheTableIsNamed() {
        test::Journey journey;
        openSword(journey);
        QVERIFY(!journey.find("attacks.tableUse"));
        QVERIFY(journey.run("attacks.addTable"));
        QTRY_VERIFY(journey.find("attacks.tableUse"));
        QVERIFY(journey.find<QLabel>("attacks.tableUse")->text().startsWith(u"“sword” uses the table"));
        journey.saveScreenshot("attacks-table-use");
        QVERIFY(journey.click("attacks.useTableButton"));
        QCOMPARE(journey.project().weapons[0].table, journey.project().tables[1].name);
        QVERIFY(!journey.find("attacks.tableUse"));
    }

    void theDamageShownIsThatOfTheHandsThatStrike() {
        test::Journey journey;
        openSword(journey);
        journey.document().edit("Add", [](Project& project) {
            project.weapons.edit(0).damage = 30;
            project.weapons.add({.name = "dagger"});
            project.weapons.edit(1).damage = 7;
            project.stances.edit(0).damageScale = 1;
            project.attacks.edit(*project.attacks.indexOf("chop")).damageScale = 2;
        });
        QVERIFY(journey.clickRow("outliner", "chop"));
        const auto damageWith = [&](Hand hand) {
            journey.document().edit("Hand", [&](Project& project) {
                project.attacks.edit(*project.attacks.indexOf("chop")).windows = {{0.2, 0.3, hand}};
            });
            journey.settle();
            return journey.find<QTableView>("attacks.times")->model()->index(4, 0).data().toString();
        };
        QCOMPARE(damageWith(Hand::Left), "none");
        QVERIFY(journey.choose("attacks.offhand", "dagger"));
        QCOMPARE(damageWith(Hand::Right), "60");
        QCOMPARE(damageWith(Hand::Left), "14");
        QCOMPARE(damageWith(Hand::Both), "60 / 14");
    }
    void aRealKnightGetsAFullTableInEightActions() {
        SKIP_WITHOUT_REAL_ASSETS();
        test::Journey journey;
        const std::string source = test::realAsset("kaykit/characters/Knight.glb").toStdString();
        Project project;
        project.characters.add(io::guessCharacter(**io::loadModel(source), source)).name = "knight";
        project.weapons.add({.name = "sword",
                             .source = test::realAsset("kaykit/weapons/sword_1handed.gltf").toStdString(),
                             .scale = project.characters[0].scale,
                             .bones = {{"base", {0, 0.25, 0}}, {"tip", {0, 1.4, 0}}}});
        journey.load(project);
        journey.editor().showWorkspace(workspace::WorkspaceId::Attacks);
        journey.settle();

        QVERIFY(journey.run("attacks.addTable"));
        dropClip(journey, "1H_Melee_Attack_Slice_Diagonal", -1, -1);
        dropClip(journey, "1H_Melee_Attack_Chop", 2, -1);
        dropClip(journey, "1H_Melee_Attack_Stab", 0, 2);
        showTab(journey, 3);
        dropClip(journey, "2H_Melee_Attack_Chop", 2, 1);
        const auto swing = journey.playUntil(EventKind::Swing, 3);
        QVERIFY(swing &&
                *swing->as<SwingEvent>() == (SwingEvent{"2h chop", "strong", MovementMode::Air, Movement::Forward}));
        QVERIFY(journey.playUntil(EventKind::Hit, 3));
        journey.saveScreenshot("attacks-knight");
        QVERIFY(journey.find<QLabel>("attacks.summary")->text().startsWith("60 of 60"));
        showTab(journey, 5);
        dropClip(journey, "Blocking", -1, -1);
        journey.settle();
        journey.saveScreenshot("attacks-guard");

        const AttackTable& table = journey.project().tables[0];
        QCOMPARE(journey.project().weapons[0].table, table.name);
        QCOMPARE(table.attacks.size(), 4U);
        QCOMPARE(attackIn(table, {"light", MovementMode::Swim, Movement::Back}), "1h stab");
        QCOMPARE(attackIn(table, {"strong", MovementMode::Ground, Movement::Forward}), "1h chop");
        QCOMPARE(guardIn(table, {"light"}), "blocking");
        for (int step = 0; step < 6; ++step) {
            journey.press(QKeySequence::Undo);
        }
        QVERIFY(journey.project() == project);
    }

    void cellsAreCopiedPastedAndClearedWithKeys() {
        test::Journey journey;
        openSword(journey);
        showTab(journey, 1);
        const auto played = [&journey](const char* stance, Movement movement) {
            return std::string(attackIn(journey.project().tables[0], {stance, MovementMode::Ground, movement}));
        };
        const std::string first = played("light", Movement::Still);
        const std::string second = played("light", Movement::Forward);
        clickCell(journey, 0, 0);
        clickCell(journey, 0, 1, Qt::ShiftModifier);
        journey.press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text().trimmed().toStdString(), first + "\t" + second);
        clickCell(journey, 2, 3);
        journey.press(QKeySequence::Paste);
        QCOMPARE(played("strong", Movement::Left), first);
        QCOMPARE(played("strong", Movement::Right), second);

        const Project before = journey.project();
        QApplication::clipboard()->setText("CHOP\tnonsense\r\n");
        journey.press(QKeySequence::Paste);
        QVERIFY(journey.notice("error").contains("row 1, column 2"));
        QVERIFY(journey.project() == before);

        journey.press(QKeySequence::Delete);
        QCOMPARE(played("strong", Movement::Left), "");
        QVERIFY(journey.project().attacks == before.attacks);
    }

    void aWindowIsDraggedAsOneStepAndEscCancels() {
        test::Journey journey;
        openSword(journey);
        QVERIFY(journey.clickRow("outliner", "chop"));
        const auto window = [&journey] { return journey.project().attacks.find("chop")->windows->front(); };
        const HitWindow before = window();
        auto* timeline = journey.find<attacks::ClipTimeline>("attacks.timeline");
        const auto dragStart = [&](double to) {
            QTest::mousePress(timeline->viewport(), Qt::LeftButton, {}, timeline->pointAt(window().from));
            const QPointF at = timeline->pointAt(to);
            QMouseEvent move(QEvent::MouseMove, at, timeline->mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(timeline->viewport(), &move);
        };

        dragStart(0.2);
        QCOMPARE(window().from, 0.2);
        journey.press(Qt::Key_Escape);
        QTest::mouseRelease(timeline->viewport(), Qt::LeftButton);
        QVERIFY(window() == before);

        dragStart(0.1);
        QTest::mouseRelease(timeline->viewport(), Qt::LeftButton);
        QVERIFY(window() == (HitWindow{0.1, before.to}));
        journey.saveScreenshot("attacks-timeline");
        journey.press(QKeySequence::Undo);
        QVERIFY(window() == before);
    }

    void thePlayBarShowsTheTimeUnderThePlayhead() {
        test::Journey journey;
        openSword(journey);
        QVERIFY(journey.clickRow("outliner", "chop"));
        auto* timeline = journey.find<attacks::ClipTimeline>("attacks.timeline");
        const auto* clock = journey.find<QLabel>("clock");
        timeline->setOptions({.frameRate = 30});
        QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {}, {timeline->pointAt(0.21).x(), 8});
        QCOMPARE(timeline->playhead(), 0.2);
        QCOMPARE(clock->text(), "6 f");
        timeline->setOptions({.unit = controls::TimeUnit::Seconds});
        QCOMPARE(clock->text(), "0.2 s");
        journey.preview().advance(0.1);
        QCOMPARE(timeline->playhead(), 0.3);
        QCOMPARE(clock->text(), "0.3 s");

        QTest::mouseDClick(timeline->viewport(), Qt::LeftButton, {},
                           timeline->pointAt(0.5, attacks::ClipTracks::Kind::Cancel));
        QCOMPARE(journey.project().attacks.find("chop")->cancelFrom, 0.5);

        timeline->setOptions({.frameRate = 30});
        QVERIFY(journey.run("workspace.level"));
        QVERIFY2(clock->text().endsWith(" s"), qPrintable(clock->text()));
        journey.preview().pause();
        journey.preview().seek(1);
        QCOMPARE(clock->text(), "1.00 s");
    }

    void aClipsFrameRateComesFromItsKeys() {
        const auto rateOf = [](std::vector<double> times) {
            Clip clip{.tracks = {Track{}}};
            clip.tracks[0].rotation.times = std::move(times);
            return attacks::frameRateOf(clip);
        };
        QCOMPARE(rateOf({0, 0.041667, 0.083333, 0.5}), 24);
        QCOMPARE(rateOf({0, 0.033333, 0.05, 1}), 60);
        QCOMPARE(rateOf({0, 0.1, 0.5}), 30);
        QCOMPARE(rateOf({0, 0.0123, 0.777}), 30);
    }
};

TILTYARD_TEST(AttacksJourneyTest)

#include "AttacksJourneyTest.moc"
