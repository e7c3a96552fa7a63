#include "widgets/weapons/BoneTools.h"

#include "core/model/Names.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/Pointer.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/tools/Gizmo.h"
#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/Workbench.h"
#include "widgets/weapons/WorkbenchHandles.h"
#include "widgets/weapons/WorkbenchPainter.h"

#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

/// The built-in sword at twice its size, with no bones. Its blade lies on the Y axis from 0.11 to 0.96.
struct Smithy {
    Document document{Project{.characters = {{.name = "hero"}},
                              .weapons = {{.name = "sword", .source = "builtin:sword", .scale = 2}}}};
    Workbench bench{document};
    WeaponEdits edits{bench};
    Camera camera{.target = {0, 1.2, 0}, .yaw = 180, .pitch = 0, .distance = 4};
    SelectTool select{document, [this] {
                          std::vector<Handle> handles;
                          addWorkbenchHandles(handles, bench);
                          return handles;
                      }};

    const Weapon& weapon() const { return document.project().weapons[0]; }
    Vec2 onBlade(double height, double across = 0) const { return *camera.pixelOf(bench.inWorld({across, height, 0})); }

    void stroke(Tool& tool, const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {}) const {
        tool.input(pressAt(from, Qt::LeftButton, modifiers), camera);
        tool.input(moveTo(to, modifiers), camera);
        tool.input(releaseAt(to), camera);
    }

    void place(std::initializer_list<double> heights, Qt::KeyboardModifiers modifiers = {}) {
        PlaceBoneTool tool(bench);
        for (const double height : heights) {
            stroke(tool, onBlade(height, 0.01), onBlade(height, 0.01), modifiers);
        }
    }
};

} // namespace

class BoneToolsTest : public QObject {
    Q_OBJECT

private slots:
    void clicksOnTheBladePlaceJoinedBonesInItsMiddle() {
        Smithy smithy;
        smithy.place({0.2, 1.3, 0.8});
        QCOMPARE(smithy.weapon().bones.size(), 2U);
        COMPARE_NEAR(smithy.weapon().bones[0].position, Vec3(0, 0.2, 0), 0.003);
        COMPARE_NEAR(smithy.weapon().bones[1].position, Vec3(0, 0.8, 0), 0.003);
        QCOMPARE(tracesOf(smithy.weapon()).size(), 1U);
        QCOMPARE(smithy.document.history().count(), 2);
    }

    void aDraggedBoneSlidesAlongTheBladeAndStaysOnIt() {
        Smithy smithy;
        smithy.place({0.2});
        smithy.stroke(smithy.select, smithy.onBlade(0.2), smithy.onBlade(0.6, 0.012));
        COMPARE_NEAR(smithy.weapon().bones[0].position, Vec3(0, 0.6, 0), 0.003);
        smithy.stroke(smithy.select, smithy.onBlade(0.6), smithy.onBlade(0.6, 0.5));
        COMPARE_NEAR(smithy.weapon().bones[0].position, Vec3(0, 0.6, 0), 0.003);
    }

    void aGizmoMovesABoneInTheModelsOwnUnits() {
        Smithy smithy;
        smithy.place({0.2});
        const Vec3 before = smithy.weapon().bones[0].position;
        const Vec2 grip = smithy.onBlade(0.2) + Vec2(70, 0);
        smithy.stroke(smithy.select, grip, grip + Vec2(0.3 / smithy.camera.metresPerPixel(Vec3(0)), 0));
        COMPARE_NEAR(smithy.weapon().bones[0].position, before + Vec3(0.15, 0, 0), 0.002);
    }

    void tracesAreDrawnReorderedAndRemoved() {
        Smithy smithy;
        smithy.place({0.2, 0.5, 0.8}, Qt::ShiftModifier);
        QVERIFY(tracesOf(smithy.weapon()).empty());
        TraceTool tool(smithy.bench);
        smithy.stroke(tool, {5, 5}, {5, 5});
        smithy.stroke(tool, smithy.onBlade(0.8), smithy.onBlade(0.2));
        smithy.stroke(tool, smithy.onBlade(0.5), smithy.onBlade(0.5));
        smithy.edits.moveTrace(1, 0);
        QVERIFY(smithy.edits.renameBone(2, "tip") && !smithy.edits.renameBone(0, "tip"));
        QVERIFY((tracesOf(smithy.weapon()) == std::vector<Trace>{{"bone1", "bone2"}, {"tip", "bone1"}}));
        smithy.edits.removeTrace(0);
        QVERIFY((tracesOf(smithy.weapon()) == std::vector<Trace>{{"tip", "bone1"}}));
    }

    void paintChangesTheSuggestionAndKeepsOnlyDabsThatMatter() {
        Smithy smithy;
        PaintTool brush(smithy.bench);
        smithy.stroke(brush, smithy.onBlade(0.5), smithy.onBlade(0.6));
        QVERIFY(smithy.weapon().strikingPart.empty());
        smithy.stroke(brush, smithy.onBlade(0.15), smithy.onBlade(0.28), Qt::ShiftModifier);
        smithy.edits.suggest(2);
        COMPARE_NEAR(smithy.weapon().bones[0].position.y, 0.28 + smithy.weapon().strikingPart.back().radius, 0.01);
    }

