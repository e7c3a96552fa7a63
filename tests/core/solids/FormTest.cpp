#include "core/solids/Form.h"

#include "core/animation/ModelSet.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace tiltyard;

class FormTest : public QObject {
    Q_OBJECT

    static Form formOf(const Shape& shape, const Vec3& scale = Vec3(1)) { return {shape, scale, {}}; }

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
            QVERIFY(formOf(shape).contains({2.00009, 0, 0}));
            QVERIFY(!formOf(shape).contains({2.00011, 0, 0}));
        }
    }

    void spaceAndDistanceAreThoseOfTheShape() {
        COMPARE_NEAR(formOf(BoxShape{{1, 2, 3}}).enclosedSpace(), 6, 1e-12);
        COMPARE_NEAR(formOf(SphereShape{2}).enclosedSpace(), 33.5103, 1e-4);
        COMPARE_NEAR(formOf(CylinderShape{2, 3}).enclosedSpace(), 37.6991, 1e-4);
        COMPARE_NEAR(formOf(letterL(), {2, -1, 3}).enclosedSpace(), 18, 1e-12);
        COMPARE_NEAR(formOf(CylinderShape{2, 2}).distance({0, 5, 5}), 5, 1e-12);
        COMPARE_NEAR(formOf(letterL()).distance({0.2, 0.5, 0.5}), -0.2, 1e-12);
        COMPARE_NEAR(formOf(letterL()).distance({1.6, 1.3, 0.5}), 0.3, 1e-12);
    }

    void aConcaveMeshHasTheSameInsideHoweverItsFacesAreWound() {
        for (unsigned flipped = 0; flipped < 256; flipped += 15) {
            MeshShape mesh = letterL();
            for (unsigned face = 0; face < 8; ++face) {
                if (flipped >> face & 1U) {
                    std::reverse(mesh.faces[face].begin(), mesh.faces[face].end());
                }
            }
            const Form form = formOf(mesh);
            QVERIFY(form.closed() && form.contains({0.5, 1.5, 0.5}) && form.contains({1, 0.5, 0.5}) &&
                    !form.contains({1.5, 1.5, 0.5}));
            COMPARE_NEAR(form.enclosedSpace(), 3, 1e-12);
            QCOMPARE(form.hollow(), flipped == 255);
        }
    }

    void aHoleOpensAMeshButASplitFaceDoesNot() {
        MeshShape mesh = letterL();
        mesh.faces.erase(mesh.faces.begin() + 2);
        QVERIFY(!formOf(mesh).closed() && !formOf(mesh).contains({0.5, 0.5, 0.5}));
        mesh.vertices.insert(mesh.vertices.end(), {{0.7, 0, 0}, {0.7, 0, 1}});
        mesh.faces.insert(mesh.faces.end(), {{0, 12, 13, 6}, {12, 1, 7, 13}});
        QVERIFY(formOf(mesh).closed());
    }

    void crossingsPartInsideFromOutside() {
        std::vector<double> fractions;
        formOf(letterL()).crossings({{-0.5, 3, 0.4}, {3.5, -1, 0.4}}, fractions);
        std::sort(fractions.begin(), fractions.end());
        QCOMPARE(fractions, (std::vector{0.25, 0.375, 0.5, 0.625}));
    }

    void theTrianglesOfAPlainShapeAreClosedAndFaceOutwards() {
        for (const Shape& shape : {Shape(BoxShape{{1, 2, 3}}), Shape(SphereShape{2}), Shape(CylinderShape{2, 1})}) {
            const TriangleMesh triangles = formOf(shape).triangles();
            MeshShape mesh{triangles.vertices};
            for (const Corners& corners : triangles.triangles) {
                mesh.faces.emplace_back(corners.begin(), corners.end());
            }
            QVERIFY(!formOf(mesh).hollow());
            COMPARE_NEAR(formOf(mesh).enclosedSpace() / formOf(shape).enclosedSpace(), 1, 0.02);
        }
    }

    void whatCannotBeMadeIsEmpty() {
        for (const Shape& shape :
             {Shape(ModelShape{"gone.glb"}), Shape(MeshShape{{Vec3(0)}, {{0, -1, 7}, {}}}), Shape(SphereShape{-1})}) {
            const Form form = formOf(shape);
            QVERIFY(form.empty() && !form.contains(Vec3(0)) && !form.ray({Vec3(-1), Vec3(1)}) &&
                    !form.touches({{}, 1}));
        }
    }

    void aCacheTellsMeshesApart() {
        FormCache first;
        MeshShape mesh = letterL();
        QVERIFY(first.formOf(mesh, Vec3(1), {}).closed());
        FormCache second;
        COMPARE_NEAR(second.formOf(mesh, Vec3(2), {}, &first).enclosedSpace(), 24, 1e-12);
        mesh.faces.pop_back();
        QVERIFY(!second.formOf(mesh, Vec3(1), {}, &first).closed());
    }
};

TILTYARD_TEST(FormTest)
#include "FormTest.moc"
