#include "core/authoring/level/Arrange.h"

#include "core/animation/ModelSet.h"
#include "core/authoring/level/Floors.h"
#include "core/authoring/level/Footprint.h"
#include "core/authoring/level/Groups.h"
#include "core/authoring/level/Kit.h"
#include "core/authoring/level/SectionFill.h"
#include "core/geometry/Random.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::authoring;

class ArrangeTest : public QObject {
    Q_OBJECT

    /// Along X they reach from 0 to 2, from 9 to 10 and from 3 to 7.
    static std::vector<Bounds> three() {
        return {{{0, 0, 0}, {2, 1, 1}}, {{9, 1, 0}, {10, 3, 1}}, {{3, 5, 0}, {7, 6, 1}}};
    }

    static double volumeOf(const Footprint& footprint) {
        const solids::CollisionShape shape(meshOf(footprint), Vec3(1), {});
        return shape.isInverted() ? -1 : shape.enclosedVolume();
    }

private slots:
    void aligningMovesAlongOneAxis() {
        using Offsets = std::vector<Vec3>;
        QVERIFY(alignOffsets(three(), 0, AlignSide::Min) == Offsets({{0, 0, 0}, {-9, 0, 0}, {-3, 0, 0}}));
        QVERIFY(alignOffsets(three(), 0, AlignSide::Centre) == Offsets({{4, 0, 0}, {-4.5, 0, 0}, {0, 0, 0}}));
        QVERIFY(alignOffsets(three(), 1, AlignSide::Max) == Offsets({{0, 5, 0}, {0, 3, 0}, {0, 0, 0}}));
    }

    void distributingMakesTheGapsEqual() {
        // 10 m less 7 m of things leaves two gaps of 1.5 m.
        QVERIFY(distributeOffsets(three(), 0) == std::vector<Vec3>({{0, 0, 0}, {0, 0, 0}, {0.5, 0, 0}}));
    }

    void thingsDropOntoTheFloorAStepOrEachOther() {
        const Project project{.solids = {{"floor", BoxShape{{20, 1, 20}}, {0, -0.5, 0}},
                                         {"step", BoxShape{{2, 1, 2}}, {5, 0.5, 0}},
                                         {"crate", BoxShape{{1, 1, 1}}, {0, 3.5, 0}},
                                         {"roof", BoxShape{{20, 1, 20}}, {0, 9.5, 0}}}};
        const std::vector<Bounds> things{{{-0.5, 3, -0.5}, {0.5, 4, 0.5}},
                                         {{-0.5, 6, -0.5}, {0.5, 7, 0.5}},
                                         {{5.5, 4, 0}, {7.5, 5, 1}},
                                         {{-5, -0.25, 0}, {-4, 1, 1}},
                                         {{30, 2, 0}, {31, 3, 1}}};
        const auto offsets = dropOffsets(things, solids::SolidSet(project, {}), std::vector<std::size_t>{2});
        COMPARE_NEAR(offsets[0].value(), Vec3(0, -3, 0), 1e-9);
        COMPARE_NEAR(offsets[1].value(), Vec3(0, -5, 0), 1e-9);
        COMPARE_NEAR(offsets[2].value(), Vec3(0, -3, 0), 1e-9);
        COMPARE_NEAR(offsets[3].value(), Vec3(0, 0.25, 0), 1e-9);
        QVERIFY(!offsets[4]);
    }

    void aSquareOfTilesTurnsInPlace() {
        const std::vector<Vec3> tiles{{0, 0, 0}, {4, 0, 0}, {0, 0, 4}, {4, 0, 4}};
        COMPARE_NEAR(gridPivot(tiles, 1, 0.25), Vec3(2, 0, 2), 0);
        COMPARE_NEAR(gridPivot(std::vector<Vec3>{{0.3, 1, 0.1}}, 1, 1), Vec3(0.3, 1, 0.1), 0);
    }

