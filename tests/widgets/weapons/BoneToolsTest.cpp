#include "widgets/weapons/BoneTools.h"

#include "core/model/Names.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/InputEvents.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/tools/Gizmo.h"
#include "widgets/weapons/WeaponDrawer.h"
#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/WeaponHandles.h"
#include "widgets/weapons/WeaponsViewModel.h"

#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::weapons;
using namespace tiltyard::test;

namespace {

/// The built-in sword at twice its size, with no bones. Its blade lies on the Y axis from 0.11 to 0.96.
struct WeaponFixture {
    document::Document document{Project{.characters = {{.name = "hero"}},
                                        .weapons = {{.name = "sword", .source = "builtin:sword", .scale = 2}}}};
    WeaponsViewModel viewModel{document};
    WeaponEdits edits{viewModel};
    render::Camera camera{.target = {0, 1.2, 0}, .yaw = 180, .pitch = 0, .distance = 4};
    tools::SelectTool select{document, [this] {
                                 std::vector<tools::Handle> handles;
                                 addWeaponHandles(handles, viewModel);
                                 return handles;
                             }};

    const Weapon& weapon() const { return document.project().weapons[0]; }
    Vec2 onBlade(double height, double across = 0) const {
        return *camera.pixelOf(viewModel.toWorld({across, height, 0}));
    }

    void stroke(tools::Tool& tool, const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {}) const {
        tool.input(pressAt(from, Qt::LeftButton, modifiers), camera);
        tool.input(moveTo(to, modifiers), camera);
        tool.input(releaseAt(to), camera);
    }

    void place(std::initializer_list<double> heights, Qt::KeyboardModifiers modifiers = {}) {
        PlaceBoneTool tool(viewModel);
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
        WeaponFixture fixture;
        fixture.place({0.2, 1.3, 0.8});
        QCOMPARE(fixture.weapon().bones.size(), 2U);
        COMPARE_NEAR(fixture.weapon().bones[0].position, Vec3(0, 0.2, 0), 0.003);
        COMPARE_NEAR(fixture.weapon().bones[1].position, Vec3(0, 0.8, 0), 0.003);
        QCOMPARE(tracesOf(fixture.weapon()).size(), 1U);
        QCOMPARE(fixture.document.history().count(), 2);
    }

    void aDraggedBoneSlidesAlongTheBladeAndStaysOnIt() {
        WeaponFixture fixture;
        fixture.place({0.2});
        fixture.stroke(fixture.select, fixture.onBlade(0.2), fixture.onBlade(0.6, 0.012));
        COMPARE_NEAR(fixture.weapon().bones[0].position, Vec3(0, 0.6, 0), 0.003);
        fixture.stroke(fixture.select, fixture.onBlade(0.6), fixture.onBlade(0.6, 0.5));
        COMPARE_NEAR(fixture.weapon().bones[0].position, Vec3(0, 0.6, 0), 0.003);
    }

    void aGizmoMovesABoneInTheModelsOwnUnits() {
        WeaponFixture fixture;
        fixture.place({0.2});
        const Vec3 before = fixture.weapon().bones[0].position;
        const Vec2 grip = fixture.onBlade(0.2) + Vec2(70, 0);
        fixture.stroke(fixture.select, grip, grip + Vec2(0.3 / fixture.camera.metresPerPixel(Vec3(0)), 0));
        COMPARE_NEAR(fixture.weapon().bones[0].position, before + Vec3(0.15, 0, 0), 0.002);
    }

    void tracesAreDrawnReorderedAndRemoved() {
        WeaponFixture fixture;
        fixture.place({0.2, 0.5, 0.8}, Qt::ShiftModifier);
        QVERIFY(tracesOf(fixture.weapon()).empty());
        TraceTool tool(fixture.viewModel);
        fixture.stroke(tool, {5, 5}, {5, 5});
        fixture.stroke(tool, fixture.onBlade(0.8), fixture.onBlade(0.2));
        fixture.stroke(tool, fixture.onBlade(0.5), fixture.onBlade(0.5));
        fixture.edits.moveTrace(1, 0);
        QVERIFY(fixture.edits.renameBone(2, "tip") && !fixture.edits.renameBone(0, "tip"));
        QVERIFY((tracesOf(fixture.weapon()) == std::vector<Trace>{{"bone1", "bone2"}, {"tip", "bone1"}}));
        fixture.edits.removeTrace(0);
        QVERIFY((tracesOf(fixture.weapon()) == std::vector<Trace>{{"tip", "bone1"}}));
    }

    void paintChangesTheSuggestionAndKeepsOnlyStampsThatMatter() {
        WeaponFixture fixture;
        PaintTool brush(fixture.viewModel);
        fixture.stroke(brush, fixture.onBlade(0.5), fixture.onBlade(0.6));
        QVERIFY(fixture.weapon().strikingPart.empty());
        fixture.stroke(brush, fixture.onBlade(0.15), fixture.onBlade(0.28), Qt::ShiftModifier);
        fixture.edits.suggest(2);
        COMPARE_NEAR(fixture.weapon().bones[0].position.y, 0.28 + fixture.weapon().strikingPart.back().radius, 0.01);
    }

