#include "core/io/Armoury.h"
#include "core/io/QtText.h"
#include "core/validation/Validation.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Theme.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/Manual.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>

using namespace tiltyard;
using test::Journey;

/// What is the same in every workspace.
class ShellJourneyTest : public QObject {
    Q_OBJECT

    static Project testLevel() {
        return test::projectFrom(R"(
            "solids": [{"name": "wall", "shape": {"box": [2, 2, 2]}, "position": [0, 1, 0]},
                       {"name": "post", "shape": {"box": [1, 2, 1]}, "position": [4, 1, 0]}],
            "volumes": [{"name": "pond", "shape": {"box": [2, 2, 2]}, "position": [-4, 0, 0], "water": true}],
            "scenarios": [{"name": "s", "actors": [{"name": "stone", "kind": "prop", "position": [-4, 3, 0]}]}])");
    }

    static int rowsShown(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
        int rows = model.rowCount(parent);
        for (int row = 0; row < model.rowCount(parent); ++row) {
            rows += rowsShown(model, model.index(row, 0, parent));
        }
        return rows;
    }

private slots:
    void noProblemsIsSaidOnlyOnceTheChecksHaveEnded() {
        Journey it;
        const auto* count = it.find<QToolButton>("problemCount");
        it.load({});
        QCOMPARE(count->text(), "No problems");
        it.document().edit("Note", [](Project& project) { project.note = "a"; });
        QCOMPARE(count->text(), u"Checking…");
        QTRY_COMPARE_WITH_TIMEOUT(count->text(), "No problems", 60'000);
        it.document().reset({.weapons = {{.name = "a", .table = "gone"}}});
        QCOMPARE(count->text(), u"Checking…");
        QTRY_VERIFY_WITH_TIMEOUT(count->text().startsWith("1 error"), 60'000);
    }
    void theOutlinerSearchesRenamesGroupsAndHides() {
        Journey it;
        it.load(testLevel());
        QVERIFY(it.clickRow("outliner", "wall"));
        it.press(Qt::Key_F2);
        it.type("rampart");
        it.press(Qt::Key_Return);
        QCOMPARE(it.project().solids[0].name, "rampart");
        QVERIFY(it.clickRow("outliner", "post", Qt::ControlModifier));
        it.press(Qt::CTRL | Qt::Key_G);
        it.press(Qt::Key_Escape);
        QVERIFY(it.document().selection().empty());
        QVERIFY(it.clickRow("outliner", "group 1"));
        QCOMPARE(it.document().selection().size(), 2U);
        const QImage before = it.pixels();
        it.press(Qt::Key_H);
        QVERIFY(it.project().solids[0].hidden && it.project().solids[1].hidden);
        QVERIFY(test::differingPixels(before, it.pixels()) > 500);
        it.press(QKeySequence::Find);
        it.type("PON");
        QCOMPARE(rowsShown(*it.find<QTreeView>("outliner")->model()), 2);
    }

    void itemsPasteIntoAnotherProject() {
        Journey it;
        it.load(testLevel());
        QVERIFY(it.clickRow("outliner", "pond") && it.clickRow("outliner", "stone", Qt::ControlModifier));
        it.press(QKeySequence::Copy);
        it.press(QKeySequence::New);
        it.press(QKeySequence::Paste);
        QVERIFY(it.project().volumes == testLevel().volumes);
        QVERIFY(it.document().scenario()->actors == testLevel().scenarios[0].actors);
        QCOMPARE(it.document().selection().size(), 2U);
    }

    void theSearchRunsACommandOfAnotherWorkspace() {
        Journey it;
        it.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        it.type("armoury hammer");
        it.saveScreenshot("search");
        it.press(Qt::Key_Return);
        QTRY_COMPARE(it.project().weapons.size(), 1U);
        QCOMPARE(keyOf(it.editor().workspace()->id()), "weapons");
    }

    void aProblemShowsItsPlaceAndIsFixed() {
        Journey it;
        Project project = testLevel();
        project.weapons.add({.name = "sword"});
        project.scenarios.edit(0).actors.add({.name = "red", .weapon = "swrod", .position = {8, 0, 0}});
        it.load(project);
        QVERIFY(it.click("problemCount"));
        const Problem problem = it.document().problems().front();
        QVERIFY(it.clickRow("problems", io::translated(problem.message)));
        QCOMPARE(it.window().editor().layout().focused()->objectName(), "weapon");
        it.saveScreenshot("problems");
        QVERIFY(it.click("fix." + io::toQt(problem.check)));
        QTRY_COMPARE(it.document().scenario()->actors[1].weapon, "sword");
    }

    void aSelectedMissGoesWithItsTarget() {
        Journey it;
        Project project;
        const std::string sword = io::addArmouryWeapon(project, "sword");
        project.solids.add({"floor", BoxShape{{40, 1, 40}}, {0, -0.5, 0}});
        project.scenarios.add({.name = "s"}).actors = {
            {.name = "red", .weapon = sword, .script = {{.at = 0.2, .attack = true}}},
            {.name = "post", .kind = ActorKind::Dummy, .position = {0, 0, 2.3}},
            {.name = "far", .kind = ActorKind::Dummy, .position = {15, 0, 0}}};
        it.load(project);
        const std::optional<Event> miss = it.playUntil(EventKind::SwingEnd, 3);
        QVERIFY(miss && miss->reason.nearestPass);
        it.editor().selectEvent(&*miss);
        it.document().edit("Delete", [](Project& edited) { edited.scenarios.edit(0).actors.erase(2); });
        QVERIFY(it.editor().selectedEvent());
        it.document().edit("Delete", [](Project& edited) { edited.scenarios.edit(0).actors.erase(1); });
        QVERIFY(!it.editor().selectedEvent());
    }

    void anEventIsFoundAndGivesItsReason() {
        Journey it;
        it.load(testLevel());
        const std::optional<Event> splash = it.playUntil(EventKind::Splash, 2);
        QVERIFY(splash);
        it.preview().advance(1);
        QVERIFY(it.run("view.events") && it.choose("eventKinds", "Splash"));
        QCOMPARE(it.find<QTreeView>("events")->model()->rowCount(), 2); // In at the top, and out at the bottom.
        QVERIFY(it.clickRow("events", "stone"));
        QVERIFY(it.find<QLabel>("reason")->text().contains("pond"));
        QVERIFY(std::abs(it.preview().time() - splash->t) < 1.0 / 60);
        it.saveScreenshot("events");
        QVERIFY(it.enter("eventSearch", "lava"));
        QVERIFY(it.find("events") == nullptr);
    }

    void everyCommandHasAMenuEntryAndKeysOfItsOwn() {
        Journey it;
        const auto& entries = it.window().editor().commands().entries();
        for (const auto& workspace : it.window().editor().workspaces()) {
            it.editor().showWorkspace(workspace->id());
            QHash<QKeySequence, QString> owners;
            QSet<QString> ids;
            for (const auto& [command, action] : entries) {
                QVERIFY2(!ids.contains(command.id), qPrintable(command.id));
                ids.insert(command.id);
                QVERIFY(std::ranges::any_of(action->associatedObjects(),
                                            [](QObject* holder) { return qobject_cast<QMenu*>(holder); }));
                QVERIFY2(command.icon.isEmpty() || QFile::exists(":/icons/" + command.icon + ".svg"),
                         qPrintable(command.icon));
                for (const QKeySequence& keys : action->isVisible() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!owners.contains(keys), qPrintable(command.id + " and " + owners.value(keys)));
                    owners.insert(keys, command.id);
                }
            }
        }
    }

    void tabReachesEveryAreaAndEveryStopHasAName() {
        Journey it;
        it.restart();
        it.preview().pause();
        QStringList nameless;
        for (const auto& workspace : it.window().editor().workspaces()) {
            it.editor().showWorkspace(workspace->id());
            it.document().select(Path("solids") / 0);
            it.find("outliner")->setFocus();
            QStringList areas;
            for (int stops = 0;
                 stops < 300 && (stops == 0 || it.window().editor().layout().focused() != it.find("outliner"));
                 ++stops) {
                const QWidget* stop = it.window().editor().layout().focused();
                QVERIFY(stop != nullptr);
                for (const char* area : {"inspector", "viewport", "dockTabs"}) {
                    areas +=
                        it.find(area)->isAncestorOf(stop) && !areas.endsWith(area) ? QStringList{area} : QStringList();
                }
                if (stop->accessibleName().isEmpty() && stop->property("text").toString().isEmpty() &&
                    !stop->inherits("QTabBar") && !it.viewport().isAncestorOf(stop)) {
                    nameless.append(keyOf(workspace->id()) + ' ' + stop->metaObject()->className() + ' ' +
                                    stop->objectName());
                }
                it.press(Qt::Key_Tab);
                QTest::qWait(it.viewport().isAncestorOf(stop) || it.viewport().hasFocus() ? 200 : 0);
            }
            QCOMPARE(keyOf(workspace->id()) + ": " + areas.join(' '),
                     keyOf(workspace->id()) + ": inspector viewport dockTabs");
            QCOMPARE(it.window().editor().layout().focused(), it.find("outliner"));
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join("; ")));
    }

