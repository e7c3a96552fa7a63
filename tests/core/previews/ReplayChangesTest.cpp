#include "core/previews/ReplayChanges.h"

#include "core/authoring/playtest/PlaytestSetup.h"
#include "core/sim/Expectations.h"
#include "core/sim/Recording.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::previews;
using namespace tiltyard::test;

namespace {

QStringList changesFrom(const std::vector<Event>& before, const std::vector<Event>& after) {
    QStringList sentences;
    for (const ReplayChange& change : diffReplays(before, after)) {
        sentences << QString::fromStdString(toString(change.sentence));
    }
    return sentences;
}

} // namespace

class ReplayChangesTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfChangeIsReportedOnce() {
        const std::vector<Event> before{
            {1, "red", HitEvent{"blue", 20}},    {1.4, "red", SwingEndEvent{1, SwingOutcome::Hit}},
            {2.31, "red", HitEvent{"blue", 20}}, {2.7, "red", SwingEndEvent{1, SwingOutcome::Hit}},
            {3, "red", FootstepEvent{false}},    {3.3, "red", FootstepEvent{false}},
            {5, "red", HitEvent{"blue", 20}},    {6, "rock", SplashEvent{SplashPhase::Entry, 0.5, "lake"}},
            {7, "bat", ArriveEvent{}},           {8, "red", SwingEvent{"chop"}}};
        const std::vector<Event> after{
            {1, "red", HitEvent{"blue", 32}},  {1.4, "red", SwingEndEvent{1, SwingOutcome::Hit}},
            {2.29, "red", BlockEvent{"blue"}}, {2.29, "red", SwingEndEvent{0, SwingOutcome::Blocked}},
            {3, "red", FootstepEvent{true}},   {3.4, "red", FootstepEvent{false}},
            {5.5, "red", SwingEndEvent{}},     {8.005, "red", SwingEvent{"chop"}},
            {9, "bat", ArriveEvent{}},         {9.5, "blue", PainEvent{"lava", 40}}};
        QCOMPARE(changesFrom(before, before), QStringList());
        QCOMPARE(changesFrom(before, after),
                 QStringList({"The hit on blue at 1 s now does 32 damage, not 20.",
                              "The hit on blue at 2.31 s is now a block by blue.",
                              "The dry step (Default) at 3 s is now a wet step.",
                              "The hit on blue at 5 s is now a miss.", "The splash into lake at 6 s no longer happens.",
                              "The goal reached at 7 s now comes 2000 ms later.",
                              "There is a new pulse of lava at 9.5 s."}));
    }

    void opponentsFaceThePlayerFromDistinctPositions() {
        Project project;
        for (int i = 0; i < 9; ++i) {
            QCOMPARE(authoring::addOpponent(project, 0, authoring::OpponentKind::HoldsGuard), i + 1U);
        }
        const Scenario& scenario = project.scenarios[0];
        QCOMPARE(authoring::playerOf(scenario), &scenario.actors[0]);
        for (std::size_t i = 1; i < scenario.actors.size(); ++i) {
            const Actor& opponent = scenario.actors[i];
            QVERIFY(project.weapons.find(opponent.weapon));
            COMPARE_NEAR(facing(opponent.yaw), glm::normalize(-opponent.position), 1e-3);
            for (std::size_t other = 0; other < i; ++other) {
                QVERIFY(glm::distance(opponent.position, scenario.actors[other].position) > 0.7);
            }
        }
    }

    void aSavedRecordingMeetsItsOwnExpectations() {
        Project project = sceneWith(wideFloor, "", "", 3);
        authoring::addOpponent(project, 0, authoring::OpponentKind::Idle);
        project.scenarios.edit(0).actors.edit(1).weapon.clear();
        sim::Recording recording(firstWorldDefOf(project));
        for (int i = 0; i < 120; ++i) {
            recording.advance(i == 7 ? std::vector<sim::LiveInput>{{"player", {.attack = true}, true}}
                                     : std::vector<sim::LiveInput>{});
        }
        project.scenarios.edit(0) = authoring::scenarioFrom(recording);
        QCOMPARE(toString(sim::describe(project.scenarios[0].expect.at(0))),
                 "exactly 1 hit (actor player, target opponent)");
        QVERIFY(sim::evaluateExpectations(project.scenarios[0], ScenarioRun(project).events).at(0).passed);
    }
};

TILTYARD_TEST(ReplayChangesTest)
#include "ReplayChangesTest.moc"
