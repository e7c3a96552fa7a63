#include "core/codec/Csv.h"
#include "core/codec/Json.h"
#include "tests/core/reports/ReportFixtures.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::reports;
using namespace tiltyard::test;

class ReportFormatsTest : public QObject {
    Q_OBJECT

    static Report framesOf(const Project& project) { return runReport(ReportKind::Frames, project, pivotModels()); }

private slots:
    void aComparisonMarksWhatChangedCameAndWent() {
        Project before = pivotProjectForReports();
        before.stances = {{"medium"}, {"same"}, {"gone"}};
        Project after = before;
        after.stances = {{"medium", 1, 2}, {"same"}, {"new"}};
        const Report report = comparedWith(framesOf(after), framesOf(before));
        std::vector<ReportRow::Change> changes;
        for (const ReportRow& row : report.tables[0].rows) {
            changes.push_back(row.change);
        }
        using enum ReportRow::Change;
        QVERIFY((changes == std::vector{Changed, None, Added, Removed}));
        QCOMPARE(cellIn(report, "frames", "sword / medium / sweep", "damage").baselineValue, 20.0);
        QVERIFY(!cellIn(report, "frames", "sword / medium / sweep", "reach").baselineValue);
        const QString text = QString::fromStdString(reportText(report));
        QVERIFY(text.contains("40.0 (was 20.0)"));
        QVERIFY(!text.section("Findings", 0, 0).contains("same"));
    }

    void namesAreEscapedInEveryFormat() {
        const std::string name = "=1+1,\"</td><script>alert(1)</script>";
        Project project = pivotProjectForReports();
        project.attacks.edit(0).name = project.tables.edit(0).attacks[0].attack = name;
        project.attacks.edit(0).hitStun = 1.1; // For a combo.
        project.stances.edit(0).name = project.scenarios.edit(0).name = name;
        for (const ReportKind kind : allValues<ReportKind>()) {
            const QString page =
                QString::fromStdString(reportHtml(runReport(kind, project, pivotModels(), {.duels = 2}), name));
            QCOMPARE(page.count("<script>"), 1);
            QVERIFY(page.contains("&lt;script&gt;alert"));
            QVERIFY(!page.contains("http") && !page.contains("src="));
        }
        const Report report = framesOf(project);
        const auto rows = codec::parseCsv(reportCsv(report.tables[0]), ',');
        QCOMPARE(rows->at(1).at(2), "'" + name);
        QCOMPARE(rows->at(0).at(7) + rows->at(1).at(7), "onBlock-0.25");
        const auto json = codec::parseJson(reportJson(report));
        const codec::Json& row = json->root.find("tables")->find("frames")->array()->at(0);
        QCOMPARE(*row.find("attack")->string(), name);
        QCOMPARE(row.find("reach")->number(), 1.52);
    }
};

TILTYARD_TEST(ReportFormatsTest)
#include "ReportFormatsTest.moc"
