#include "core/geometry/TriangleTree.h"

#include "core/geometry/BoundsTreeTraversal.h"
#include "core/geometry/Primitives.h"
#include "core/geometry/Random.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <set>

using namespace tiltyard;

class TriangleTreeTest : public QObject {
    Q_OBJECT

    Vec3 scatter(double size) {
        return {random_.between(-size, size), random_.between(-size, size), random_.between(-size, size)};
    }

    Random random_{2};

private slots:
    /// Far from the origin, and with one stray triangle, floats are at their coarsest. The loose triangles do not
    /// all fit in the patches, and those of the ball, which share vertices, do.
    void answersAreExactlyThoseOfTryingEveryTriangle() {
        for (const Vec3& middle : {Vec3(0), Vec3(9e5, 0, -7e5)}) {
            TriangleMesh mesh{{{-9e5, 0, 0}, {-9e5, 1, 0}, {-9e5, 0, 1}}, {{0, 1, 2}}};
            for (std::uint32_t first = 3; first < 1500; first += 3) {
                const Vec3 position = middle + scatter(6);
                mesh.vertices.insert(mesh.vertices.end(), {position, position + scatter(1.5), position + scatter(1.5)});
                mesh.triangles.push_back({first, first + 1, first + 2});
            }
            const TriangleMesh ball = sphereMesh(4);
            const auto offset = static_cast<std::uint32_t>(mesh.vertices.size());
            for (const Vec3& vertex : ball.vertices) {
                mesh.vertices.push_back(middle + vertex);
            }
            for (const TriangleIndices& indices : ball.triangles) {
                mesh.triangles.push_back({offset + indices[0], offset + indices[1], offset + indices[2]});
            }
            const TriangleTree tree(mesh);
            for (int i = 0; i < 400; ++i) {
                const Vec3 from = middle + scatter(7);
                const Vec3 move = scatter(4) * (i % 4 ? Vec3(1) : Vec3(0, 1, 0));
                const Capsule capsule{{from, from + scatter(1)}, 0.2};
                double ray = 2;
                double swept = 2;
                double near = 2;
                for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
                    ray = std::min(ray, intersectRay(mesh.triangle(t), {from, from + move}).value_or(2));
                    swept = std::min(swept, sweep(mesh.triangle(t), capsule, move).value_or(Impact{2}).fraction);
                    near = std::min(near, separationFrom(mesh.triangle(t), capsule.axis).distance);
                }
                QVERIFY(tree.raycast({from, from + move}).value_or(Impact{2}).fraction == ray);
                QVERIFY(tree.sweep(capsule, move).value_or(Impact{2}).fraction == swept);
                QVERIFY(tree.nearest(capsule.axis, 2).value_or(Separation{2}).distance == near);
            }
        }
    }

    void noRaySlipsThroughAnEdgeOrACorner() {
        const TriangleTree ball(sphereMesh(3));
        for (std::size_t i = 0; i < ball.mesh().triangles.size(); ++i) {
            const Triangle triangle = ball.mesh().triangle(i);
            const Vec3 from = scatter(1);
            QVERIFY(ball.raycast({from, from + (triangle.a - from) * 2.0}));
            QVERIFY(ball.raycast({from, from + ((triangle.b + triangle.c) / 2.0 - from) * 2.0}));
            QCOMPARE(ball.windingNumber(triangle.a * 0.999), 1);
            QCOMPARE(ball.windingNumber(triangle.a * 1.001), 0);
        }
    }

    void boxesInOneHeapOrSpreadOverEveryScaleAreAllFound() {
        std::vector<Bounds> boxes(3000, Bounds::around(Vec3(1), Vec3(1)));
        for (int i = 0; i < 3000; ++i) {
            boxes.push_back(Bounds::around({std::pow(1.01, i), 0, 0}, Vec3(0.001)));
        }
        boxes.emplace_back();
        std::set<std::uint32_t> found;
        BoundsTree(boxes).traverseNearest({Vec3(0), Vec3(0)}, std::numeric_limits<double>::infinity(),
                                          [&](std::uint32_t index) {
                                              found.insert(index);
                                              return std::numeric_limits<double>::infinity();
                                          });
        QCOMPARE(found.size(), 6000U);
    }

    void numbersThatAreNotFiniteMeetNothing() {
        const Vec3 bad{std::numeric_limits<double>::quiet_NaN(), 0, std::numeric_limits<double>::infinity()};
        TriangleMesh mesh = boxMesh(Vec3(1));
        mesh.vertices[0] = bad;
        const TriangleTree tree(mesh);
        QVERIFY(!tree.raycast({Vec3(0), bad}) && !tree.nearest({bad, bad}, 5) && !tree.sweep({{}, 0.1}, bad));
        QCOMPARE(tree.raycast({Vec3(0), {2, 0, 0}})->fraction, 0.5);
        QVERIFY(!TriangleTree().raycast({Vec3(0), Vec3(1)}));
    }
};

TILTYARD_TEST(TriangleTreeTest)
#include "TriangleTreeTest.moc"
