#include "core/sim/Expectations.h"
#include "tests/support/Files.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QTest>

#include <algorithm>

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

    void theMoveSetSamplesOpenOnAFightAndPassTheirScriptsAtAnyTickRate() {
        for (const char* name : {"stamina-duel", "directional-duel", "crowd-brawl"}) {
            const std::string text = readFileBytes(sourceFile("resources/samples/") + name + ".tiltyard").toStdString();
            const Project project = codec::readProject(text)->project;
            QVERIFY2(codec::writeProject(project) == text, name);
            const Items<Actor>& fighters = project.scenarios[0].actors;
            QVERIFY(std::ranges::count(fighters, true, &Actor::player) == 1 &&
                    std::ranges::count(fighters, Behaviour::Bot, &Actor::behaviour) > 0);
            const ModelSet models = io::loadModels(project);
            for (std::size_t i = 1; i < project.scenarios.size(); ++i) {
                const Scenario& scenario = project.scenarios[i];
                for (const double rate : {10, 240}) {
                    const WorldDef worldDef(atTickRate(project, rate), models, scenario);
                    for (const ExpectationResult& result :
                         evaluateExpectations(scenario, simulate(worldDef, {.reasons = false}))) {
                        QVERIFY2(result.passed, (scenario.name + ": " + toString(result.sentence)).c_str());
                    }
                }
            }
        }
    }
};

TILTYARD_TEST(SampleExpectationsTest)
#include "SampleExpectationsTest.moc"
