#include "widgets/document/BackgroundTask.h"

#include "core/tasks/SlowTask.h"
#include "tests/support/HeldBaker.h"
#include "tests/support/Suites.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"

#include <QTest>
#include <QThread>

using namespace tiltyard;
using namespace tiltyard::document;

class BackgroundTaskTest : public QObject {
    Q_OBJECT

    /// It gets a quarter of the way, and stays there until it is cancelled.
    static std::function<void()> endlessWork() {
        tasks::SlowTask task(4);
        task.step();
        task.step();
        while (!tasks::isCancelled()) {
            QThread::msleep(1);
        }
        return [] { QFAIL("The result of cancelled work was used."); };
    }

    static const std::vector<BackgroundTask*>& listed() { return TaskList::instance().tasks(); }

private slots:
    void anInnerTaskDividesTheStepThatItIsIn() {
        std::vector<double> reported;
        QVERIFY(tasks::runMonitored({.progress = [&](double fraction) { reported.push_back(fraction); }}, [] {
            tasks::SlowTask outer(4);
            outer.step();
            outer.step(2);
            {
                tasks::SlowTask inner(2);
                inner.step();
                inner.step();
            }
            outer.step();
        }));
        QVERIFY(reported == std::vector<double>({0, 0.25, 0.25, 0.5, 0.75}));
    }

    void slowWorkIsListedWithItsProgressUntilTheUserCancelsIt() {
        QString log;
        BackgroundTask task("Working", [&] { log += "ended"; });
        task.cancelledByUser = [&] { log += "cancelled "; };
        task.start(endlessWork);
        QVERIFY(listed().empty());
        QTRY_VERIFY(listed() == std::vector{&task} && task.progress() == 0.25);
        TaskList::instance().cancelAll();
        QVERIFY(listed().empty());
        QTRY_COMPARE(log, "cancelled ended");
    }

    void outdatedWorkStopsUnlessItIsQuick() {
        BackgroundTask task({}, {});
        task.start(endlessWork);
        task.outdate();
        QTRY_VERIFY(!task.running());
        bool used = false;
        task.start([&] { return [&] { used = true; }; });
        task.outdate();
        QVERIFY(task.wait() && used);
    }

    void workStopsWithItsOwner() {
        BackgroundTask({}, {}).start(endlessWork);
        QVERIFY(backgroundThreads().waitForDone(10'000));
    }

    void checksStopInABakeWhenTheyAreCancelledOrOutdated() {
        const test::HeldBaker held;
        Document document(test::walkRoundAWall(4.1));
        QTRY_VERIFY_WITH_TIMEOUT(listed().size() == 1 && listed()[0]->progress() > 0, 30'000);
        QCOMPARE(listed()[0]->title(), "Checking the project");
        TaskList::instance().cancelAll();
        QVERIFY(document.checking() && document.checksCancelled());
        QVERIFY(backgroundThreads().waitForDone(10'000));

        document.edit("Note", [](Project& project) { project.note = "a"; });
        QVERIFY(!document.checksCancelled());
        QTRY_COMPARE_WITH_TIMEOUT(listed().size(), 1U, 30'000);
        document.edit("Stay", [](Project& project) { project.scenarios.edit(0).actors.edit(0).script.clear(); });
        QTRY_VERIFY_WITH_TIMEOUT(!document.checking(), 30'000);
    }
};

TILTYARD_TEST(BackgroundTaskTest)
#include "BackgroundTaskTest.moc"
