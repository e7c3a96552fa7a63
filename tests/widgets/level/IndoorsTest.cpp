#include "core/io/ModelLibrary.h"
#include "core/runtime/Bundle.h"
#include "core/sim/WorldDef.h"
#include "core/validation/Validation.h"
#include "core/volumes/VolumeSet.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/InputEvents.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/level/arrange/MeasureTool.h"
#include "widgets/level/building/CornerTool.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/level/kit/PlaceTool.h"
#include "widgets/level/priority/PlanView.h"
#include "widgets/level/priority/PriorityAnalysis.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/ViewRaycasts.h"
#include "widgets/tools/Gizmo.h"

#include <QUndoStack>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::level;

class IndoorsTest : public QObject {
    Q_OBJECT

    /// A floor at 1 m, a roof from 5 to 6 m, and a wall whose faces are at X = 4 and 5.
    static Project hall() {
        return {.solids = {{"floor", BoxShape{{20, 1, 20}}, {0, 0.5, 0}},
                           {"roof", BoxShape{{20, 1, 20}}, {0, 5.5, 0}},
                           {"wall", BoxShape{{1, 4, 20}}, {4.5, 3, 0}}}};
    }

    struct Fixture {
        explicit Fixture(Project project = hall()) : document(std::move(project)) { document.waitForValidation(); }

        Vec2 at(const Vec3& point) const { return *camera.pixelOf(point); }
        Vec3 groundAt(const Vec3& point) const {
            return raycastGround(preview.snapshot(), camera.rayThrough(at(point))).value();
        }

        void drag(tools::Tool& tool, const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) const {
            tool.input(test::pressAt(at(from), Qt::LeftButton, modifiers), camera);
            tool.input(test::moveTo(at(to)), camera);
            tool.input(test::releaseAt(at(to)), camera);
        }

        std::string pick(const Vec3& point) {
            document.clearSelection();
            select.invalidateHandles();
            select.selectUnder(at(point), camera);
            return document.selection().empty() ? "" : document.selection().front().text();
        }

        render::RenderList drawn() const {
            render::RenderList renderList{.camera = camera};
            scene::drawPreview(renderList, preview, {}, document);
            return renderList;
        }

        document::Document document;
        scene::Preview preview{document};
        tools::SelectTool select{document, [this] { return levelHandles(document, preview.snapshot(), {}); }};
        render::Camera camera{.target = {0, 1, 0}, .yaw = 180, .pitch = -60, .distance = 25};
    };

private slots:
    void pickingAndPlacingReachTheFloorThatIsSeen() {
        Fixture fixture;
        COMPARE_NEAR(fixture.groundAt({1, 1, 1}).y, 6.0, 1e-9);
        QCOMPARE(fixture.pick({1, 1, 1}), "solids[1]");
        for (const scene::LevelView& view : {scene::LevelView{3.0}, scene::LevelView{5.5, scene::ViewMode::XRay}}) {
            fixture.preview.setLevelView(view);
            COMPARE_NEAR(fixture.groundAt({1, 1, 1}), Vec3(1, 1, 1), 1e-9);
            const scene::SceneSnapshot snapshot = fixture.preview.snapshot();
            COMPARE_NEAR(groundUnder(snapshot, placementPointIn(snapshot, fixture.camera)), Vec3(0, 1, 0), 0);
        }
        fixture.preview.setLevelView({3.0});
        QCOMPARE(fixture.pick({1, 1, 1}), "solids[0]");
        QCOMPARE(fixture.pick({4.5, 3, 0}), "solids[2]");
        const render::RenderList drawn = fixture.drawn();
        // The floor, the wall and its cap.
        QVERIFY(drawn.cutHeight == 3.0 && drawn.scene.instances.size() == 3 && !drawn.shadowBounds.empty());
        QVERIFY(fixture.drawn().scene.instances.back().mesh == drawn.scene.instances.back().mesh);
        QVERIFY(std::ranges::all_of(drawn.scene.lines, [](const render::RenderLine& line) {
            return std::max(line.from.y, line.to.y) < 3 + 1e-9;
        }));
    }

    void xRayLooksThroughWallsAndNothingStandsInOne() {
        Fixture fixture;
        const render::PickRay ray{{0, 3, 0}, glm::normalize(Vec3(8, -2, 0))};
        COMPARE_NEAR(raycastGround(fixture.preview.snapshot(), ray).value(), Vec3(4, 2, 0), 1e-9);
        COMPARE_NEAR(raycastStandingRoom(fixture.preview.snapshot(), ray, {Vec3(-1), Vec3(0.5)}).value(),
                     Vec3(3.5, 1, 0), 1e-9);
        fixture.preview.setLevelView({{}, scene::ViewMode::XRay});
        COMPARE_NEAR(raycastGround(fixture.preview.snapshot(), ray).value(), Vec3(8, 1, 0), 1e-9);
    }

