#include "core/model/Names.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Theme.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/Workspace.h"

#include <QTabWidget>
#include <QTest>

using namespace tiltyard;
using test::Journey;

/// How each workspace looks on a small screen. With `TILTYARD_TEST_PICTURES` set, it takes the manual's pictures.
class LooksJourneyTest : public QObject {
    Q_OBJECT

    static void select(Journey& it, const Path& list, const std::string& name = {}) {
        const std::vector<std::string> names = namesIn(it.project(), list);
        const auto found = std::ranges::find(names, name);
        it.document().select(list / (found == names.end() ? 0 : static_cast<std::size_t>(found - names.begin())));
    }

    static void stopAt(Journey& it, EventKind kind, double after) {
        it.preview().pause();
        it.preview().restart();
        QVERIFY(it.playUntil(kind, 20));
        it.preview().advance(after);
    }

    /// Sets the scene that shows a workspace at work.
    static void pose(Journey& it, const QString& workspace) {
        QVERIFY(it.run(workspace == "level" ? "sample.diving-bell" : "sample.duel") &&
                it.run("workspace." + workspace));
        it.settle();
        if (workspace == "level") {
            select(it, Path("volumes"), "bell");
            stopAt(it, EventKind::Splash, 0.2);
        } else if (workspace == "weapons") {
            select(it, Path("weapons"), "axe");
            QVERIFY(it.run("weapons.showCoverage") && it.run("view.zoomOut"));
        } else if (workspace == "attacks") {
            select(it, Path("attacks"), "cleave");
            stopAt(it, EventKind::Hit, 0.06);
        } else if (workspace == "playtest") {

            it.preview().seek(it.preview().duration() - 0.1);
            const auto block = std::ranges::find(it.preview().events(), EventKind::Block, &Event::kind);
            QVERIFY(block != it.preview().events().end());
            it.preview().pause();
            it.preview().seek(block->t + 0.06);
            it.document().select(it.document().scenarioPath());
        } else {
            select(it, Path("attacks"));
            QTest::qWait(3000);
        }
    }

    /// The buttons and labels that are narrower than their text.
    static QStringList clipped(const QWidget& window) {
        QStringList found;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const QString text = widget->property("text").toString();
            const bool worded = !text.isEmpty() && (widget->inherits("QLabel") || widget->inherits("QAbstractButton"));
            const bool squeezed = widget->width() + 2 < widget->minimumSizeHint().width();
            if (worded && widget->isVisible() && squeezed) {
                found.append(text);
            }
        }
        return found;
    }

private slots:
    void nothingIsClippedOnASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("light");
        QTest::newRow("english") << "en" << false;
        QTest::newRow("german") << "de" << true;
    }

    void nothingIsClippedOnASmallScreen() {
        QFETCH(QString, language);
        QFETCH(bool, light);
        const QSize small(1366, 740);
        Journey it(small);
        useLanguage(language);
        applyTheme(light ? ThemeKind::Light : ThemeKind::Dark);
        it.restart();
        const QString prefix = light ? "german-" : "";
        stopAt(it, EventKind::Hit, 0.1);
        select(it, it.document().scenarioPath() / "actors", "bird");
        QVERIFY(it.run("view.events") && it.run("tool.select"));
        it.keepPicture(prefix + "editor");
        QStringList cut = clipped(it.window());
        QVERIFY(it.run("overlay.note") && it.run("tool.move"));
        it.window().desk().layout().panels().setCurrentIndex(0);
        for (const auto& workspace : it.window().desk().workspaces()) {
            pose(it, workspace->id());
            it.keepPicture(prefix + workspace->id());
            QTabWidget& panels = it.window().desk().layout().panels();
            for (int tab = 0; tab < panels.count(); ++tab) {
                if (panels.isTabVisible(tab)) {
                    panels.setCurrentIndex(tab);
                    QTest::qWait(50);
                    cut += clipped(it.window());
                }
            }
            QCOMPARE(it.window().size(), small);
        }
        cut.removeDuplicates();
        QVERIFY2(cut.isEmpty(), qPrintable(cut.join(" | ")));
    }
};

TILTYARD_TEST(LooksJourneyTest)
#include "LooksJourneyTest.moc"
