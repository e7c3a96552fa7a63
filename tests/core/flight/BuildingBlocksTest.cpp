#include "core/flight/BuildingBlocks.h"

#include "core/flight/Handling.h"
#include "tests/core/flight/Course.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::flight;
using namespace tiltyard::test;

class BuildingBlocksTest : public QObject {
    Q_OBJECT

    /// In a room 10 m high, a body 2 m tall at `height` meets a bar across its way.
    static VerticalAvoidance avoidBar(double bottom, double top, double height,
                                      const std::optional<Bounds>& more = {}) {
        Course course;
        course.room(5, 10, -5, 8);
        course.box({-5, bottom, 2}, {5, top, 4});
        if (more) {
            course.box(more->low, more->high);
        }
        const solids::SolidSet solids(course.project, {});
        return scaleObstacle({&solids, nullptr, 0, 0.5, 2}, {0, height, 0}, {0, height, 3});
    }

    static Vec3 referenceSpeedLimit(Vec3 velocity, double limit, Vec3 extra, double braking, double shrink) {
        if (const double speed = glm::length(velocity); speed > limit) {
            velocity *= std::max(speed - braking, 0.0) / speed;
        }
        while (glm::length(velocity + extra) > limit && extra != Vec3(0)) {
            extra = glm::length(extra * shrink) < 1e-6 ? Vec3(0) : extra * shrink;
        }
        return velocity + extra;
    }

private slots:
    void speedLimitGivesTheFiguresOfTheRule() {
        COMPARE_NEAR(speedLimit({0, 0, 0}, 8, {1.25, 0, 0}, 1.25), {1.25, 0, 0}, 1e-6);
        COMPARE_NEAR(speedLimit({7.5, 0, 0}, 8, {1.25, 0, 0}, 1.25), {7.995847, 0, 0}, 1e-6);
        COMPARE_NEAR(speedLimit({7.95, 0, 0}, 8, {0, 1.25, 0}, 1.25), {7.95, 0.888192, 0}, 1e-6);
        COMPARE_NEAR(speedLimit({8.01, 0, 0}, 8, {1.25, 0, 0}, 1.25), {7.9975, 0, 0}, 1e-6);
        COMPARE_NEAR(speedLimit({20, 0, 0}, 8, {1.25, 0, 0}, 1.25), {18.75, 0, 0}, 1e-6);
        QCOMPARE(speedLimit({1, 0, 0}, 0.5, Vec3(0), 3), Vec3(0));
    }

    void speedLimitAgreesWithThePlainLoop() {
        Random random(3);
        const auto any = [&](double size) {
            return Vec3{random.between(-size, size), random.between(-size, size), random.between(-size, size)};
        };
        for (int i = 0; i < 5000; ++i) {
            const Vec3 velocity = any(7);
            const Vec3 extra = any(i % 3 ? 2 : 30);
            const double shrink = i % 2 ? 0.99 : 0.97;
            COMPARE_NEAR(speedLimit(velocity, 8, extra, 1.25, shrink),
                         referenceSpeedLimit(velocity, 8, extra, 1.25, shrink), 1e-9);
        }
    }