    void escapeUndoAndDeleteInMidDragLeaveNoHalfEdit() {
        for (std::size_t which = 0; which < 3; ++which) {
            for (int way = 0; way < 3; ++way) {
                Smithy smithy;
                smithy.place({0.2, 0.8}, Qt::ShiftModifier);
                PlaceBoneTool place(smithy.bench);
                TraceTool trace(smithy.bench);
                PaintTool paint(smithy.bench);
                Tool& tool = *std::array<Tool*, 3>{&place, &trace, &paint}[which];
                Project expected = smithy.document.project();
                tool.input(pressAt(smithy.onBlade(which == 0 ? 0.5 : 0.2), Qt::LeftButton, Qt::ShiftModifier),
                           smithy.camera);
                tool.input(moveTo(smithy.onBlade(0.6)), smithy.camera);
                QVERIFY(tool.busy() && smithy.document.project() != expected);
                if (way == 0) {
                    tool.input(keyDown(Qt::Key_Escape), smithy.camera);
                } else if (way == 1) {
                    smithy.document.undo();
                } else {
                    smithy.document.edit("Delete", [](Project& project) { removeItem(project, Path("weapons") / 0); });
                    expected.weapons = {};
                }
                tool.input(moveTo({640, 300}), smithy.camera);
                Picture picture;
                tool.draw(picture, smithy.camera);
                tool.input(releaseAt({640, 300}), smithy.camera);
                QVERIFY(!tool.busy() && smithy.document.project() == expected);
            }
        }
    }

    void draggingTheWeaponInAHandMovesItThatFarInTheWorld() {
        Smithy smithy;
        smithy.bench.set(&WorkbenchOptions::inHand, true);
        smithy.document.select(smithy.bench.weaponPath());
        const Vec3 tip = smithy.bench.inWorld({0, 0.96, 0});
        const Vec3 hand = smithy.bench.rig().socket(smithy.bench.layers(), Hand::Right).position;
        const Vec3 grip = hand + worldUp * (0.8 * gizmoPixels * smithy.camera.metresPerPixel(hand));
        smithy.stroke(smithy.select, *smithy.camera.pixelOf(grip), *smithy.camera.pixelOf(grip + Vec3(0, 0.25, 0)));
        COMPARE_NEAR(smithy.bench.inWorld({0, 0.96, 0}), tip + Vec3(0, 0.25, 0), 0.002);
    }

    void aHurtZoneIsMovedOnItsJoint() {
        Smithy smithy;
        smithy.bench.editCharacter("Add", [](Character& hero) {
            hero.hurtZones = {{"chest", "spine", {0, 0, 0}, {0, 0.3, 0}, 0.2}};
        });
        smithy.document.select(Path("characters") / 0 / "hurtZones" / 0);
        const Transform spine =
            smithy.bench.rig().joint(smithy.bench.layers(), smithy.bench.rig().skeleton().find("spine"));
        const Vec3 middle = spine * Vec3(0, 0.15, 0);
        const Vec3 grip = middle + Vec3(0.8 * gizmoPixels * smithy.camera.metresPerPixel(middle), 0, 0);
        smithy.stroke(smithy.select, *smithy.camera.pixelOf(grip), *smithy.camera.pixelOf(grip + Vec3(0.1, 0, 0)));
        const HurtZone& zone = smithy.bench.character()->hurtZones[0];
        COMPARE_NEAR(spine * zone.to, spine * Vec3(0, 0.3, 0) + Vec3(0.1, 0, 0), 0.002);
        QCOMPARE(zone.radius, 0.2);
    }

    void armingAFighterMakesTheScenarioOnceAndFillsEitherHand() {
        Smithy smithy;
        QCOMPARE(smithy.edits.armFighter(), "hero");
        smithy.bench.set(&WorkbenchOptions::hand, Hand::Left);
        smithy.edits.armFighter();
        QVERIFY((smithy.document.scenario()->actors ==
                 Items<Actor>{{.name = "hero", .character = "hero", .weapon = "sword", .offhand = "sword"}}));
    }

    void theBenchKeepsItsWeaponThroughRenamesAndOtherSelections() {
        Smithy smithy;
        smithy.document.edit("Add", [](Project& project) { project.weapons.insert(0, {.name = "stick"}); });
        smithy.document.edit("Rename", [](Project& project) { rename(project, Path("weapons") / 1, "blade"); });
        smithy.document.select(Path("characters") / 0);
        QVERIFY(smithy.bench.onCharacter());
        QCOMPARE(smithy.bench.weapon()->name, "blade");
    }

    void onlyTheUncoveredPartIsHatched() {
        Smithy smithy;
        smithy.place({0.105, 0.6});
        smithy.bench.set(&WorkbenchOptions::coverage, true);
        Picture picture{.camera = smithy.camera};
        WorkbenchPainter(smithy.bench).draw(picture);
        Bounds hatched;
        for (const Facets::Corner& corner : picture.scene.pieces.at(1).facets->corners) {
            hatched.include(corner.position);
        }
        COMPARE_NEAR(hatched.low.y, 0.62, 0.03);
        COMPARE_NEAR(hatched.high.y, 0.96, 0.02);
    }
};

TILTYARD_TEST(BoneToolsTest)
#include "BoneToolsTest.moc"