    void escapeUndoAndDeleteInMidDragLeaveNoHalfEdit() {
        for (std::size_t which = 0; which < 3; ++which) {
            for (int variant = 0; variant < 3; ++variant) {
                WeaponFixture fixture;
                fixture.place({0.2, 0.8}, Qt::ShiftModifier);
                PlaceBoneTool place(fixture.viewModel);
                TraceTool trace(fixture.viewModel);
                PaintTool paint(fixture.viewModel);
                tools::Tool& tool = *std::array<tools::Tool*, 3>{&place, &trace, &paint}[which];
                Project expected = fixture.document.project();
                tool.input(pressAt(fixture.onBlade(which == 0 ? 0.5 : 0.2), Qt::LeftButton, Qt::ShiftModifier),
                           fixture.camera);
                tool.input(moveTo(fixture.onBlade(0.6)), fixture.camera);
                QVERIFY(tool.busy() && fixture.document.project() != expected);
                if (variant == 0) {
                    tool.input(keyDown(Qt::Key_Escape), fixture.camera);
                } else if (variant == 1) {
                    fixture.document.undo();
                } else {
                    fixture.document.edit("Delete", [](Project& project) { removeItem(project, Path("weapons") / 0); });
                    expected.weapons = {};
                }
                tool.input(moveTo({640, 300}), fixture.camera);
                render::RenderList renderList;
                tool.draw(renderList, fixture.camera);
                tool.input(releaseAt({640, 300}), fixture.camera);
                QVERIFY(!tool.busy() && fixture.document.project() == expected);
            }
        }
    }

    void draggingTheWeaponInAHandMovesItThatFarInTheWorld() {
        WeaponFixture fixture;
        fixture.viewModel.set(&WeaponViewOptions::inHand, true);
        fixture.document.select(fixture.viewModel.weaponPath());
        const Vec3 tip = fixture.viewModel.toWorld({0, 0.96, 0});
        const Vec3 hand = fixture.viewModel.rig().socket(fixture.viewModel.layers(), Hand::Right).position;
        const Vec3 grip = hand + worldUp * (0.8 * tools::gizmoPixels * fixture.camera.metresPerPixel(hand));
        fixture.stroke(fixture.select, *fixture.camera.pixelOf(grip), *fixture.camera.pixelOf(grip + Vec3(0, 0.25, 0)));
        COMPARE_NEAR(fixture.viewModel.toWorld({0, 0.96, 0}), tip + Vec3(0, 0.25, 0), 0.002);
    }

    void aHurtZoneIsMovedOnItsJoint() {
        WeaponFixture fixture;
        fixture.viewModel.editCharacter("Add", [](Character& hero) {
            hero.hurtZones = {{"chest", "spine", {0, 0, 0}, {0, 0.3, 0}, 0.2}};
        });
        fixture.document.select(Path("characters") / 0 / "hurtZones" / 0);
        const Transform spine =
            fixture.viewModel.rig().joint(fixture.viewModel.layers(), fixture.viewModel.rig().skeleton().find("spine"));
        const Vec3 middle = spine * Vec3(0, 0.15, 0);
        const Vec3 grip = middle + Vec3(0.8 * tools::gizmoPixels * fixture.camera.metresPerPixel(middle), 0, 0);
        fixture.stroke(fixture.select, *fixture.camera.pixelOf(grip), *fixture.camera.pixelOf(grip + Vec3(0.1, 0, 0)));
        const HurtZone& zone = fixture.viewModel.character()->hurtZones[0];
        COMPARE_NEAR(spine * zone.to, spine * Vec3(0, 0.3, 0) + Vec3(0.1, 0, 0), 0.002);
        QCOMPARE(zone.radius, 0.2);
    }

    void armingAFighterMakesTheScenarioOnceAndFillsEitherHand() {
        WeaponFixture fixture;
        QCOMPARE(fixture.edits.armFighter(), "hero");
        fixture.viewModel.set(&WeaponViewOptions::hand, Hand::Left);
        fixture.edits.armFighter();
        QVERIFY((fixture.document.scenario()->actors ==
                 Items<Actor>{{.name = "hero", .character = "hero", .weapon = "sword", .offhand = "sword"}}));
    }

    void theViewModelKeepsItsWeaponThroughRenamesAndOtherSelections() {
        WeaponFixture fixture;
        fixture.document.edit("Add", [](Project& project) { project.weapons.insert(0, {.name = "stick"}); });
        fixture.document.edit("Rename", [](Project& project) { rename(project, Path("weapons") / 1, "blade"); });
        fixture.document.select(Path("characters") / 0);
        QVERIFY(fixture.viewModel.isEditingCharacter());
        QCOMPARE(fixture.viewModel.weapon()->name, "blade");
    }

    void onlyTheUncoveredPartIsHatched() {
        WeaponFixture fixture;
        fixture.place({0.105, 0.6});
        fixture.viewModel.set(&WeaponViewOptions::coverage, true);
        render::RenderList renderList{.camera = fixture.camera};
        WeaponDrawer(fixture.viewModel).draw(renderList);
        Bounds hatched;
        for (const render::RenderMesh::MeshVertex& corner : renderList.scene.instances.at(1).mesh->vertices) {
            hatched.include(corner.position);
        }
        COMPARE_NEAR(hatched.low.y, 0.62, 0.03);
        COMPARE_NEAR(hatched.high.y, 0.96, 0.02);
    }
};

TILTYARD_TEST(BoneToolsTest)
#include "BoneToolsTest.moc"