    void xRayLooksThroughARoofButNotThroughTheTopOfAWall() {
        Project project = hall();
        Fixture roofed(project);
        roofed.preview.setLevelView({{}, scene::ViewMode::XRay});
        COMPARE_NEAR(roofed.groundAt({1, 1, 1}), Vec3(1, 1, 1), 1e-9);
        project.solids.edit(1).position.x = 40;
        Fixture open(project);
        open.preview.setLevelView({{}, scene::ViewMode::XRay});
        COMPARE_NEAR(open.groundAt({4.5, 5, 1}), Vec3(4.5, 5, 1), 1e-9);
    }

    void aSelectionHasNoLabelsBehindTheRoofAndItsHandlesAreDimmed() {
        Project project = hall();
        project.volumes.add({.name = "pool", .shape = BoxShape{{2, 1, 2}}, .position = {0, 1.5, 0}, .water = true});
        project.scenarios.add(
            {.name = "s", .actors = {{.name = "guard", .position = {2, 1, 0}, .script = {{.goal = Vec3(-3, 1, 0)}}}}});
        Fixture fixture(project);
        fixture.document.select({Path("volumes") / 0, Path("scenarios") / 0 / "actors" / 0});
        const auto withMarkers = [&fixture] {
            render::RenderList renderList = fixture.drawn();
            drawLevelMarkers(renderList, fixture.document, fixture.preview.snapshot(), {});
            return renderList;
        };
        QVERIFY(withMarkers().labels.empty() && withMarkers().overlay.dots.back().color.alphaF() < 0.3F);
        fixture.preview.setLevelView({4.0});
        QVERIFY(withMarkers().labels.size() == 3 && withMarkers().overlay.dots.back().color.alpha() == 255);
    }

    void anAirPocketInBentWaterIsInTheWater() {
        // An L of two corridors, 6 m wide. The middle of its bounds is dry.
        const PlacedShape water = extrudeFootprint(
            std::vector<Vec3>{{0, 0, 0}, {40, 0, 0}, {40, 0, 6}, {6, 0, 6}, {6, 0, 40}, {0, 0, 40}}, 2);
        const solids::CollisionShape shape(water.shape, Vec3(1), {});
        COMPARE_NEAR(airPocketIn(shape, {water.position}, {30, 0, 3}).position, Vec3(30, 1.5, 3), 0);
        const PlacedShape pocket = airPocketIn(shape, {water.position}, {20, 0, 20});
        QVERIFY(pocket.shape == Shape(BoxShape{{4, 3, 4}}) && shape.contains(pocket.position - water.position));
        COMPARE_NEAR(pocket.position.y, 1.5, 1e-3);
    }

    void noDryPresetIsUnderWater() {
        for (const VolumePreset preset :
             {VolumePreset::Dry, VolumePreset::Ice, VolumePreset::LowGravity, VolumePreset::Healing}) {
            Project project{
                .volumes = {{.name = "lake", .shape = BoxShape{Vec3(9)}, .water = true, .locationPriority = 4},
                            {.name = "room", .shape = BoxShape{Vec3(3)}, .priority = 1, .water = true}}};
            applyPresetInLevel(project, {}, 1, preset);
            QCOMPARE(volumes::VolumeSet(project, {}).locationAt(Vec3(0))->location, "dry room");
        }
    }

    void theBackOfAOneSidedCeilingStopsNoRay() {
        MeshShape room = authoring::meshOf({{{-5, 0, -5}, {5, 0, -5}, {5, 0, 5}, {-5, 0, 5}}, 2, 6});
        std::ranges::for_each(room.faces, std::ranges::reverse);
        const Fixture fixture({.solids = {{"room", room}}});
        COMPARE_NEAR(fixture.groundAt({1, 2, 0}), Vec3(1, 2, 0), 1e-9);
    }

    void labelsDoNotShowThroughTheRoof() {
        Project project = hall();
        project.volumes.add({.name = "pool", .shape = BoxShape{{2, 1, 2}}, .position = {0, 1.5, 0}, .water = true});
        project.scenarios.add(
            {.name = "s", .actors = {{.name = "post", .kind = ActorKind::Dummy, .position = {2, 1, 0}}}});
        Fixture fixture(project);
        QCOMPARE(fixture.drawn().labels.size(), 0U);
        fixture.preview.setLevelView({4.0});
        QCOMPARE(fixture.drawn().labels.size(), 2U);
    }

