#include "core/melee/SwingPath.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::melee;
using namespace tiltyard::test;

class AttackTimingTest : public QObject {
    Q_OBJECT

private slots:
    void eachPhaseHasItsOwnRate() {
        const Attack attack{
            .rate = 2, .windows = {{{0.4, 0.6}}}, .cancelFrom = 0.8, .windUpRate = 0.5, .strikeRate = 2};
        const AttackTiming timing(attack, 1, 0.5);
        COMPARE_NEAR(timing.windUp(), 0.8, 1e-12);
        COMPARE_NEAR(timing.active(), 0.1, 1e-12);
        COMPARE_NEAR(timing.recovery(), 0.4, 1e-12);
        COMPARE_NEAR(timing.cancelTime(), 1.1, 1e-12);
        COMPARE_NEAR(timing.clipTimeAt(0.85), 0.5, 1e-12);
        COMPARE_NEAR(timing.elapsedAt(0.2), 0.4, 1e-12);
        COMPARE_NEAR(AttackTiming(attack, 1, 0.5, MeleeRule::Classic).duration(), 1.0, 1e-12);
    }

    void trimsAndReverses() {
        const Attack attack{
            .windows = {{{0.1, 0.3}, {0.5, 0.6}, {0.95, 1}}}, .trimFrom = 0.2, .trimTo = 0.9, .reverse = true};
        const AttackTiming timing(attack, 1, 1);
        COMPARE_NEAR(timing.duration(), 0.7, 1e-12);
        COMPARE_NEAR(timing.clipTimeAt(0), 0.9, 1e-12);
        COMPARE_NEAR(timing.clipTimeAt(5), 0.2, 1e-12);
        QCOMPARE(timing.windows().size(), 2U);
        QCOMPARE(timing.windows()[0].index, 1U);
        COMPARE_NEAR(timing.windows()[0].opens, 0.3, 1e-12);
        COMPARE_NEAR(timing.windows()[1].opens, 0.6, 1e-12);
        COMPARE_NEAR(timing.windows()[1].closes, 0.7, 1e-12);
    }

    void aPathHasTheReachAndSpeedOfItsArc() {
        MeleeFixture fixture;
        fixture.attack().windows = {{{0.4, 0.6}}};
        const Rig rig(fixture.project.characters[0], fixture.models);
        const SwingPath path = swingPathOf(rig, fixture.attack(), fixture.sword(), {.stanceRate = 2});
        COMPARE_NEAR(path.reach, 1.52, 1e-9);
        COMPARE_NEAR(path.topSpeed, glm::radians(360.0) * 1.5, 1e-3);
        COMPARE_NEAR(path.samples.front().bones[1], Vec3(-1.5, 1.2, 0), 1e-9);
        for (const SwingSample& sample : path.samples) {
            QCOMPARE(sample.striking, std::abs(sample.clipTime - 0.5) < 0.1 + 1e-6);
        }
    }
};

TILTYARD_TEST(AttackTimingTest)
#include "AttackTimingTest.moc"
