#include "core/solids/SolidSet.h"
#include "tests/core/flight/Course.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::test;

class CoursesTest : public QObject {
    Q_OBJECT

    struct Tally {
        int arrived = 0;
        int reported = 0;
        int stuckOnTheWay = 0;
        std::vector<double> times;
    };

    static int courseCount() { return qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 1000 : 200; }

    /// Also checks that every flight keeps to its speed limit and out of the solids.
    static void flyCourses(FlightRule rule, Tally& tally) {
        for (int seed = 0; seed < courseCount(); ++seed) {
            const Course course = seededCourse(static_cast<std::uint64_t>(seed));
            const FlightResult result = course.fly(rule, true);
            const bool troubled = result.first(EventKind::Stuck) || result.first(EventKind::Orbit);
            if (const Event* arrive = result.first(EventKind::Arrive)) {
                ++tally.arrived;
                tally.stuckOnTheWay += troubled ? 1 : 0;
                tally.times.push_back(arrive->t);
            } else {
                tally.reported += troubled ? 1 : 0;
            }
            QVERIFY2(result.topSpeed() <= 8.75 + 1e-9, qPrintable(QString::number(seed)));
            const solids::SolidSet solids(course.project, {});
            for (std::size_t i = 0; i < result.centres.size(); i += 5) {
                QVERIFY2(!solids.penetration(uprightCapsule(result.centres[i] - worldUp * 0.875, 0.499, 1.749), 0),
                         qPrintable(QString::number(seed)));
            }
        }
        std::sort(tally.times.begin(), tally.times.end());
        qInfo("%s: %d of %d arrive, %d of them after a report of trouble, in a median %.1f s; %d of the rest report",
              keyOf(rule).data(), tally.arrived, courseCount(), tally.stuckOnTheWay,
              tally.times.empty() ? 0 : tally.times[tally.times.size() / 2], tally.reported);
    }

private slots:
    void nearlyAllArriveLookingAheadAndTheRestSaySo() {
        Tally tally;
        flyCourses(FlightRule::LookAhead, tally);
        QVERIFY(tally.arrived * 100 >= courseCount() * 98);
        QCOMPARE(tally.arrived + tally.reported, courseCount());
    }

    void classicFlyersThatDoNotArriveSaySo() {
        Tally tally;
        flyCourses(FlightRule::Classic, tally);
        QVERIFY(tally.arrived > 0);
        QCOMPARE(tally.arrived + tally.reported, courseCount());
    }

    void eachFlyerEscapesATrapOrReportsWhereItIsStuck_data() {
        QTest::addColumn<bool>("uShaped");
        QTest::newRow("corner") << false;
        QTest::newRow("U") << true;
    }

    void eachFlyerEscapesATrapOrReportsWhereItIsStuck() {
        QFETCH(bool, uShaped);
        int escaped = 0;
        for (int seed = 0; seed < 100; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Course course;
            course.room(25, 4, -25, 25);
            course.box({-4, 0, 0}, {4, 4, 0.5});
            course.box({3.5, 0, -7}, {4, 4, 0});
            if (uShaped) {
                course.box({-4, 0, -7}, {-3.5, 4, 0});
            }
            const Vec3 start{random.between(-2.9, 2.9), random.between(1, 3), random.between(-5, -0.6)};
            course.flyer(start, Vec3(uShaped ? 0 : 10, 2, 8)).yaw = random.between(-180, 180);
            course.scenario.seed = seed;
            course.scenario.duration = 30;
            const FlightResult result = course.fly(FlightRule::LookAhead, true);
            if (result.first(EventKind::Arrive)) {
                ++escaped;
                continue;
            }
            const Event* stuck = result.first(EventKind::Stuck);
            QVERIFY2(stuck, qPrintable(QString::number(seed)));
            QVERIFY(glm::distance(*pointOf(*stuck), result.centres[static_cast<std::size_t>(stuck->t * 60)]) < 0.2);
        }
        qInfo("%d of 100 escape", escaped);
        QVERIFY(escaped >= 90);
    }
};

TILTYARD_TEST(CoursesTest)
#include "CoursesTest.moc"
