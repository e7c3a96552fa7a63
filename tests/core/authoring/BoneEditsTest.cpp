#include "core/authoring/bones/BoneEdits.h"

#include "core/authoring/bones/Coverage.h"
#include "core/authoring/bones/HurtZones.h"
#include "core/authoring/bones/Snapping.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Defaults.h"
#include "core/model/Rig.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "tests/support/SyntheticWeapons.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::authoring;
using namespace tiltyard::test;

class BoneEditsTest : public QObject {
    Q_OBJECT

    const WeaponMesh sword_{syntheticWeaponMesh("sword")};

    std::optional<Vec3> snapped(double x, double y, BoneSnap snap, double reach = 0) const {
        return snapBone(sword_, WeaponParts(sword_, {}), {{x, y, 5}, {x, y, -5}}, snap, reach);
    }

private slots:
    void eachSnapFindsItsPointOnTheBlade() {
        COMPARE_NEAR(*snapped(0.02, 0.87, BoneSnap::Surface), Vec3(0.02, 0.87, 0.004), 1e-4);
        COMPARE_NEAR(*snapped(0.02, 0.87, BoneSnap::Vertex), Vec3(0.03, 0.9, 0.004), 1e-4);
        COMPARE_NEAR(*snapped(0.02, 0.87, BoneSnap::Edge), Vec3(0.03, 0.87, 0.004), 1e-4);
        COMPARE_NEAR(*snapped(0.02, 0.87, BoneSnap::Middle), Vec3(0, 0.87, 0), 1e-3);
    }

    void theMiddleOfAnAxeHeadIsOnlyHalfWayThrough() {
        const WeaponMesh axe(syntheticWeaponMesh("axe"));
        const auto position = snapBone(axe, WeaponParts(axe, {}), {{0.2, 0.8, 5}, {0.2, 0.8, -5}}, BoneSnap::Middle);
        COMPARE_NEAR(*position, Vec3(0.2, 0.8, 0), 1e-4);
    }

    void aNearMissStillTakesTheTip() {
        QVERIFY(!snapped(0, 1.01, BoneSnap::Surface));
        COMPARE_NEAR(*snapped(0, 1.01, BoneSnap::Surface, 0.02), Vec3(0, 1, 0), 0.005);
    }

    void coverageOfAPlateIsTheStripRoundItsTrace() {
        const WeaponMesh plate({{{-0.25, 0, 0}, {0.25, 0, 0}, {0.25, 1, 0}, {-0.25, 1, 0}}, {{0, 1, 2}, {0, 2, 3}}});
        Weapon weapon{.bones = {{"a", {0, 0, 0}}, {"b", {0, 1, 0}}}, .coverageTolerance = 0.1};
        COMPARE_NEAR(coverageOf(plate, WeaponParts(plate, weapon), weapon)->fraction, 0.4, 0.02);
        weapon.scale = 2;
        const Coverage doubled = *coverageOf(plate, WeaponParts(plate, weapon), weapon);
        COMPARE_NEAR(doubled.fraction, 0.2, 0.02);
        COMPARE_NEAR(doubled.maxDistance, 0.5, 1e-9);
    }

    void theWorstGapIsAtAnUntracedTip() {
        const Weapon weapon{.bones = {{"a", {0, 0.23, 0}}, {"b", {0, 0.7, 0}}}};
        const Coverage coverage = *coverageOf(sword_, WeaponParts(sword_, weapon), weapon);
        COMPARE_NEAR(coverage.maxDistance, 0.3, 0.001);
        COMPARE_NEAR(coverage.farthestPoint, Vec3(0, 1, 0), 0.005);
    }

    void moreBonesCoverAnAxeBetterAndCostMore() {
        const auto budgets = boneBudgets(WeaponMesh(syntheticWeaponMesh("double axe")), {.coverageTolerance = 0.04}, 6);
        QCOMPARE(budgets.size(), 5U);
        QVERIFY(budgets[4].coverage.fraction > budgets[0].coverage.fraction + 0.2);
        QCOMPARE(budgets[0].traces, 1U);
        QCOMPARE(budgets[4].traces, 6U);
    }

