#include "core/flight/Handling.h"
#include "core/geometry/Primitives.h"
#include "core/solids/SolidSet.h"
#include "tests/core/flight/Course.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::flight;
using namespace tiltyard::test;

class ObstaclesTest : public QObject {
    Q_OBJECT

    static Course barAcross(double bottom, double top, double height) {
        Course course;
        course.room(6, 10, -3, 28);
        course.box({-6, bottom, 12}, {6, top, 13}).name = "bar";
        course.flyer({0, height, 0}, Vec3(0, height, 24));
        course.scenario.duration = 30;
        return course;
    }

    /// A classic flyer may get past an obstacle and then circle its goal.
    static bool getsBeyond(const FlightResult& result, double z) {
        return std::any_of(result.centres.begin(), result.centres.end(), [z](const Vec3& at) { return at.z > z; });
    }

    static void turnIntoMesh(Solid& solid) {
        const TriangleMesh box = boxMesh(std::get<BoxShape>(solid.shape).size / 2.0);
        MeshShape mesh{box.vertices};
        for (const TriangleIndices& corners : box.triangles) {
            mesh.faces.emplace_back(corners.begin(), corners.end());
        }
        solid.shape = mesh;
    }

private slots:
    void itPassesOnTheSideThatTheObstacleOffers_data() {
        QTest::addColumn<double>("bottom");
        QTest::addColumn<double>("top");
        QTest::addColumn<double>("height");
        QTest::addColumn<bool>("over");
        QTest::newRow("ledge") << 0.0 << 5.0 << 2.0 << true;
        QTest::newRow("lintel") << 3.0 << 10.0 << 7.0 << false;
        QTest::newRow("slab, top nearer") << 4.0 << 6.0 << 5.5 << true;
        QTest::newRow("slab, bottom nearer") << 4.0 << 6.0 << 4.5 << false;
        QTest::newRow("slab, no room on top") << 4.0 << 8.5 << 8.0 << false;
    }

    void itPassesOnTheSideThatTheObstacleOffers() {
        QFETCH(double, bottom);
        QFETCH(double, top);
        QFETCH(double, height);
        QFETCH(bool, over);
        for (const FlightRule rule : allValues<FlightRule>()) {
            for (const bool mesh : {false, true}) {
                Course course = barAcross(bottom, top, height);
                if (mesh) {
                    turnIntoMesh(course.project.solids.edit(6));
                }
                const FlightResult result = course.fly(rule, true);
                QVERIFY2(getsBeyond(result, 20), keyOf(rule).data());
                const Event* scale = result.first(EventKind::Scale);
                // Where both sides are open, a route that is nearly straight is kept on either.
                if (rule == FlightRule::Planned && bottom > 0 && top < 8) {
                    QVERIFY(scale && result.first(EventKind::Arrive));
                    continue;
                }
                QCOMPARE(scale->as<ScaleEvent>()->side, over ? PassSide::Over : PassSide::Under);
                QVERIFY(
                    toString(scale->reason.sentence).starts_with(over ? "bat goes over bar" : "bat goes under bar"));
                if (rule == FlightRule::LookAhead) {
                    QCOMPARE(result.events.size(), 2U);
                    QVERIFY(result.first(EventKind::Arrive));
                    QVERIFY(pointOf(*scale)->z < 9.5);
                } else if (rule == FlightRule::Planned) {
                    QVERIFY(result.first(EventKind::Arrive) && !result.first(EventKind::Stuck));
                } else {
                    COMPARE_NEAR(pointOf(*scale)->z, 11.5, 0.05);
                }
            }
        }
    }

    void aClassicFlyerBumpsAndLosesItsSpeedWhereTheOtherKeepsMoving() {
        const auto slowestBeforeTheBar = [](FlightRule rule) {
            const FlightResult result = barAcross(0, 3, 2).fly(rule, true);
            double slowest = 100;
            for (std::size_t i = 0; i < result.centres.size(); ++i) {
                slowest = result.centres[i].z > 5 && result.centres[i].z < 13
                              ? std::min(slowest, result.velocities[i].z)
                              : slowest;
            }
            return slowest;
        };
        QCOMPARE(slowestBeforeTheBar(FlightRule::Classic), 0);
        QVERIFY(slowestBeforeTheBar(FlightRule::LookAhead) > 1);
    }

    void itGoesRoundWhatItCannotScale() {
        for (const FlightRule rule : allValues<FlightRule>()) {
            Course course;
            course.room(30, 4, -10, 30);
            course.box({-3, 0, 10}, {3, 4, 11});
            course.flyer({0, 2, 0}, Vec3(0, 2, 20));
            course.scenario.duration = 30;
            const FlightResult result = course.fly(rule, true);
            QVERIFY(getsBeyond(result, 17) && !result.first(EventKind::Scale));
            QVERIFY(rule == FlightRule::Classic || result.first(EventKind::Arrive));
            // A route heads for the corner itself, and the other rules try headings in steps.
            const double turn = result.first(EventKind::Detour)->as<DetourEvent>()->turn;
            QVERIFY(rule == FlightRule::Planned ? std::abs(std::abs(turn) - 20) < 5 : std::remainder(turn, 24) == 0);
        }
    }

