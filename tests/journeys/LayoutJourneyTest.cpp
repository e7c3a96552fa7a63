#include "tests/journeys/Journey.h"
#include "tests/journeys/UiAudit.h"
#include "tests/support/Suites.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Workspace.h"

#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>

#include <algorithm>

using namespace tiltyard;
using test::Journey;

/// Docks, their saved arrangements, and the ways to give the viewport the window.
class LayoutJourneyTest : public QObject {
    Q_OBJECT

    static shell::DockHost& docksOf(const Journey& it) { return it.window().editor().layout().docks(); }

    static shell::PanelDock& dock(const Journey& it, const QString& name) {
        return *it.window().findChild<shell::PanelDock*>("dock." + name);
    }

    /// Each tab bar's titles, and each panel in front with its place.
    static QStringList arrangementOf(const Journey& it) {
        QTest::qWait(30);
        QStringList parts;
        for (const QWidget* area : docksOf(it).areas()) {
            QString part;
            QDebug(&part) << area->objectName() << area->isWindow() << area->geometry();
            const auto* tabs = qobject_cast<const QTabBar*>(area);
            for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
                part += ' ' + tabs->tabText(tab);
            }
            parts.append(part);
        }
        return parts;
    }

    static double shareOfViewport(const Journey& it) {
        return 1.0 * it.viewport().width() * it.viewport().height() / (it.window().width() * it.window().height());
    }

    static QList<QAction*> entriesOf(const QWidget& menu) {
        QList<QAction*> entries;
        for (QAction* action : menu.actions()) {
            if (action->menu() != nullptr) {
                entries += entriesOf(*action->menu());
            } else if (!action->isSeparator() && action->isVisible()) {
                entries.append(action);
            }
        }
        return entries;
    }

