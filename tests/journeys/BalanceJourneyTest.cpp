#include "core/codec/Csv.h"
#include "core/io/Armoury.h"
#include "core/sim/WorldDef.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Plot.h"

#include <QAction>
#include <QHeaderView>
#include <QTabBar>
#include <QTableView>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class BalanceJourneyTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMs = 120000;

    /// A sword with two attacks and one guard, in one stance.
    static Project smallArmoury() {
        Project project;
        io::addArmouryWeapon(project, "sword");
        project.stances = {{"medium"}};
        project.tables.edit(0).attacks = {{.attack = "slash"}, {.movement = Movement::Back, .attack = "short thrust"}};
        project.tables.edit(0).guards = {{.guard = "front"}};
        project.scenarios.add({.name = "yard", .actors = {{.name = "red", .weapon = "sword"}}});
        return project;
    }

    static void openReport(Journey& journey, const QString& title) {
        for (QTabBar* tabs : journey.editor().window()->findChildren<QTabBar*>()) {
            for (int i = 0; tabs->isVisible() && i < tabs->count(); ++i) {
                if (tabs->tabText(i) == title) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
                }
            }
        }
    }

    static void start(Journey& journey, const QString& report) {
        journey.load(smallArmoury());
        journey.settle();
        journey.editor().showWorkspace(workspace::WorkspaceId::Balance);
        openReport(journey, report);
    }

    static bool upToDate(Journey& journey) { return journey.action("balance.save")->isEnabled(); }

    static void clickCell(QTableView* view, int row, int column) {
        const QModelIndex index = view->model()->index(row, column);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    }

private slots:
    void aValueReplaysAndABaselineShowsWhatAnEditChanged() {
        constexpr int attack = 2;
        constexpr int damage = 8;
        Journey journey;
        start(journey, "Frame data");
        QTRY_VERIFY_WITH_TIMEOUT(upToDate(journey), timeoutMs);
        auto* rows = journey.find<QTableView>("reportRows");
        const auto text = [&](int row, int column) { return rows->model()->index(row, column).data().toString(); };
        QCOMPARE(rows->model()->rowCount(), 2);
        QHeaderView* headings = rows->horizontalHeader();
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                          {headings->sectionViewportPosition(damage) + 20, 10});
        QCOMPARE(text(0, attack), "short thrust");
        QVERIFY(journey.enter("reportFilter", "SLASH"));
        QCOMPARE(rows->model()->rowCount(), 1);
        QCOMPARE(text(0, damage), "20.0");

        const QImage before = journey.pixels();
        clickCell(rows, 0, damage);
        const std::optional<Event> hit = journey.playUntil(EventKind::Hit, 3);
        QVERIFY(hit);
        QCOMPARE(hit->as<HitEvent>()->damage, 20.0);
        QVERIFY(differingPixels(before, journey.pixels()) > 1000);
        QVERIFY(journey.project() == smallArmoury());

        // The click has put the attack in the inspector.
        QVERIFY(journey.run("balance.baseline"));
        QVERIFY(journey.enter("damageScale", "1.5"));
        QVERIFY(!upToDate(journey));
        QTRY_COMPARE_WITH_TIMEOUT(text(0, damage), "30.0 (was 20.0)", timeoutMs);
        QCOMPARE(journey.preview().worldDef().project().attacks.find("slash")->damageScale, 1.5);
        journey.saveScreenshot("balance-frames");

        journey.chooseNextFile(journey.file("frames.csv"));
        QVERIFY(journey.run("balance.save"));
        QTRY_VERIFY(!readFileBytes(journey.file("frames.csv")).isEmpty());
        const auto saved = codec::parseCsv(readFileBytes(journey.file("frames.csv")).toStdString(), ',');
        QCOMPARE(saved->at(1).at(damage), "30");
    }

    void aHeatMapCellReplaysItsOutcome() {
        Journey journey;
        start(journey, "Matchups");
        QTRY_VERIFY_WITH_TIMEOUT(upToDate(journey), timeoutMs);
        QVERIFY(journey.choose("reportView", "Blocked (%)"));
        auto* heat = journey.find<QTableView>("reportHeatMap");
        QVERIFY(heat->model()->index(0, 0).data().toInt() > 0);
        clickCell(heat, 0, 0);
        QVERIFY(journey.playUntil(EventKind::Block, 3));
    }

    void theRecommendedBlockDistanceIsOneClickAndOneUndo() {
        Journey journey;
        start(journey, "Block distance");
        journey.document().edit("Widen", [](Project& project) { project.settings.blockDistance = 0.9; });
        QTRY_VERIFY_WITH_TIMEOUT(upToDate(journey), timeoutMs);
        const double recommended = journey.find<controls::Plot>("reportPlot")->plotData().marks.at(1).at / 100;
        QVERIFY(journey.run("balance.applyBlockDistance"));
        QCOMPARE(journey.project().settings.blockDistance, recommended);
        journey.document().undo();
        QCOMPARE(journey.project().settings.blockDistance, 0.9);
    }

    void duelsCanBeCancelledAndTakenUpAgain() {
        Journey journey;
        start(journey, "Duels");
        QVERIFY(journey.run("balance.cancel"));
        QVERIFY(!upToDate(journey));
        QVERIFY(journey.action("balance.run")->isEnabled());
        QVERIFY(journey.enter("reportDuels", "12"));
        QTRY_VERIFY_WITH_TIMEOUT(upToDate(journey), timeoutMs);
        auto* rows = journey.find<QTableView>("reportRows");
        QCOMPARE(rows->model()->index(0, 5).data().toString(), "12");
        clickCell(rows, 0, 2);
        QVERIFY(journey.playUntil(EventKind::Death, 60));
    }
};

TILTYARD_TEST(BalanceJourneyTest)
#include "BalanceJourneyTest.moc"