    void aQuarterTurnKeepsPiecesOnTheirOwnGrid() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const double module = 0.25 * static_cast<double>(1 + random.below(16));
            std::vector<Vec3> pieces(2 + random.below(6));
            for (Vec3& piece : pieces) {
                piece.x = module * (static_cast<double>(random.below(9)) - 4);
                piece.z = module * (static_cast<double>(random.below(9)) - 4);
            }
            pieces.emplace_back(module, 0, 0);
            const Vec3 pivot = gridPivot(pieces, 1, 0.25);
            for (const Vec3& piece : pieces) {
                const Vec3 cells = (pivot + Vec3(piece.z - pivot.z, 0, pivot.x - piece.x)) / module;
                COMPARE_NEAR(cells, glm::round(cells), 1e-9);
            }
        }
    }

    void aFootprintIsEditedByItsCorners() {
        for (const double side : {1, -1}) {
            const Footprint square{{{0, 0, 0}, {4, 0, 0}, {4, 0, 4 * side}, {0, 0, 4 * side}}, -1, 1};
            QVERIFY(footprintOf(meshOf(square)) == square);
            COMPARE_NEAR(volumeOf(square), 32.0, 1e-9);
            COMPARE_NEAR(volumeOf(withCornerMoved(square, 1, {6, 9, 0}).value()), 40.0, 1e-9);
            COMPARE_NEAR(volumeOf(withCornerAdded(square, 0, {2, 0, side}).value()), 28.0, 1e-9);
            const Footprint triangle = withCornerRemoved(square, 3).value();
            COMPARE_NEAR(volumeOf(triangle), 16.0, 1e-9);
            QVERIFY(!withCornerRemoved(triangle, 0) && !withCornerMoved(square, 0, {6, 0, 2 * side}));
            MeshShape sloped = meshOf(square);
            sloped.vertices[5].y = 2;
            QVERIFY(!footprintOf(sloped));
        }
    }

    void aSectionIsFilledRoundItsHoles() {
        std::vector<Segment> outline;
        for (const std::vector<Vec3>& loop : {std::vector<Vec3>{{0, 2, 0}, {6, 2, 0}, {6, 2, 4}, {0, 2, 4}},
                                              std::vector<Vec3>{{1, 2, 1}, {4, 2, 1}, {2, 2, 3}}}) {
            for (std::size_t i = 0; i < loop.size(); ++i) {
                outline.push_back({loop[i], loop[(i + 1) % loop.size()]});
            }
        }
        double area = 0;
        for (const auto& [a, b, c, d] : fillSection(outline)) {
            area += (Triangle{a, b, c}.areaNormal().y + Triangle{a, c, d}.areaNormal().y) / 2;
        }
        COMPARE_NEAR(area, 24.0 - 3.0, 1e-9);
    }

    void theMainFloorIsTheOneUnderTheRoof() {
        const Project project{
            .solids = {{"floor", BoxShape{{24, 1, 24}}, {0, 4.5, 0}}, {"roof", BoxShape{{18, 1, 24}}, {-3, 7.5, 0}}}};
        const solids::SolidSet solids(project, {});
        const FloorSurvey survey = surveyFloors(solids);
        COMPARE_NEAR(survey.mainFloor.value().y, 5.0, 1e-9);
        COMPARE_NEAR(survey.roofedShare, 0.75, 1e-9);
        COMPARE_NEAR(heightUnderCeiling(solids, {0, 6, 0}, 7.5), 6.9, 1e-9);
        COMPARE_NEAR(heightUnderCeiling(solids, {10, 6, 0}, 7.5), 7.5, 0);
    }

    void onlyAGroupThatIsCopiedWholeBecomesANewOne() {
        const auto groupAfterCopying = [](bool withWater) {
            Project project{.solids = {{.name = "wall", .group = "room"},
                                       {.name = "other", .group = "room 2"},
                                       {.name = "wall 2", .group = "room"}},
                            .volumes = {{.name = "pool", .group = "room"}}};
            std::vector<CopiedItem> copies{{Path("solids") / 2, "wall"}};
            if (withWater) {
                project.volumes.add({.name = "pool 2", .group = "room"});
                copies.push_back({Path("volumes") / 1, "pool"});
            }
            regroupCopies(project, copies);
            return project.solids[0].group + "," + project.solids[2].group + "," +
                   project.volumes[project.volumes.size() - 1].group;
        };
        QCOMPARE(groupAfterCopying(false), "room,room,room");
        QCOMPARE(groupAfterCopying(true), "room,room 3,room 3");
    }

    void aKitHoldsEachFileOnceAndItsPiecesRestOnTheGround() {
        Project project;
        for (const char* source : {"kit/wall.gltf.glb", "kit/wall.obj", "kit/wall.gltf.glb"}) {
            addKitPiece(project, source);
        }
        QCOMPARE(project.kit.size(), 2U);
        QVERIFY(project.kit[0].name == "wall" && project.kit[1].name == "wall 2");
        COMPARE_NEAR(restingTransform({{-2, -0.1, -2}, {2, 0.05, 2}}, {1, 3, 1}, 0).position, Vec3(1, 3, 1), 0);
        COMPARE_NEAR(restingTransform({Vec3(-1), Vec3(1)}, {1, 3, 1}, 0).position, Vec3(1, 4, 1), 0);
    }
};

TILTYARD_TEST(ArrangeTest)
#include "ArrangeTest.moc"