private slots:
    void eachWorkspaceStartsWithItsFirstPanelAndRoomForTheViewport() {
        Journey it({1590, 870});
        QVERIFY(it.run("sample.duel"));
        QSet<QString> names;
        for (const shell::PanelDock* panel : docksOf(it).allDocks()) {
            QVERIFY2(!panel->name().isEmpty() && !names.contains(panel->name()), qPrintable(panel->windowTitle()));
            names.insert(panel->name());
        }
        for (const auto& workspace : it.window().editor().workspaces()) {
            it.editor().showWorkspace(workspace->id());
            it.preview().pause();
            QTRY_VERIFY(shareOfViewport(it) > (workspace->editsInViewport() ? 0.42 : 0.35));
            const QList<shell::PanelDock*> own = docksOf(it).docks();
            for (const shell::PanelDock* panel : docksOf(it).allDocks()) {
                QCOMPARE(panel->content().isVisible(), own.first(3).contains(panel));
            }
            QCOMPARE(it.find<QTabBar>("dockTabs")->count(), own.size() - 2);
            QCOMPARE(it.action("tool.move")->isVisible(), workspace->editsInViewport());
        }
    }

    void eachWorkspaceRemembersItsArrangementUntilItIsReset() {
        Journey it;
        const QStringList initial = arrangementOf(it);
        QVERIFY(it.run("workspace.weapons"));
        const QStringList weapons = arrangementOf(it);
        QVERIFY(it.run("workspace.level") && it.click("close.outliner") && it.click("float.inspector"));
        docksOf(it).addDockWidget(Qt::LeftDockWidgetArea, &dock(it, "eventsPanel"));
        QVERIFY(it.run("panel.buildPanel"));
        QVERIFY(QTest::qWaitForWindowExposed(&dock(it, "inspector")));
        const QStringList changed = arrangementOf(it);
        QVERIFY(it.find("outliner") == nullptr && it.find("eventSearch") != nullptr && it.find("drawAs") != nullptr);

        QVERIFY(it.run("workspace.weapons"));
        QTRY_COMPARE(arrangementOf(it), weapons);
        QVERIFY(it.run("workspace.level"));
        QTRY_COMPARE(arrangementOf(it), changed);
        QVERIFY(it.window().close());
        it.restart(it.file("none.tiltyard"));
        QTRY_COMPARE(arrangementOf(it), changed);
        QVERIFY(it.run("view.resetLayout"));
        QTRY_COMPARE(arrangementOf(it), initial);
    }

    void aDamagedArrangementGivesTheDefault() {
        Journey it;
        const QStringList initial = arrangementOf(it);
        docksOf(it).saveArrangement();
        QSettings().setValue("layout/docks/level", QSettings().value("layout/docks/level").toByteArray().left(40));
        it.restart();
        QTRY_COMPARE(arrangementOf(it), initial);
    }

    void closedPanelsComeBackWhenTheyAreAskedFor() {
        Journey it;
        QVERIFY(it.run("view.events"));
        const QStringList before = arrangementOf(it);
        const int height = it.viewport().height();
        it.press(Qt::CTRL | Qt::Key_8);
        QTRY_VERIFY(it.viewport().height() > height + 150);
        it.press(Qt::CTRL | Qt::Key_8);
        QTRY_COMPARE(arrangementOf(it), before);

        auto* tabs = it.find<QTabBar>("dockTabs");
        QTest::mouseClick(tabs->tabButton(tabs->currentIndex(), QTabBar::RightSide), Qt::LeftButton);
        QTRY_VERIFY(it.find("eventSearch") == nullptr);
        QVERIFY(it.run("view.events") && it.run("view.inspector") && it.find("inspector") == nullptr);
        it.editor().reveal(Path("settings"));
        QTRY_COMPARE(arrangementOf(it), before);
    }

    void oneKeyOrPlayingGivesTheViewportTheWindow() {
        Journey it;
        QVERIFY(it.run("sample.duel") && it.run("workspace.playtest") && it.run("view.events"));
        it.preview().pause();
        const QStringList before = arrangementOf(it);
        it.press(Qt::CTRL | Qt::Key_Space);
        QTRY_COMPARE(it.viewport().width(), it.window().width());
        QVERIFY(shareOfViewport(it) > 0.8);
        it.press(Qt::CTRL | Qt::Key_Space);
        QTRY_COMPARE(arrangementOf(it), before);

        it.press(Qt::Key_F5);
        QTRY_VERIFY(shareOfViewport(it) > 0.95);
        QVERIFY(it.window().editor().driver().captured());
        it.press(Qt::Key_Escape);
        QTRY_COMPARE(arrangementOf(it), before);

        // Play ends in the workspace in which it began.
        QVERIFY(it.run("workspace.level"));
        const QStringList level = arrangementOf(it);
        it.press(Qt::Key_F5);
        QTRY_VERIFY(shareOfViewport(it) > 0.95);
        it.press(Qt::Key_Escape);
        QTRY_COMPARE(arrangementOf(it), level);
        QVERIFY(it.run("workspace.playtest"));

        // What is saved is the arrangement that would come back.
        QVERIFY(it.run("view.maximize") && it.run("workspace.level") && it.run("workspace.playtest"));
        QTRY_COMPARE(arrangementOf(it), before);
    }

    void noPanelOverprintsItself_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("de") << "de";
    }

    void noPanelOverprintsItself() {
        QFETCH(QString, language);
        Journey it;
        shell::useLanguage(language);
        it.restart();
        QStringList faults;
        for (const auto& workspace : it.window().editor().workspaces()) {
            QVERIFY(it.run(workspace->id() == workspace::WorkspaceId::Level ? "sample.first-steps" : "sample.duel"));
            it.preview().pause();
            it.editor().showWorkspace(workspace->id());
            it.document().select(workspace->outline().front() / 0);
            for (shell::PanelDock* panel : docksOf(it).docks()) {
                panel->setFloating(true);
                it.editor().showPanel(&panel->content());
                for (const QSize& size : {QSize(1, 1), QSize(900, 170), QSize(300, 600)}) {
                    panel->resize(size);
                    QTest::qWait(20);
                    std::ignore = QTest::qWaitFor([panel] { return test::overlapsIn(*panel).isEmpty(); }, 1000);
                    faults += test::overlapsIn(*panel);
                }
                panel->close();
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noWorkspaceStartsWithAPanelThatMustBeScrolled() {
        Journey it;
        QVERIFY(it.run("sample.duel"));
        QStringList faults;
        for (const auto& workspace : it.window().editor().workspaces()) {
            it.editor().showWorkspace(workspace->id());
            it.preview().pause();
            it.settle();
            QTest::qWait(100);
            const auto& panel = dynamic_cast<const QScrollArea&>(docksOf(it).docks().at(2)->content());
            if (const int hidden = panel.verticalScrollBar()->maximum(); hidden > 0) {
                faults.append(QString("%1 by %2").arg(keyOf(workspace->id())).arg(hidden));
            }
        }
        QCOMPARE(faults.join(", "), "");
    }

    void theSearchFindsEveryMenuText() {
        Journey it;
        for (const auto& workspace : it.window().editor().workspaces()) {
            it.editor().showWorkspace(workspace->id());
            QVERIFY(it.run("help.search"));
            auto* search = it.window().findChild<QDialog*>("actionSearch");
            const auto* list = search->findChild<QTreeWidget*>();
            for (const QAction* entry : entriesOf(*it.window().menuBar())) {
                const QString text = entry->text().remove('&');
                search->findChild<QLineEdit*>()->setText(text);
                QVERIFY2(!list->findItems(QString(text).remove(u'…'), Qt::MatchExactly).isEmpty(), qPrintable(text));
            }
            search->findChild<QLineEdit*>()->setText("camera top");
            QCOMPARE(list->topLevelItem(0)->text(1), "View > Camera");
            delete search;
        }
    }
};

TILTYARD_TEST(LayoutJourneyTest)
#include "LayoutJourneyTest.moc"
