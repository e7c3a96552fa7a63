#include "widgets/balance/ReportRunner.h"

#include "core/io/Armoury.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::balance;

class ReportRunnerTest : public QObject {
    Q_OBJECT

    using State = ReportRunner::State;
    static constexpr int timeoutMs = 60000;

    static Project withSword() {
        Project project;
        io::addArmouryWeapon(project, "sword");
        project.stances = {{"light"}};
        return project;
    }

    static double firstDamage(const ReportRunner& runner) {
        return std::get<double>(runner.report(reports::ReportKind::Frames)->tables[0].rows.at(0).cells.at(8).value);
    }

private slots:
    void onlyTheWantedReportRunsAndNeverInMidDrag() {
        document::Document document(withSword());
        document.waitForValidation();
        ReportRunner runner(document);
        runner.setActiveKind(reports::ReportKind::Frames);
        QTRY_COMPARE_WITH_TIMEOUT(runner.state(reports::ReportKind::Frames), State::UpToDate, timeoutMs);
        QCOMPARE(firstDamage(runner), 20.0);
        QVERIFY(!runner.report(reports::ReportKind::Duels));

        document::Transaction drag = document.beginTransaction("Drag");
        drag.update([](Project& project) { project.weapons.edit(0).damage = 35; });
        QTest::qWait(400);
        QCOMPARE(runner.state(reports::ReportKind::Frames), State::Stale);
        drag.commit();
        QTRY_COMPARE_WITH_TIMEOUT(runner.state(reports::ReportKind::Frames), State::UpToDate, timeoutMs);
        QCOMPARE(firstDamage(runner), 35.0);
    }

    void aRunThatAnEditOvertakesIsDropped() {
        document::Document document(withSword());
        document.waitForValidation();
        ReportRunner runner(document);
        std::vector<double> shown;
        connect(&runner, &ReportRunner::reportChanged, this, [&] {
            if (runner.report(reports::ReportKind::Frames)->complete) {
                shown.push_back(firstDamage(runner));
            }
        });
        runner.setActiveKind(reports::ReportKind::Frames);
        document.edit("Sharpen", [](Project& project) { project.weapons.edit(0).damage = 50; });
        QTRY_COMPARE_WITH_TIMEOUT(runner.state(reports::ReportKind::Frames), State::UpToDate, timeoutMs);
        QCOMPARE(shown, std::vector{50.0});
    }

    void anotherProjectResetsAndAnInvalidOneIsNotRun() {
        document::Document document(withSword());
        document.waitForValidation();
        ReportRunner runner(document);
        runner.setBaseline(Baseline{document.project(), document.models(), "then"});
        runner.setActiveKind(reports::ReportKind::Duels);
        Project invalid = withSword();
        invalid.settings.tickRate = 0;
        document.reset(invalid);
        QVERIFY(!runner.baseline());
        QTRY_COMPARE_WITH_TIMEOUT(runner.state(reports::ReportKind::Duels), State::Invalid, timeoutMs);
        QVERIFY(!runner.report(reports::ReportKind::Duels));
    }
};

TILTYARD_TEST(ReportRunnerTest)
#include "ReportRunnerTest.moc"
