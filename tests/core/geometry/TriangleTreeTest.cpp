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

    /// The ground is large enough for a sampled build. The heap on it has too many triangles for one breadth-first
    /// list.
    void smallQueriesOnWideGroundAreExactlyThoseOfTryingEveryTriangle() {
        constexpr std::uint32_t side = 40;
        TriangleMesh mesh;
        for (std::uint32_t at = 0; at < side * side; ++at) {
            const std::uint32_t row = at / side;
            mesh.vertices.emplace_back(at % side, random_.between(0, 0.6), row);
            if (at % side + 1 < side && row + 1 < side) {
                mesh.triangles.push_back({at, at + side, at + 1});
                mesh.triangles.push_back({at + 1, at + side, at + side + 1});
            }
        }
        const Vec3 heap{20, 1, 20};
        for (std::uint32_t first = side * side; first < side * side + 900; first += 3) {
            const Vec3 corner = heap + scatter(1);
            const Vec3 edge = scatter(0.5);
            const Vec3 last = first % 2 ? scatter(0.5) : edge * 0.5 + scatter(1e-12);
            mesh.vertices.insert(mesh.vertices.end(), {corner, corner + edge, corner + last});
            mesh.triangles.push_back({first, first + 1, first + 2});
        }
        const TriangleTree tree(mesh);
        int hits = 0;
        for (int i = 0; i < 600; ++i) {
            const Vec3 from = heap + (i % 4 ? scatter(21) * Vec3(1, 0.06, 1) : scatter(1.5));
            const Vec3 move = scatter(1);
            const Capsule capsule{{from, from + scatter(0.3)}, 0.2};
            double ray = 2;
            double swept = 2;
            double near = 2;
            for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
                const double distance = separationFrom(mesh.triangle(t), capsule.axis).distance;
                ray = std::min(ray, intersectRay(mesh.triangle(t), {from, from + move}).value_or(2));
                swept = std::min(swept, sweep(mesh.triangle(t), capsule, move).value_or(Impact{2}).fraction);
                near = distance <= 0.5 ? std::min(near, distance) : near;
            }
            QVERIFY(tree.raycast({from, from + move}).value_or(Impact{2}).fraction == ray);
            QVERIFY(tree.sweep(capsule, move).value_or(Impact{2}).fraction == swept);
            QVERIFY(tree.nearest(capsule.axis, 0.5).value_or(Separation{2}).distance == near);
            hits += ray < 2 ? 1 : 0;
        }
        QVERIFY(hits > 50);
    }

    void entryNodesChangeNoReport() {
        for (const Vec3& spread : {Vec3(1), Vec3(1, 0, 1), Vec3(0.01, 1, 0.01)}) {
            std::vector<Bounds> boxes;
            for (int i = 0; i < 1500; ++i) {
                boxes.push_back(Bounds::around(scatter(50) * spread, glm::abs(scatter(i % 50 ? 2 : 20))));
            }
            const BoundsTree plain(boxes);
            const BoundsTree entered(boxes, 2000);
            QVERIFY(entered.nodes().size() > plain.nodes().size() + 1000);
            for (int i = 0; i < 3000; ++i) {
                const Bounds region = Bounds::around(scatter(55) * spread + scatter(3), glm::abs(scatter(i % 3)));
                const auto reportsOf = [&](const BoundsTree& tree) {
                    std::multiset<std::uint32_t> found;
                    tree.queryOverlaps(region, [&](std::uint32_t index) { found.insert(index); });
                    return found;
                };
                const std::multiset<std::uint32_t> found = reportsOf(entered);
                QVERIFY(found == reportsOf(plain));
                for (std::uint32_t index = 0; index < boxes.size(); ++index) {
                    QVERIFY(!boxes[index].overlaps(region) || found.contains(index));
                }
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
