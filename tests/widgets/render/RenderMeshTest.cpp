#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "widgets/render/RenderList.h"

#include <numbers>

using namespace tiltyard;
using namespace tiltyard::render;

class RenderMeshTest : public QObject {
    Q_OBJECT

    /// By the divergence theorem, so it is right only for a closed surface that faces outwards.
    static double enclosedVolume(const ShapeList& shapes) {
        double volume = 0;
        for (const MeshInstance& instance : shapes.instances) {
            const auto at = [&](std::size_t i) {
                return Vec3(instance.transform * glm::dvec4(instance.mesh->vertices[i].position, 1));
            };
            for (std::size_t i = 0; i < instance.mesh->vertices.size(); i += 3) {
                volume += glm::dot(at(i), glm::cross(at(i + 1), at(i + 2))) / 6;
            }
        }
        return volume;
    }

private slots:
    void shapesAreClosedAndOfTheSizeAskedFor() {
        constexpr double pi = std::numbers::pi;
        std::array<ShapeList, 5> shapeLists;
        shapeLists[0].box({{4, 5, 6}, rotationFromDegrees({10, 20, 30})}, {1, 2, 3}, Qt::red);
        shapeLists[1].sphere({4, 5, 6}, 2, Qt::red);
        shapeLists[2].cylinder({1, 1, 1}, {1, 4, 5}, 2, Qt::red);
        shapeLists[3].cone({1, 4, 1}, {1, 1, 1}, 2, Qt::red);
        shapeLists[4].capsule({1, 1, 1}, {4, 5, 1}, 1, Qt::red);
        const std::array<double, 5> spaces{6, 32 * pi / 3, 20 * pi, 4 * pi, 5 * pi + 4 * pi / 3};
        for (std::size_t i = 0; i < spaces.size(); ++i) {
            COMPARE_NEAR(enclosedVolume(shapeLists[i]) / spaces[i], 1.0, 0.025);
        }
    }

    void edgesAreBordersAndCreasesButNoDiagonals() {
        QCOMPARE(unitBox()->edges.size(), 12U);
        QCOMPARE(unitSquare()->edges.size(), 4U);
    }
};

TILTYARD_TEST(RenderMeshTest)
#include "RenderMeshTest.moc"
