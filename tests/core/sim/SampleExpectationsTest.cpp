#include "core/sim/Expectations.h"
#include "tests/support/Files.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

class SampleExpectationsTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleExpectsSomethingAndGetsIt() {
        const QFileInfoList samples = QDir(sourceFile("resources/samples")).entryInfoList({"*.tiltyard"});
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& sample : samples) {
            const auto read = codec::readProject(readFileBytes(sample.filePath()).toStdString());
            QVERIFY2(read, qPrintable(sample.fileName()));
            const ModelSet models = io::loadModels(read->project);
            std::size_t judged = 0;
            for (const Scenario& scenario : read->project.scenarios) {
                for (const ExpectationResult& result : evaluateExpectations(
                         scenario, simulate(WorldDef(read->project, models, scenario), {.reasons = false}))) {
                    QVERIFY2(result.passed, (scenario.name + ": " + toString(result.sentence)).c_str());
                    ++judged;
                }
            }
            QVERIFY2(judged > 0, qPrintable(sample.fileName()));
        }
    }
};

TILTYARD_TEST(SampleExpectationsTest)
#include "SampleExpectationsTest.moc"