    void wrongDirectionBrakingGivesTheFiguresOfTheRule() {
        const std::array expected{0.0, 0.234315, 0.8, 1.365685, 1.6};
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const Vec3 direction = facing(45.0 * static_cast<double>(i)) * 7.0;
            COMPARE_NEAR(wrongDirectionBraking({0, 0, 3}, direction, 1), expected[i], 1e-6);
            COMPARE_NEAR(wrongDirectionBraking({0, 0, 3}, direction, 2), 2 * expected[i], 2e-6);
            QCOMPARE(wrongDirectionBraking({0, 0, 3}, direction, 0), 0);
        }
        QCOMPARE(wrongDirectionBraking(Vec3(0), {1, 0, 0}, 1), 0);
        QCOMPARE(wrongDirectionBraking({1, 0, 0}, Vec3(0), 1), 0);
        QCOMPARE(braked({1, 0, 0}, 2), Vec3(0));
    }

    void aCeilingCanBeIgnoredButNotAWallAFloorOrABody() {
        Course course;
        course.room(5, 4, -5, 5);
        const solids::SolidSet solids(course.project, {});
        const Crowd crowd({{"other", uprightCapsule({3, 2, 3}, 0.5, 2)}});
        const Airspace air{&solids, &crowd, 0, 0.5, 2};
        QVERIFY(!moveBlocked(air, {0, 2, 0}));
        QVERIFY(moveBlocked(air, {0, 3.2, 0}));
        QVERIFY(!moveBlocked(air, {0, 3.2, 0}, true));
        QVERIFY(moveBlocked(air, {4.55, 3.2, 0}, true));
        QVERIFY(moveBlocked(air, {0, 0.9, 0}, true));
        QVERIFY(moveBlocked(air, {3, 1.2, 3}, true));
    }

    void aMoverBlocksWhereItIsAtTheTime() {
        Course course;
        course.project.movers.add({.name = "lift", .keys = {{2, {0, 6, 0}}}});
        course.box({-1, -1, -1}, {1, 1, 1}).mover = "lift";
        const solids::SolidSet solids(course.project, {});
        QVERIFY(!moveBlocked({&solids, nullptr, 0}, {0, 6, 0}));
        QVERIFY(moveBlocked({&solids, nullptr, 2}, {0, 6, 0}));
    }

    void aLedgeOffersItsTopAndALintelItsBottom() {
        const VerticalAvoidance ledge = avoidBar(0, 6, 1.5);
        QCOMPARE(ledge.chosen, PassSide::Over);
        QVERIFY(!ledge.under);
        COMPARE_NEAR(*ledge.height(), 7, 0.01);
        const VerticalAvoidance lintel = avoidBar(3, 10, 8.5);
        QCOMPARE(lintel.chosen, PassSide::Under);
        QVERIFY(!lintel.over);
        COMPARE_NEAR(*lintel.height(), 2, 0.01);
    }

    void aSlabOffersTheNearerSide() {
        COMPARE_NEAR(*avoidBar(4, 6, 5.2).height(), 7, 0.01);
        COMPARE_NEAR(*avoidBar(4, 6, 4.8).height(), 3, 0.01);
        COMPARE_NEAR(*avoidBar(4, 6, 4.8).over, 7, 0.01);
    }

    void aSideWithNoRoomOrOutOfReachIsNotOffered() {
        COMPARE_NEAR(*avoidBar(4, 8.1, 7.9).height(), 3, 0.01);
        const Bounds canopy{{-5, 6.8, -2}, {5, 7, 1}};
        COMPARE_NEAR(*avoidBar(4, 6, 5.5, canopy).height(), 3, 0.01);
    }

    void nothingIsOfferedIfNeitherSideServesOrNothingBlocks() {
        QVERIFY(!avoidBar(1.9, 8.1, 5).height());
        QVERIFY(!avoidBar(0, 10, 5).height());
        QCOMPARE(avoidBar(0, 2, 5), VerticalAvoidance{});
    }

    void aWindowBarelyTallEnoughIsFound() {
        COMPARE_NEAR(*avoidBar(0, 5, 1.5, Bounds{{-5, 7.03, 2}, {5, 10, 4}}).height(), 6.01, 0.02);
    }

    void anotherFlyerOffersBothSides() {
        const solids::SolidSet none;
        const Crowd crowd({{"other", uprightCapsule({0, 4, 3}, 0.5, 2)}});
        const VerticalAvoidance avoidance = scaleObstacle({&none, &crowd, 0, 0.5, 2}, {0, 4.6, 0}, {0, 4.6, 3});
        QCOMPARE(avoidance.chosen, PassSide::Under);
        COMPARE_NEAR(*avoidance.under, 3, 0.01);
        COMPARE_NEAR(*avoidance.over, 7, 0.01);
    }

    void handlingFiguresFollowFromTheType() {
        const FlyerType type{
            .speedLimit = 10, .acceleration = 50, .deceleration = 30, .thinkInterval = 0.1, .turnRate = 90};
        COMPARE_NEAR(stoppingDistance(type, 10), (7 + 4 + 1) * 0.1, 1e-9);
        COMPARE_NEAR(turningRadius(type), 6.3662, 1e-4);
        COMPARE_NEAR(turningRadius({.speedLimit = 10, .acceleration = 5, .turnRate = 90}), 20, 1e-9);
    }

    void theDefaultsAreKaisInMetresAndSeconds() {
        const FlyerType kai = flyerPresets()[0].type;
        COMPARE_NEAR(kai.speedLimit, 8.0 * 35 / 32, 1e-9);
        COMPARE_NEAR(kai.acceleration * kai.thinkInterval, 1.25 * 35 / 32, 1e-3);
        COMPARE_NEAR(kai.turnRate * kai.thinkInterval, 10, 1e-9);
        COMPARE_NEAR(kai.arriveDistance, 44.0 / 32, 1e-9);
    }
};

TILTYARD_TEST(BuildingBlocksTest)
#include "BuildingBlocksTest.moc"
