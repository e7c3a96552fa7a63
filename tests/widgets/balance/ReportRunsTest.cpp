#include "widgets/balance/ReportRuns.h"

#include "core/io/Armoury.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"

#include <QTest>

using namespace tiltyard;

class ReportRunsTest : public QObject {
    Q_OBJECT

    using State = ReportRuns::State;
    static constexpr int patience = 60000;

    static Project withSword() {
        Project project;
        addArmouryWeapon(project, "sword");
        project.stances = {{"light"}};
        return project;
    }

    static double firstDamage(const ReportRuns& runs) {
        return std::get<double>(runs.report(ReportKind::Frames)->tables[0].rows.at(0).cells.at(8).value);
    }

private slots:
    void onlyTheWantedReportRunsAndNeverInMidDrag() {
        Document document(withSword());
        document.settle();
        ReportRuns runs(document);
        runs.want(ReportKind::Frames);
        QTRY_COMPARE_WITH_TIMEOUT(runs.state(ReportKind::Frames), State::Fresh, patience);
        QCOMPARE(firstDamage(runs), 20.0);
        QVERIFY(!runs.report(ReportKind::Duels));

        Transaction drag = document.begin("Drag");
        drag.update([](Project& project) { project.weapons.edit(0).damage = 35; });
        QTest::qWait(400);
        QCOMPARE(runs.state(ReportKind::Frames), State::Stale);
        drag.commit();
        QTRY_COMPARE_WITH_TIMEOUT(runs.state(ReportKind::Frames), State::Fresh, patience);
        QCOMPARE(firstDamage(runs), 35.0);
    }

    void aRunThatAnEditOvertakesIsDropped() {
        Document document(withSword());
        document.settle();
        ReportRuns runs(document);
        std::vector<double> shown;
        connect(&runs, &ReportRuns::reportChanged, this, [&] {
            if (runs.report(ReportKind::Frames)->complete) {
                shown.push_back(firstDamage(runs));
            }
        });
        runs.want(ReportKind::Frames);
        document.edit("Sharpen", [](Project& project) { project.weapons.edit(0).damage = 50; });
        QTRY_COMPARE_WITH_TIMEOUT(runs.state(ReportKind::Frames), State::Fresh, patience);
        QCOMPARE(shown, std::vector{50.0});
    }

    void anotherProjectStartsAfreshAndAnUnsoundOneIsNotRun() {
        Document document(withSword());
        document.settle();
        ReportRuns runs(document);
        runs.setBaseline(Baseline{document.project(), document.models(), "then"});
        runs.want(ReportKind::Duels);
        Project unsound = withSword();
        unsound.settings.tickRate = 0;
        document.reset(unsound);
        QVERIFY(!runs.baseline());
        QTRY_COMPARE_WITH_TIMEOUT(runs.state(ReportKind::Duels), State::Unsound, patience);
        QVERIFY(!runs.report(ReportKind::Duels));
    }
};

TILTYARD_TEST(ReportRunsTest)
#include "ReportRunsTest.moc"