    void itGoesRoundAMastAndOverAWideWallOfTheSameHeight() {
        for (const FlyerPreset& preset : flyerPresets()) {
            for (const double height : {14.0, 40.0}) {
                for (const double halfWidth : {0.2, 2.0, 200.0}) {
                    Course course;
                    course.type() = withPreset(course.type(), preset);
                    course.box({-200, -1, -200}, {200, 0, 200});
                    course.box({-halfWidth, 0, 10}, {halfWidth, height, 10.4});
                    course.flyer({0, 2, 0}, Vec3(0, 2, 20));
                    course.scenario.duration = 40;
                    const FlightResult result = course.fly(FlightRule::LookAhead, true);
                    const QString name =
                        QStringLiteral("%1, %2 by %3").arg(preset.label.source).arg(2 * halfWidth).arg(height);
                    QVERIFY2(result.first(EventKind::Arrive) && !result.first(EventKind::Stuck), qPrintable(name));
                    QVERIFY2((std::ranges::max(result.centres, {}, [](const Vec3& at) { return at.y; }).y > 4) ==
                                 (halfWidth > 2),
                             qPrintable(name));
                }
            }
        }
    }

    void everyPresetArrivesAtAFighter() {
        for (const FlyerPreset& preset : flyerPresets()) {
            for (const Vec3& start : {Vec3(0, 1.2, -10), Vec3(6, 7, 6), Vec3(0, 9, 0)}) {
                Course course;
                course.type() = withPreset(course.type(), preset);
                course.box({-30, -1, -30}, {30, 0, 30});
                course.flyer(start, std::string("red"));
                course.scenario.actors.add({.name = "red"});
                const FlightResult result = course.fly();
                QVERIFY2(result.first(EventKind::Arrive) && !result.first(EventKind::Stuck),
                         qPrintable(preset.label.source + toDisplayString(start)));
            }
        }
    }

    void everyPresetFindsTheEdgeOfASlabToAGoalBeneathIt() {
        for (const FlyerPreset& preset : flyerPresets()) {
            Course course;
            course.type() = withPreset(course.type(), preset);
            course.room(15, 12, -15, 15);
            course.box({-5, 5, -5}, {5, 6, 5});
            course.flyer({1, 9, -2}, Vec3(0, 2, 0));
            course.scenario.duration = 20;
            const FlightResult result = course.fly();
            QVERIFY2(result.first(EventKind::Arrive) && !result.first(EventKind::Stuck), preset.label.source);
        }
    }

    void nothingPassesAThinWallAtAHundredMetresASecond() {
        for (const FlightRule rule : allValues<FlightRule>()) {
            for (const double rate : {10.0, 60.0, 240.0}) {
                for (const bool mesh : {false, true}) {
                    Course course;
                    course.project.settings.tickRate = rate;
                    course.room(4, 5, -3, 30);
                    Solid& wall = course.box({-4, 0, 10}, {4, 5, 10.01});
                    if (mesh) {
                        turnIntoMesh(wall);
                    }
                    course.flyer({0, 2, 0}, Vec3(0, 2, 20)).velocity = {10, 5, 100};
                    const FlightResult result = course.fly(rule);
                    QVERIFY(std::all_of(result.centres.begin(), result.centres.end(),
                                        [](const Vec3& at) { return at.z <= 9.5; }));
                    QVERIFY(result.first(EventKind::Stuck));
                }
            }
        }
    }

    void aThinMoverAtAHundredMetresASecondPushesItAlong() {
        Course course;
        course.project.settings.tickRate = 10;
        course.project.movers.add({.name = "ram", .keys = {{0.2, {0, 0, 20}}}, .repeat = Repeat::Once});
        course.box({-9, -9, -5}, {9, 9, -4.99}).mover = "ram";
        course.flyer({0, 0, 0}, {});
        COMPARE_NEAR(course.fly().centres.back(), {0, 0, 15.51}, 0.01);
    }

    void knockedIntoALowCeilingItLeavesWithinASecondAndArrives() {
        Course course;
        course.room(20, 3.5, -20, 20);
        course.flyer({0, 2, 0}, Vec3(0, 1, 10)).script.push_back({.at = 0.3, .impulse = Vec3(0, 30, 0)});
        const FlightResult result = course.fly();
        const auto touches = [](const Vec3& centre) { return centre.y > 3.5 - 0.875 - 0.05; };
        const auto first = std::find_if(result.centres.begin(), result.centres.end(), touches);
        QVERIFY(first != result.centres.end());
        QVERIFY(std::none_of(first + 60, result.centres.end(), touches));
        QCOMPARE(result.events.size(), 1U);
        QVERIFY(result.first(EventKind::Arrive));
    }

    void aGoalOnTheFloorIsReachedWithNoClimb() {
        Course course;
        course.room(20, 10, -20, 20);
        course.flyer({0, 5, -10}, Vec3(0, 0, 10));
        const FlightResult result = course.fly();
        QCOMPARE(result.events.size(), 1U);
        QVERIFY(result.first(EventKind::Arrive));
    }

