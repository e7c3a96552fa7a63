#include "core/geometry/Primitives.h"
#include "core/geometry/Random.h"
#include "core/geometry/Slerp.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace tiltyard;

class DistanceTest : public QObject {
    Q_OBJECT

    /// Half the points lie on a coarse grid, where lines are parallel and corners coincide.
    Vec3 anyPoint(double size) {
        const Vec3 point{random_.between(-size, size), random_.between(-size, size), random_.between(-size, size)};
        return coarse_ ? glm::round(point) : point;
    }

    Segment anySegment() {
        coarse_ = random_.chance(0.5);
        return {anyPoint(2.5), anyPoint(2.5)};
    }

    /// The least of a convex function from 0 to 1, by plain search.
    static double minimumOf(const std::function<double(double)>& f) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < 45; ++i) {
            const double third = (high - low) / 3;
            f(low + third) < f(high - third) ? high -= third : low += third;
        }
        return f(low);
    }

    Random random_{1};
    bool coarse_ = false;

private slots:
    void segmentsAreAsNearAsASearchFinds() {
        for (int i = 0; i < 1000; ++i) {
            const Segment a = anySegment();
            const Segment b{anyPoint(2), anyPoint(2)};
            const double expected = minimumOf(
                [&](double s) { return minimumOf([&](double t) { return glm::distance(a.at(s), b.at(t)); }); });
            COMPARE_NEAR(closestPoints(a, b).distance(), expected, 1e-6);
        }
    }

    void aTriangleIsAsNearAsTheLinesAcrossIt() {
        for (int i = 0; i < 5000; ++i) {
            const Segment segment = anySegment();
            const Triangle triangle{anyPoint(2), anyPoint(2), anyPoint(2)};
            const double expected = minimumOf([&](double s) {
                return closestPoints(segment,
                                     {glm::mix(triangle.a, triangle.b, s), glm::mix(triangle.a, triangle.c, s)})
                    .distance();
            });
            const Separation separation = separationFrom(triangle, segment);
            COMPARE_NEAR(std::max(separation.distance, 0.0), expected, 1e-6);
            COMPARE_NEAR(glm::distance(separation.point, separation.onSegment), expected, 1e-6);
        }
    }

    void boxesAndCylindersAreAsNearAsASearchFindsAndPushOutAsTheySay() {
        const Vec3 half{1, 0.5, 1};
        for (int i = 0; i < 6000; ++i) {
            const Segment segment = anySegment();
            const bool round = i % 2;
            const auto separationOf = round ? separationFromCylinder : separationFromBox;
            const double expected = minimumOf([&](double s) {
                const Vec3 p = segment.at(s);
                return glm::length(
                    glm::max((round ? Vec3(std::hypot(p.x, p.z), std::abs(p.y), 0) : glm::abs(p)) - half, 0.0));
            });
            const Separation separation = separationOf(half, segment);
            COMPARE_NEAR(std::max(separation.distance, 0.0), expected, 1e-6);
            QVERIFY(separationOf(half, segment.moved(separation.normal * (0.01 - separation.distance))).distance >
                    0.0099);
        }
    }

    void aSweepStopsAtTheFirstTouch() {
        int impacts = 0;
        for (int i = 0; i < 3000; ++i) {
            const Capsule capsule{anySegment(), random_.between(0, 0.6)};
            const Triangle triangle{anyPoint(2), anyPoint(2), anyPoint(2)};
            const Vec3 move = anyPoint(4);
            const auto clearance = [&](double t) {
                return std::max(separationFrom(triangle, capsule.axis.moved(move * t)).distance, 0.0) - capsule.radius;
            };
            if (clearance(0) < 1e-4 || std::abs(minimumOf(clearance)) < 1e-4) {
                continue;
            }
            const auto impact = sweep(triangle, capsule, move);
            QCOMPARE(impact.has_value(), minimumOf(clearance) < 0);
            if (impact) {
                ++impacts;
                COMPARE_NEAR(clearance(impact->fraction), 0, 1e-6);
                QVERIFY(clearance(impact->fraction - 1e-3) > clearance(impact->fraction));
            }
        }
        QVERIFY(impacts > 200);
    }

    void aCapsuleInTouchIsStoppedOnlyGoingIn() {
        const Triangle ground{{-9, 0, -9}, {0, 0, 9}, {9, 0, -9}};
        const Capsule body = uprightCapsule({0, -0.01, 0}, 0.3, 1.8);
        QVERIFY(!sweep(ground, body, {1, 0, 0}));
        QVERIFY(!sweep(ground, body, {0, 1, 0}));
        QCOMPARE(sweep(ground, body, {1, -0.1, 0})->fraction, 0);
    }

    void aRotationTurnsEvenlyAboutOneAxis() {
        for (int i = 0; i < 2000; ++i) {
            const Quat start = rotationFromDegrees(anyPoint(180));
            const Vec3 axis = normalisedOr(anyPoint(1), worldUp);
            const double angle = random_.between(-3.14, 3.14) * (i % 2 ? 1 : 0.02);
            const double fraction = random_.unit();
            const Quat end = start * glm::angleAxis(angle, axis) * (i % 3 ? 1.0 : -1.0);
            COMPARE_NEAR(glm::length(slerp(start, end, fraction) - start * glm::angleAxis(angle * fraction, axis)), 0,
                         1e-13);
        }
    }

    void aConcavePolygonIsCoveredExactly() {
        const std::vector<Vec3> shape{{0, 0, 0}, {3, 0, 0}, {3, 3, 0}, {2, 3, 0}, {2, 1, 0},
                                      {1, 1, 0}, {1, 3, 0}, {0, 3, 0}, {0, 1, 0}};
        std::vector<std::uint32_t> ring{0, 1, 2, 3, 4, 5, 6, 7, 8};
        for (std::size_t start = 0; start < ring.size(); ++start) {
            std::rotate(ring.begin(), ring.begin() + 1, ring.end());
            double area = 0;
            for (const TriangleIndices& indices : triangulate(shape, ring)) {
                area += Triangle{shape[indices[0]], shape[indices[1]], shape[indices[2]]}.area();
            }
            COMPARE_NEAR(area, 7, 1e-12);
        }
    }
};

TILTYARD_TEST(DistanceTest)
#include "DistanceTest.moc"