    void tracesStayOutOfTheFileWhileTheyOnlyJoinBonesInOrder() {
        Weapon weapon;
        addBone(weapon, "bone1", {0, 0, 0}, {});
        addBone(weapon, "bone1", {0, 1, 0}, 0);
        QVERIFY(!weapon.traces);
        addBone(weapon, "bone1", {1, 0, 0}, 0);
        addTrace(weapon, "bone2", "bone1");
        QVERIFY((weapon.traces == std::vector<Trace>{{"bone1", "bone2"}, {"bone1", "bone3"}}));
    }

    void mirroringSharesBonesOnTheMiddleLineAndRepeatsNothing() {
        Weapon weapon{.bones = {{"edge", {0.03, 0.3, 0}}, {"tip", {0, 1, 0}}}};
        const std::array<std::size_t, 2> both{0, 1};
        mirrorBones(weapon, WeaponParts(sword_, weapon), both);
        mirrorBones(weapon, WeaponParts(sword_, weapon), both);
        QCOMPARE(weapon.bones.size(), 3U);
        COMPARE_NEAR(weapon.bones[2].position, Vec3(-0.03, 0.3, 0), 1e-3);
        QVERIFY((tracesOf(weapon) == std::vector<Trace>{{"edge", "tip"}, {"edge2", "tip"}}));
    }

    void emptyNodesNearTheWeaponAreMarkers() {
        const Model model{.skeleton = {{{"root", noJoint, {{0, 0.5, 0}}},
                                        {"blade", 0},
                                        {"tip", 0, {{0, 0.5, 0}}},
                                        {"camera", 0, {{4, 2, 4}}}}},
                          .meshes = {{.joint = 1}}};
        QVERIFY((markerNodes(model, {}, sword_) == std::vector<Bone>{{"tip", {0, 1, 0}}}));
    }

    void aFittedGripHoldsTheHandleWithTheEdgeForward() {
        const Transform lying{{3, -1, 2}, rotationFromDegrees({70, 40, -110})};
        TriangleMesh axe = syntheticWeaponMesh("axe");
        std::ranges::for_each(axe.vertices, [&](Vec3& vertex) { vertex = lying * vertex; });
        const Transform grip = transformOf(gripFor(WeaponParts(WeaponMesh(axe), {}), 2));
        const Vec3 butt = grip * (2.0 * (lying * Vec3(0)));
        QVERIFY(butt.y < -0.1 && butt.y > -0.6);
        COMPARE_NEAR(grip * (2.0 * (lying * Vec3(0.245, 0.76, 0))), Vec3(-0.49, 1.52 + butt.y, 0), 0.03);
    }

    void suggestedHurtZonesHoldTheHeadChestAndLegsAndNoAir() {
        ModelSet models;
        models.set(mannequin().source, io::loadModel(mannequin().source));
        const Rig rig(mannequin(), models);
        const std::vector<HurtZone> zones = suggestHurtZones(rig);
        const auto scaleAt = [&](const Vec3& point) {
            double scale = 0;
            for (const HurtZone& zone : zones) {
                const Segment axis = rig.joint({}, rig.skeleton().find(zone.joint)) * Segment{zone.from, zone.to};
                scale = glm::distance(closestPoint(axis, point), point) < zone.radius
                            ? std::max(scale, zone.damageScale)
                            : scale;
            }
            return scale;
        };
        QCOMPARE(scaleAt({0, 1.68, 0}), 2.0);
        QCOMPARE(scaleAt({0, 1.3, 0}), 1.0);
        QCOMPARE(scaleAt({0.1, 0.35, 0}), 0.75);
        QCOMPARE(scaleAt({-0.1, 0.35, 0}), 0.75);
        QCOMPARE(scaleAt({0, 1.2, 0.33}), 0.0);
    }
};

TILTYARD_TEST(BoneEditsTest)
#include "BoneEditsTest.moc"
