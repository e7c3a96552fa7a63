#include "core/solids/CollisionShape.h"

#include "core/animation/ModelSet.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::solids;

class CollisionShapeTest : public QObject {
    Q_OBJECT

    static CollisionShape collisionShapeOf(const Shape& shape, const Vec3& scale = Vec3(1)) {
        return {shape, scale, {}};
    }

    /// Three unit cubes in an L, from z = 0 to 1.
    static MeshShape letterL() {
        MeshShape mesh{{}, {{5, 4, 3, 2, 1, 0}, {6, 7, 8, 9, 10, 11}}};
        for (const double z : {0.0, 1.0}) {
            mesh.vertices.insert(mesh.vertices.end(),
                                 {{0, 0, z}, {2, 0, z}, {2, 1, z}, {1, 1, z}, {1, 2, z}, {0, 2, z}});
        }
        for (int i = 0; i < 6; ++i) {
            mesh.faces.push_back({i, (i + 1) % 6, (i + 1) % 6 + 6, i + 6});
        }
        return mesh;
    }

private slots:
    void aFaceIsInsideToATenthOfAMillimetre() {
        for (const Shape& shape :
             {Shape(BoxShape{Vec3(4)}), Shape(SphereShape{2}), Shape(CylinderShape{2, 1}), Shape(letterL())}) {
            QVERIFY(collisionShapeOf(shape).contains({2.00009, 0, 0}));
            QVERIFY(!collisionShapeOf(shape).contains({2.00011, 0, 0}));
        }
    }

    void spaceAndDistanceAreThoseOfTheShape() {
        COMPARE_NEAR(collisionShapeOf(BoxShape{{1, 2, 3}}).enclosedVolume(), 6, 1e-12);
        COMPARE_NEAR(collisionShapeOf(SphereShape{2}).enclosedVolume(), 33.5103, 1e-4);
        COMPARE_NEAR(collisionShapeOf(CylinderShape{2, 3}).enclosedVolume(), 37.6991, 1e-4);
        COMPARE_NEAR(collisionShapeOf(letterL(), {2, -1, 3}).enclosedVolume(), 18, 1e-12);
        COMPARE_NEAR(collisionShapeOf(CylinderShape{2, 2}).distance({0, 5, 5}), 5, 1e-12);
        COMPARE_NEAR(collisionShapeOf(letterL()).distance({0.2, 0.5, 0.5}), -0.2, 1e-12);
        COMPARE_NEAR(collisionShapeOf(letterL()).distance({1.6, 1.3, 0.5}), 0.3, 1e-12);
    }

    void aConcaveMeshHasTheSameInsideHoweverItsFacesAreWound() {
        for (unsigned flipped = 0; flipped < 256; flipped += 15) {
            MeshShape mesh = letterL();
            for (unsigned face = 0; face < 8; ++face) {
                if (flipped >> face & 1U) {
                    std::reverse(mesh.faces[face].begin(), mesh.faces[face].end());
                }
            }
            const CollisionShape collisionShape = collisionShapeOf(mesh);
            QVERIFY(collisionShape.closed() && collisionShape.contains({0.5, 1.5, 0.5}) &&
                    collisionShape.contains({1, 0.5, 0.5}) && !collisionShape.contains({1.5, 1.5, 0.5}));
            COMPARE_NEAR(collisionShape.enclosedVolume(), 3, 1e-12);
            QCOMPARE(collisionShape.isInverted(), flipped == 255);
        }
    }

    void aHoleOpensAMeshButASplitFaceDoesNot() {
        MeshShape mesh = letterL();
        mesh.faces.erase(mesh.faces.begin() + 2);
        QVERIFY(!collisionShapeOf(mesh).closed() && !collisionShapeOf(mesh).contains({0.5, 0.5, 0.5}));
        mesh.vertices.insert(mesh.vertices.end(), {{0.7, 0, 0}, {0.7, 0, 1}});
        mesh.faces.insert(mesh.faces.end(), {{0, 12, 13, 6}, {12, 1, 7, 13}});
        QVERIFY(collisionShapeOf(mesh).closed());
    }

    void crossingsPartInsideFromOutside() {
        std::vector<double> fractions;
        collisionShapeOf(letterL()).crossings({{-0.5, 3, 0.4}, {3.5, -1, 0.4}}, fractions);
        std::sort(fractions.begin(), fractions.end());
        QCOMPARE(fractions, (std::vector{0.25, 0.375, 0.5, 0.625}));
    }

    void theTrianglesOfAPlainShapeAreClosedAndFaceOutwards() {
        for (const Shape& shape : {Shape(BoxShape{{1, 2, 3}}), Shape(SphereShape{2}), Shape(CylinderShape{2, 1})}) {
            const TriangleMesh triangles = collisionShapeOf(shape).triangles();
            MeshShape mesh{triangles.vertices};
            for (const TriangleIndices& indices : triangles.triangles) {
                mesh.faces.emplace_back(indices.begin(), indices.end());
            }
            QVERIFY(!collisionShapeOf(mesh).isInverted());
            COMPARE_NEAR(collisionShapeOf(mesh).enclosedVolume() / collisionShapeOf(shape).enclosedVolume(), 1, 0.02);
        }
    }

    void whatCannotBeMadeIsEmpty() {
        for (const Shape& shape :
             {Shape(ModelShape{"gone.glb"}), Shape(MeshShape{{Vec3(0)}, {{0, -1, 7}, {}}}), Shape(SphereShape{-1})}) {
            const CollisionShape collisionShape = collisionShapeOf(shape);
            QVERIFY(collisionShape.empty() && !collisionShape.contains(Vec3(0)) &&
                    !collisionShape.raycast({Vec3(-1), Vec3(1)}) && !collisionShape.touches({{}, 1}));
        }
    }

    void aCacheTellsMeshesApart() {
        CollisionShapeCache first;
        MeshShape mesh = letterL();
        QVERIFY(first.getOrCreate(mesh, Vec3(1), {}).closed());
        CollisionShapeCache second;
        COMPARE_NEAR(second.getOrCreate(mesh, Vec3(2), {}, &first).enclosedVolume(), 24, 1e-12);
        mesh.faces.pop_back();
        QVERIFY(!second.getOrCreate(mesh, Vec3(1), {}, &first).closed());
    }
};

TILTYARD_TEST(CollisionShapeTest)
#include "CollisionShapeTest.moc"