    void shutInItReportsStuckAfterThreeSecondsAndNamesTheWall() {
        Course course;
        course.room(0.6, 2, -0.6, 0.6);
        course.flyer({0, 1, 0.09}, Vec3(0, 1, 10));
        const FlightResult result = course.fly();
        QCOMPARE(result.count(EventKind::Stuck), 1U);
        COMPARE_NEAR(result.first(EventKind::Stuck)->t, 3, 0.01);
        QVERIFY(toString(result.first(EventKind::Stuck)->reason.sentence).find("box5") != std::string::npos);
    }

    void twoFlyersPassEachOtherHeadOnWhateverTheirOrder() {
        for (const double height : {5.0, 0.9}) {
            Course course;
            course.room(0.7, 10, -12, 12);
            course.flyer({0, height, -10}, Vec3(0, height, 10));
            course.flyer({0, height, 10}, Vec3(0, height, -10), "owl").yaw = 180;
            const FlightResult result = course.fly();
            QVERIFY(result.first(EventKind::Arrive) && result.first(EventKind::Arrive, "owl"));
            QVERIFY(!result.first(EventKind::Stuck) && !result.first(EventKind::Stuck, "owl"));
            course.scenario.actors = {course.scenario.actors[1], course.scenario.actors[0]};
            QVERIFY(course.fly().events == result.events);
        }
    }

    void itGetsPastAMoverThatCrossesItsWay() {
        for (const double seconds : {0.7, 1.5, 2.2, 4.0}) {
            Course course = barAcross(0, 3, 2);
            course.project.movers.add({.name = "hoist", .keys = {{seconds, {0, 7, 0}}}});
            course.project.solids.edit(6).mover = "hoist";
            QVERIFY(course.fly(FlightRule::LookAhead, true).first(EventKind::Arrive));
        }
    }

    /// Under `planned` it does not wait for 3 s, which `PlannedFlightTest` covers.
    void aGoalInsideASolidIsGivenUpAsStuck() {
        for (const FlightRule rule : {FlightRule::LookAhead, FlightRule::Classic}) {
            Course course;
            course.box({-30, -1, -30}, {30, 0, 30});
            course.box({-3, 0, 7}, {3, 6, 13});
            course.flyer({0, 2, 0}, Vec3(0, 3, 10));
            const FlightResult result = course.fly(rule);
            QVERIFY(result.first(EventKind::Stuck) && !result.first(EventKind::Arrive));
            double nearest = 100;
            double since = 0;
            for (std::size_t tick = 0; static_cast<double>(tick) < result.first(EventKind::Stuck)->t * 60; ++tick) {
                if (const double distance = glm::distance(result.centres[tick], Vec3(0, 3, 10));
                    distance < nearest - 0.05) {
                    nearest = distance;
                    since = static_cast<double>(tick) / 60;
                }
            }
            COMPARE_NEAR(result.first(EventKind::Stuck)->t - since, 3, 0.2);
        }
    }

    void noSettingsBreakItsNumbersItsLimitOrAWall() {
        Random random(8);
        const auto oneOf = [&](std::initializer_list<double> values) {
            return values.begin()[random.below(values.size())];
        };
        for (std::uint64_t seed = 0; seed < 315; ++seed) {
            Course course = seededCourse(seed);
            course.type() = {"type",
                             oneOf({1e-4, 0.2, 0.5}),
                             oneOf({1e-4, 1, 1.75}),
                             oneOf({0, 0.01, 9, 1e4}),
                             oneOf({0, 1, 16, 1e5}),
                             oneOf({0, 1, 16, 1e5}),
                             oneOf({0, 1, 1000}),
                             oneOf({0, 1, 1e3}),
                             oneOf({0.01, 0.1, 60}),
                             oneOf({0, 100, 1e5}),
                             oneOf({0, 40, 90}),
                             oneOf({0, 1, 1000}),
                             oneOf({0.01, 0.9999})};
            course.scenario.duration = 2;
            ScriptStep& order = course.scenario.actors.edit(0).script[0];
            order = seed % 5 == 0 ? ScriptStep{.wander = true} : seed % 7 == 0 ? ScriptStep{.flee = "bat"} : order;
            const FlightResult result = course.fly(seed >= 300 ? FlightRule::Planned
                                                   : seed % 3  ? FlightRule::LookAhead
                                                               : FlightRule::Classic);
            const Bounds hall = solids::SolidSet(course.project, {}).bounds().grown(-1);
            QVERIFY2(result.topSpeed() <= course.type().speedLimit * (1 + 1e-12), qPrintable(QString::number(seed)));
            QVERIFY2(std::all_of(result.centres.begin(), result.centres.end(),
                                 [&](const Vec3& at) { return hall.contains(at); }),
                     qPrintable(QString::number(seed)));
        }
    }

    void flyersOnOneSpotPart() {
        Course course;
        course.flyer({0, 0, 0}, {});
        course.flyer({0, 0, 0}, {}, "owl");
        COMPARE_NEAR(glm::length(course.fly().centres.back()), 0.5, 0.01);
    }
};

TILTYARD_TEST(ObstaclesTest)
#include "ObstaclesTest.moc"