    void anAirPocketHasWallsOfLiquidThatIsNeverOpaqueFromInside() {
        Project project{.solids = {{"floor", BoxShape{{20, 1, 20}}, {0, -0.5, 0}}}};
        addShape(project, {}, VolumePreset::Lava, {BoxShape{{10, 6, 10}}, {0, 2, 0}});
        addShape(project, {}, VolumePreset::Dry, {BoxShape{{2, 3, 4}}, {0, 1.5, 0}});
        Fixture fixture(project);
        fixture.camera = {.target = {0, 1.5, 0}, .distance = 0.5};
        const render::RenderList drawn = fixture.drawn();
        const auto lava =
            std::ranges::find(drawn.scene.instances, render::Shading::Lava, &render::MeshInstance::shading);
        double facingEye = 0;
        for (std::size_t i = 0; i < lava->mesh->vertices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return Vec3(lava->mesh->vertices[i + k].position); };
            const Triangle face{corner(0), corner(1), corner(2)};
            facingEye += glm::dot(face.areaNormal(), fixture.camera.eye() - face.a) > 0 ? face.area() : 0;
        }
        // Four walls 3 m high round 12 m, and a ceiling of 8 square metres. The floor is the solid's.
        COMPARE_NEAR(facingEye, 44.0, 1e-3);
        QVERIFY(lava->color.alphaF() < 0.5F && drawn.tint.isValid());
        const volumes::VolumeSet& volumes = fixture.preview.worldDef().volumes();
        QCOMPARE(volumes.locationAt({0, 1, 0})->location, "dry room");
        QCOMPARE(volumes.locationAt({4, 1, 0})->location, "in lava");
    }

    void thePlanHasWallsWithoutVolumesAndPicksThem() {
        Fixture fixture;
        PriorityAnalysis analysis(fixture.preview);
        PlanView plan(fixture.document, fixture.preview, analysis);
        plan.resize(300, 300);
        QCOMPARE(analysis.height(), 2.0);
        double length = 0;
        for (const Segment& line : analysis.walls().walls.at(0).outline) {
            length += line.length();
        }
        COMPARE_NEAR(length, 42.0, 1e-9);
        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.pixelOf({4, 0, 3}).toPoint());
        QVERIFY(fixture.document.isSelected(Path("solids") / 2));
        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.pixelOf({0, 0, 3}).toPoint());
        QVERIFY(fixture.document.isSelected(Path("solids") / 0));
    }

    void thePlanSlicesDeepWaterUnlessAFloorCoversIt() {
        Project project = hall();
        project.volumes.add({.name = "pool", .shape = BoxShape{{2, 1, 2}}, .position = {0, 1.5, 0}, .water = true});
        for (const double roofX : {0.0, 40.0}) {
            project.solids.edit(1).position.x = roofX;
            Fixture fixture(project);
            fixture.preview.setLevelView({8.5});
            COMPARE_NEAR(PriorityAnalysis(fixture.preview).height(), roofX == 0 ? 7.5 : 1.75, 1e-9);
        }
    }

    void intricateWaterIsOutlinedOnlyAtItsSurface() {
        std::vector<Vec3> star(60);
        for (std::size_t i = 0; i < star.size(); ++i) {
            star[i] = facing(6.0 * static_cast<double>(i)) * (i % 2 == 0 ? 5.0 : 4.0);
        }
        Project project;
        addShape(project, {}, VolumePreset::Water, extrudeFootprint(star, 2));
        QCOMPARE(Fixture(project).drawn().scene.lines.size(), star.size());
    }

    void aHeldArrowKeyIsOneUndoStep() {
        Fixture fixture;
        fixture.select.setSnap({true, 0.5});
        fixture.document.select(Path("solids") / 2);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_PageUp}) {
            QVERIFY(fixture.select.input(test::keyDown(key), fixture.camera));
        }
        fixture.select.input({.kind = render::Input::Kind::KeyUp, .key = Qt::Key_Right}, fixture.camera);
        COMPARE_NEAR(fixture.document.project().solids[2].position, Vec3(5.5, 3.5, -0.5), 0);
        QCOMPARE(fixture.document.history().count(), 1);
    }

    void aSnappedRingKeepsAKitOnItsGridAndItsDuplicateIsANewGroup() {
        Fixture fixture({.solids = {{.name = "a", .position = {0, 0, 0}, .group = "room"},
                                    {.name = "b", .position = {4, 0, 0}, .group = "room"},
                                    {.name = "c", .position = {0, 0, 4}, .group = "room"}}});
        const document::Selection all{Path("solids") / 0, Path("solids") / 1, Path("solids") / 2};
        fixture.document.select(all);
        fixture.select.setMode(tools::GizmoMode::Rotate);
        fixture.select.setSnap({.on = true});
        const Vec3 middle = Vec3(4, 0, 4) / 3.0;
        const double radius = tools::gizmoPixels * fixture.camera.metresPerPixel(middle);
        fixture.drag(fixture.select, middle + facing(-40) * radius, middle + facing(50) * radius);
        Project project = fixture.document.project();
        // About (2, 2), the centre of their cell.
        COMPARE_NEAR(project.solids[0].position, Vec3(0, 0, 4), 0);
        COMPARE_NEAR(project.solids[1].position, Vec3(0, 0, 0), 0);
        document::duplicateElements(project, all);
        QVERIFY(project.solids[2].group == "room" && project.solids[3].group == "room 2");
    }

    void cornersAreDraggedAddedAndRemoved() {
        Project project;
        const Path item = addShape(project, {}, {},
                                   extrudeFootprint(std::vector<Vec3>{{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}}, 2));
        Fixture fixture(project);
        fixture.document.select(item);
        fixture.select.setSnap({true, 1});
        CornerTool tool(fixture.document, fixture.preview, fixture.select);
        fixture.drag(tool, {4, 2, 0}, {6.2, 2, -0.1});
        fixture.drag(tool, {0, 2, 2}, {-3, 2, 2});
        fixture.drag(tool, {4, 2, 4}, {4, 2, 4}, Qt::ShiftModifier);
        // From the position, which is at (2, 2).
        QVERIFY(footprintAt(fixture.document.project(), item).value().corners ==
                std::vector<Vec3>({{-2, 0, -2}, {4, 0, -2}, {-2, 0, 2}, {-5, 0, 0}}));
        QCOMPARE(fixture.document.history().count(), 3);
    }

    void measuringSnapsToCorners() {
        Fixture fixture({.solids = {{"slab", BoxShape{{6, 2, 8}}}}});
        MeasureTool tool(fixture.preview, fixture.select);
        fixture.drag(tool, {-2.95, 1, -3.95}, {2.95, 1, 3.95});
        render::RenderList renderList;
        tool.draw(renderList, fixture.camera);
        QCOMPARE(renderList.captions.at(0).heading, QLocale().toString(10.0, 'f', 2) + " m");
    }

    void aKitPieceIsPlacedAndItsDoorLeftOut() {
        SKIP_WITHOUT_REAL_ASSETS();
        const QString file = test::realAsset("kaykit/dungeon/wall_doorway.glb");
        Project project = hall();
        project.kit = {{"doorway", file.toStdString()}, {"lost", "/no/such/piece.glb"}};
        Fixture fixture(project);
        QVERIFY(!validation::hasErrors(fixture.document.problems()));
        const auto bundled = [&] {
            const std::string bytes = runtime::writeBundle(fixture.document.project(), fixture.document.models());
            return runtime::readBundle(bytes)->models.find(file.toStdString()) != nullptr;
        };
        QVERIFY(!bundled());

        fixture.preview.setLevelView({3.0});
        fixture.select.setSnap({true, 2});
        PlaceTool tool(fixture.document, fixture.preview, fixture.select);
        tool.hold("doorway");
        fixture.drag(tool, {-2.3, 1, 0.4}, {-2.3, 1, 0.4});
        COMPARE_NEAR(fixture.document.project().solids[3].position, Vec3(-2, 1, 0), 0);
        QVERIFY(bundled());

        const auto blocks = [&](double x) {
            return fixture.preview.worldDef().solids().blocks({{x, 2, -2}, {x, 2, 2}}, 0);
        };
        QVERIFY(blocks(-2));
        const std::vector<std::string> omitted{"wall_doorway_door", "portcullis"};
        fixture.document.edit("omit", [&](Project& edited) { edited.solids.edit(3).omittedMeshes = omitted; });
        fixture.document.waitForValidation();
        QVERIFY(!blocks(-2) && blocks(-3.6) && fixture.drawn().models.at(0).hiddenMeshes == omitted);
        QCOMPARE(
            std::ranges::count(fixture.document.problems(), Path("solids") / 3 / "omittedMeshes" / 1, &Problem::path),
            1);

        project = fixture.document.project();
        const Path item = swapSolidAndVolume(project, fixture.document.models(), Path("solids") / 3);
        const solids::CollisionShape shape(project.volumes[item.index(1)].shape, Vec3(1), fixture.document.models());
        QVERIFY(!shape.raycast({{0, 1, -2}, {0, 1, 2}}) && shape.raycast({{-1.6, 1, -2}, {-1.6, 1, 2}}));
    }
};

TILTYARD_TEST(IndoorsTest)
#include "IndoorsTest.moc"
