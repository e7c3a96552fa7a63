#include "core/io/Armoury.h"
#include "tests/core/flight/Course.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class MoveTowardsTest : public QObject {
    Q_OBJECT

private slots:
    void itGainsOneThrustAThinkUpToItsLimit() {
        for (const FlightRule rule : allValues<FlightRule>()) {
            Course course;
            course.flyer({0, 0, 0}, Vec3(0, 0, 200));
            const FlightResult result = course.fly(rule);
            COMPARE_NEAR(result.velocities[0], {0, 0, 15.95 * 3 / 35}, 1e-9);
            COMPARE_NEAR(result.velocities[12], {0, 0, 3 * 15.95 * 3 / 35}, 1e-9);
            QVERIFY(result.topSpeed() <= 8.75 && result.topSpeed() > 8.74);
            QCOMPARE(result.events.size(), 0U);
        }
    }

    void lookingAheadItSlowsToArriveAndHolds() {
        Course course;
        course.flyer({0, 0, 0}, Vec3(8, 3, 20));
        const FlightResult result = course.fly();
        QCOMPARE(result.events.size(), 1U);
        COMPARE_NEAR(glm::distance(*pointOf(*result.first(EventKind::Arrive)), Vec3(8, 3, 20)), 1.375, 1e-6);
        COMPARE_NEAR(result.centres.back(), {8, 3, 20}, 0.02);
        COMPARE_NEAR(result.velocities.back(), Vec3(0), 0.01);
    }

    void aClassicFlyerArrivesAtFullSpeedAndOnce() {
        Course course;
        course.flyer({0, 0, 0}, Vec3(0, 0, 20));
        const FlightResult result = course.fly(FlightRule::Classic);
        QCOMPARE(result.count(EventKind::Arrive), 1U);
        QVERIFY(result.velocities[static_cast<std::size_t>(result.first(EventKind::Arrive)->t * 60)].z > 8.7);
    }

    void anArrivalBetweenTwoTicksCounts() {
        Course course;
        course.project.settings.tickRate = 10;
        course.type().arriveDistance = 0.2;
        course.type().deceleration = 0;
        course.flyer({0, 0, 0}, Vec3(0, 0, 15)).velocity = {0, 0, 100};
        COMPARE_NEAR(course.fly().first(EventKind::Arrive)->t, 0.148, 1e-9);
    }

    void itDoesNotCircleAGoalBesideAboveOrBehindIt() {
        for (const double arrive : {1.375, 0.5, 0.1}) {
            for (const Vec3& goal :
                 {Vec3(2, 0, 0), Vec3(-2, 0, 0), Vec3(0, 2, 0), Vec3(0, 10, 0), Vec3(0, -6, 0), Vec3(0, 0, -2)}) {
                Course course;
                course.type().arriveDistance = arrive;
                course.flyer({0, 0, 0}, goal).velocity = {0, 0, 8.75};
                const FlightResult result = course.fly();
                QVERIFY2(result.events.size() == 1 && result.first(EventKind::Arrive),
                         qPrintable(toDisplayString(goal) + toDisplayString(arrive)));
                QVERIFY2(result.first(EventKind::Arrive)->t < 4.5,
                         qPrintable(toDisplayString(goal) + toDisplayString(result.events[0].t)));
                QVERIFY(result.topSpeed() <= 8.75);
            }
        }
    }

    void fromAnyHeadingItFliesInWithoutSwingingPastItsGoal() {
        for (int yaw = 0; yaw < 360; yaw += 30) {
            for (const double distance : {10.0, 17.0, 40.0}) {
                Course course;
                course.type().arriveDistance = 0.5;
                Actor& flyer = course.flyer({0, 0, 0}, Vec3(0, 4, distance));
                flyer.yaw = yaw;
                flyer.velocity = facing(yaw) * 8.0;
                const FlightResult result = course.fly();
                QVERIFY(result.first(EventKind::Arrive));
                for (const Vec3& centre : result.centres) {
                    QVERIFY2(centre.z < distance + 0.5, qPrintable(toDisplayString(yaw) + toDisplayString(centre)));
                }
            }
        }
    }

    void withoutWrongDirectionBrakingAClassicFlyerOrbitsAndSaysWhy() {
        Course course;
        course.type().wrongDirectionFactor = 0;
        course.type().arriveDistance = 0.3;
        course.flyer({0, 0, 0}, Vec3(4.5, 0, 0)).velocity = {0, 0, 8};
        course.scenario.actors.edit(0).yaw = 90;
        const FlightResult result = course.fly(FlightRule::Classic);
        const Event* orbit = result.first(EventKind::Orbit);
        QVERIFY(orbit && !result.first(EventKind::Arrive));
        QVERIFY(toString(orbit->reason.sentence).find("wrong-direction braking") != std::string::npos);
        QCOMPARE(orbit->reason.suggestion->field, Path("flyers") / 0 / "arriveDistance");
        course.type().arriveDistance = orbit->reason.suggestion->value;
        QVERIFY(course.fly(FlightRule::Classic).first(EventKind::Arrive));
    }

    void withTheDefaultsOnlyAClassicFlyerCirclesAGoalThatItOvershoots() {
        Course course;
        course.flyer({0, 0, 0}, Vec3(9, 4, -20));
        QVERIFY(course.fly(FlightRule::Classic).first(EventKind::Orbit));
        QCOMPARE(course.fly().events.size(), 1U);
    }

    void itTurnsBeforeItThrusts() {
        Course course;
        course.flyer({0, 0, 0}, Vec3(0, 0, -30));
        // Ten degrees a think: the ninth, at 24/35 s, leaves it side on.
        QCOMPARE(course.fly().centres[40], Vec3(0));
        QVERIFY(course.fly(FlightRule::Classic).centres[40].z > 0.3);
    }

    void itsThrustKeepsWithinThePitchLimitUnderClassicAndGoesStraightUpLookingAhead() {
        Course course;
        course.flyer({0, 0, 0}, Vec3(0, 50, 10));
        const Vec3 classic = course.fly(FlightRule::Classic).velocities[0];
        COMPARE_NEAR(glm::degrees(std::atan2(classic.y, classic.z)), 40, 1e-9);
        COMPARE_NEAR(glm::normalize(course.fly().velocities[0]), worldUp, 1e-9);
    }

    void theTickRateDoesNotChangeAFlight() {
        for (const FlightRule rule : allValues<FlightRule>()) {
            std::vector<double> times;
            for (const double rate : {10.0, 60.0, 240.0}) {
                Course course;
                course.project.settings.tickRate = rate;
                course.type().turnRate = 240;
                course.flyer({0, 0, 0}, Vec3(9, 4, -20));
                course.scenario.duration = 30;
                const FlightResult result = course.fly(rule, true);
                QVERIFY2(result.first(EventKind::Arrive), keyOf(rule).data());
                times.push_back(result.first(EventKind::Arrive)->t);
            }
            COMPARE_NEAR(times[0], times[1], 1e-6);
            COMPARE_NEAR(times[2], times[1], 1e-6);
        }
    }

    void waterSlowsItAndACurrentCarriesItOnlyLookingAhead() {
        Course course;
        course.project.volumes.add({.name = "sea", .shape = BoxShape{Vec3(900)}, .water = true});
        course.flyer({0, 0, 0}, Vec3(0, 0, 400));
        // Thrust and friction balance at acceleration / friction.
        COMPARE_NEAR(course.fly().velocities.back().z, 15.95 / 2.4, 0.8);
        COMPARE_NEAR(course.fly(FlightRule::Classic).velocities.back().z, 8.75, 0.01);
        course.project.volumes.edit(0).current = {2, 0, 0};
        course.scenario.actors.edit(0).script.clear();
        COMPARE_NEAR(course.fly().centres.back(), {20, 0, 0}, 1e-6);
        COMPARE_NEAR(course.fly(FlightRule::Classic).centres.back(), Vec3(0), 1e-9);
        course.scenario.actors.edit(0).script = {{.goal = Vec3(0, 0, 15)}};
        COMPARE_NEAR(course.fly().centres.back(), {0, 0, 15}, 0.3);
    }

    void itRecoversFromABlastWithoutCallingItselfStuck() {
        Course course;
        course.flyer({0, 0, 0}, Vec3(0, 0, 30));
        course.scenario.blasts.push_back({.at = 1.5, .position = {1, 0, 12}, .radius = 8, .speed = 60});
        course.scenario.duration = 20;
        const FlightResult result = course.fly();
        QVERIFY(result.topSpeed() > 20);
        QCOMPARE(result.count(EventKind::Arrive), 1U);
        QCOMPARE(result.count(EventKind::Stuck), 0U);
    }

    void aBlowKnocksItFromItsGoalAndItComesBack() {
        Course course;
        course.box({-30, -1, -30}, {30, 0, 30});
        const std::string sword = io::addArmouryWeapon(course.project, "sword");
        for (std::size_t i = 0; i < course.project.attacks.size(); ++i) {
            course.project.attacks.edit(i).knockback = 15;
        }
        course.flyer({0, 1.2, 1.4}, Vec3(0, 1.2, 1.4));
        course.scenario.actors.add({.name = "knight", .weapon = sword, .script = {{.at = 0.5, .attack = true}}});
        const FlightResult result = course.fly();
        QCOMPARE(result.count(EventKind::Hit, "knight"), 1U);
        QVERIFY(result.topSpeed() > 12);
        QCOMPARE(result.count(EventKind::Arrive), 2U);
        COMPARE_NEAR(result.centres.back(), {0, 1.2, 1.4}, 0.05);
    }

    void itPatrolsItsPointsInTurn() {
        const std::vector<Vec3> route{{10, 0, 0}, {10, 3, 10}, {0, 0, 10}};
        for (const FlightRule rule : allValues<FlightRule>()) {
            Course course;
            course.type().turnRate = 240;
            course.flyer({0, 0, 0}, {}).script = {{.patrol = route}};
            course.scenario.duration = 25;
            std::size_t arrivals = 0;
            for (const Event& event : course.fly(rule).events) {
                if (const auto* arrive = event.as<ArriveEvent>()) {
                    COMPARE_NEAR(arrive->point, route[arrivals++ % 3], 1.376);
                }
            }
            QVERIFY(arrivals >= 5);
        }
    }

    void itCatchesAMovingActor() {
        Course course;
        course.flyer({0, 0, 0}, std::string("ball"));
        course.scenario.actors.add({.name = "ball",
                                    .kind = ActorKind::Projectile,
                                    .position = {0, 0, 10},
                                    .velocity = {4, 0, 0},
                                    .radius = 0.1});
        const FlightResult result = course.fly(FlightRule::LookAhead, true);
        const Event* arrive = result.first(EventKind::Arrive);
        QVERIFY(arrive && result.events.size() == 1);
        COMPARE_NEAR(glm::distance(*pointOf(*arrive), Vec3(4 * arrive->t, 0.1, 10)), 1.375, 0.01);
    }

    void itFleesAndWandersWithinItsRoom() {
        for (const FlightRule rule : allValues<FlightRule>()) {
            Course course;
            course.room(20, 6, -20, 20);
            course.flyer({1, 3, 0}, {}).script = {{.flee = Vec3(0, 3, 0)}};
            QVERIFY(glm::length(course.fly(rule).centres.back()) > 18);

            course.scenario.actors.edit(0).script = {{.wander = true}};
            course.scenario.duration = 30;
            const FlightResult result = course.fly(rule);
            double travelled = 0;
            for (std::size_t i = 1; i < result.centres.size(); ++i) {
                travelled += glm::distance(result.centres[i - 1], result.centres[i]);
            }
            QVERIFY(travelled > 50);
            QCOMPARE(course.fly(rule).centres, result.centres);
            course.scenario.seed = 2;
            QVERIFY(course.fly(rule).centres != result.centres);
        }
    }
};

TILTYARD_TEST(MoveTowardsTest)
#include "MoveTowardsTest.moc"