    void theManualOpensAtTheWorkspacesPage() {
        Journey it;
        for (const auto& workspace : it.window().editor().workspaces()) {
            it.editor().showWorkspace(workspace->id());
            QVERIFY(it.run("help.manual"));
            const auto* page = it.window().findChild<shell::Manual*>()->findChild<QTextBrowser*>();
            QCOMPARE(page->source().fileName(), keyOf(workspace->id()) + ".md");
            QVERIFY2(page->toPlainText().size() > 500, qPrintable(keyOf(workspace->id())));
        }
        QVERIFY(it.run("help.keys"));
        it.saveScreenshot("manual");
    }

    void themeAndOverlaysAreRemembered() {
        Journey it;
        QVERIFY(it.run("edit.preferences") && it.choose("theme", "Light"));
        it.saveScreenshot("preferences");
        it.press(Qt::Key_Escape);
        QVERIFY(it.run("overlay.grid"));
        QVERIFY(it.window().close());
        it.restart();
        QVERIFY(!controls::theme().dark() && !it.editor().overlays().shows(scene::Overlay::Grid));
        QVERIFY(it.screenshot().pixelColor(600, 5).lightness() > 200);
    }
};

TILTYARD_TEST(ShellJourneyTest)
#include "ShellJourneyTest.moc"
