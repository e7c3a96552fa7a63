#include "tests/journeys/monkey/Monkey.h"

#include "core/codec/ProjectJson.h"
#include "tests/journeys/Journey.h"
#include "tests/journeys/monkey/MonkeyFiles.h"
#include "tests/journeys/monkey/Usage.h"
#include "tests/support/Suites.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/ProjectFiles.h"
#include "widgets/shell/Samples.h"
#include "widgets/tools/Tool.h"
#include "widgets/viewport/Viewport.h"

#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::test;

/// `TILTYARD_TEST_SEED` picks another run, and `TILTYARD_TEST_TRACE` prints each action.
class MonkeyTest : public QObject {
    Q_OBJECT

    const bool full_ = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL");
    Usage usage_;
    int actions_ = 0;

    void trace(const QString& description) {
        ++actions_;
        if (qEnvironmentVariableIsSet("TILTYARD_TEST_TRACE")) {
            qInfo("%d %s", actions_, qPrintable(description));
        }
    }

    static void checkUndoLeadsBackTo(Journey& it, const std::string& start) {
        const std::string end = codec::writeProject(it.project());
        const Result<codec::ParsedProject> reread = codec::readProject(end);
        QVERIFY(reread && reread->project == it.project());
        const int steps = it.document().history().index();
        QVERIFY(steps > 0);
        for (int step = 0; step < steps; ++step) {
            it.document().undo();
        }
        QCOMPARE(codec::writeProject(it.project()), start);
        for (int step = 0; step < steps; ++step) {
            it.document().redo();
        }
        QCOMPARE(codec::writeProject(it.project()), end);
    }

private slots:
    void initTestCase() {
        qputenv("SDL_AUDIODRIVER", "dummy");
        usage_.expectToolsAndDialogs();
    }

    void randomActionsCrashNothingAndUndoLeadsBack_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("toolCommand");
        QTest::addColumn<QString>("toolEdit");
        for (int round = 0; round < (full_ ? 32 : 2); ++round) {
            const int seed = qEnvironmentVariableIntValue("TILTYARD_TEST_SEED") + round;
            QTest::addRow("%d", seed) << seed << QString() << QString();
        }
        for (int round = 0; round < (full_ ? 10 : 1); ++round) {
            const int seed = qEnvironmentVariableIntValue("TILTYARD_TEST_SEED") + round;
            QTest::addRow("shaping %d", seed) << seed << "attacks.shapeSwing"
                                              << "Correct swing";
            QTest::addRow("posing %d", seed) << seed << "attacks.pose.new"
                                             << "Move in pose";
        }
    }

    /// An odd seed starts on a sample, and an even one on a project that has something of every kind.
    void randomActionsCrashNothingAndUndoLeadsBack() {
        QFETCH(int, seed);
        QFETCH(QString, toolCommand);
        QFETCH(QString, toolEdit);
        Journey it;
        // Filling pixels in software would take most of the time.
        it.find("viewGrid")->setMaximumSize(300, 180);
        Monkey monkey(it, static_cast<std::uint64_t>(seed), writeFilesToImport(it), usage_);
        const QString everything = writeProjectOfEverything(it);
        const std::vector<shell::Sample> samples = shell::samples();
        const QString sample =
            toolCommand.isEmpty() ? samples[static_cast<std::size_t>(seed / 2) % samples.size()].id : "duel";
        QVERIFY(seed % 2 == 0 ? it.window().files().open(everything) : it.run("sample." + sample));
        const std::string start = codec::writeProject(it.project());

        bool reachedTool = toolCommand.isEmpty();
        const int actions = (toolCommand.isEmpty() ? 250 : 100) * (full_ ? 5 : 3) / 5;
        for (int action = 0; action < (reachedTool ? actions : 400); ++action) {
            const bool usesTool = !reachedTool || (!toolCommand.isEmpty() && action % 5 < 2);
            const QString description = usesTool ? monkey.useToolOf(toolCommand) : monkey.act();
            reachedTool = reachedTool || it.document().history().undoText() == toolEdit;
            trace(description);
            // Drawing a box takes a drag and then a click, and is one edit.
            QVERIFY2(!it.document().inTransaction() || it.editor().tool()->busy(),
                     qPrintable("An edit was left open by " + description));
        }
        QVERIFY(reachedTool);
        monkey.finish();
        it.editor().setTool(nullptr);
        it.viewport().setFocus();
        checkUndoLeadsBackTo(it, start);

        trace(monkey.act());
        trace(monkey.leaveProject());
        for (int action = 0; action < 5 && it.window().isVisible(); ++action) {
            trace(monkey.act());
        }
    }

    void cleanupTestCase() {
        qInfo("%d actions", actions_);
        for (const QString& line : usage_.report()) {
            qInfo("%s", qPrintable(line));
        }
        // Fewer actions, as of a single round, cannot reach everything.
        if (actions_ >= 10'000) {
            for (const Usable kind : {Usable::Workspace, Usable::Panel, Usable::Dialog, Usable::Tool}) {
                QCOMPARE(usage_.unused(kind), QStringList());
            }
        }
    }
};

TILTYARD_TEST(MonkeyTest)
#include "MonkeyTest.moc"
