#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "widgets/picture/Picture.h"

#include <numbers>

using namespace tiltyard;

class FacetsTest : public QObject {
    Q_OBJECT

    /// By the divergence theorem, so it is right only for a closed surface that faces outwards.
    static double spaceWithin(const Sketch& sketch) {
        double space = 0;
        for (const Piece& piece : sketch.pieces) {
            const auto at = [&](std::size_t i) {
                return Vec3(piece.transform * glm::dvec4(piece.facets->corners[i].position, 1));
            };
            for (std::size_t i = 0; i < piece.facets->corners.size(); i += 3) {
                space += glm::dot(at(i), glm::cross(at(i + 1), at(i + 2))) / 6;
            }
        }
        return space;
    }

private slots:
    void shapesAreClosedAndOfTheSizeAskedFor() {
        constexpr double pi = std::numbers::pi;
        std::array<Sketch, 5> sketches;
        sketches[0].box({{4, 5, 6}, rotationFromDegrees({10, 20, 30})}, {1, 2, 3}, Qt::red);
        sketches[1].sphere({4, 5, 6}, 2, Qt::red);
        sketches[2].cylinder({1, 1, 1}, {1, 4, 5}, 2, Qt::red);
        sketches[3].cone({1, 4, 1}, {1, 1, 1}, 2, Qt::red);
        sketches[4].capsule({1, 1, 1}, {4, 5, 1}, 1, Qt::red);
        const std::array<double, 5> spaces{6, 32 * pi / 3, 20 * pi, 4 * pi, 5 * pi + 4 * pi / 3};
        for (std::size_t i = 0; i < spaces.size(); ++i) {
            COMPARE_NEAR(spaceWithin(sketches[i]) / spaces[i], 1.0, 0.025);
        }
    }

    void edgesAreBordersAndCreasesButNoDiagonals() {
        QCOMPARE(unitBox()->edges.size(), 12U);
        QCOMPARE(unitSquare()->edges.size(), 4U);
    }
};

TILTYARD_TEST(FacetsTest)
#include "FacetsTest.moc"
