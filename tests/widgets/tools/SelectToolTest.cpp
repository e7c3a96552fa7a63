#include "core/model/Names.h"
#include "core/solids/CollisionShape.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/InputEvents.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/tools/Gizmo.h"

#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::tools;
using namespace tiltyard::test;

namespace {

const Path crate = Path("solids") / 0;
const Path barrel = Path("solids") / 1;
const Path ground = Path("solids") / 2;
const Path fog = Path("volumes") / 0;
const Path guard = Path("scenarios") / 0 / "actors" / 0;
const Path goal = guard / "script" / 0 / "goal";

/// A small level with its handles, seen from above and in front.
struct SelectFixture {
    document::Document document{Project{
        .solids = {{"crate", BoxShape{{2, 2, 2}}, {0, 1, 0}},
                   {"barrel", CylinderShape{0.5, 2}, {4, 1, 0}},
                   {"ground", BoxShape{{40, 1, 40}}, {0, -0.5, 0}}},
        .volumes = {{"fog", BoxShape{{4, 4, 4}}, {0, 1.5, 0}}},
        .scenarios = {{.name = "s",
                       .actors = {{.name = "guard", .position = {-4, 0, 0}, .script = {{.goal = Vec3(-4, 3, 0)}}}}}}}};
    render::Camera camera{.target = {0, 1, 0}, .yaw = 200, .pitch = -30, .distance = 16};
    Mat4 crateSpace{1};
    SelectTool tool{document, [this] { return handles(); }};

    const Project& project() const { return document.project(); }
    const Actor& actor() const { return project().scenarios[0].actors[0]; }

    std::vector<Handle> handles() const {
        std::vector<Handle> all;
        for (std::size_t i = 0; i < project().solids.size(); ++i) {
            const Solid& solid = project().solids[i];
            const auto* round = std::get_if<CylinderShape>(&solid.shape);
            all.push_back({.path = Path("solids") / i,
                           .transform = solids::restTransformOf(solid),
                           .shape = round ? HandleShape::Cylinder : HandleShape::Box,
                           .size = round ? Vec3(2 * round->radius, round->height, 2 * round->radius)
                                         : std::get<BoxShape>(solid.shape).size,
                           .rotationMode = RotationMode::Free,
                           .resizable = true});
        }
        all[0].space = crateSpace;
        all[0].transform = Transform{Vec3(crateSpace[3]), glm::quat_cast(crateSpace)} * all[0].transform;
        all.push_back({.path = fog,
                       .transform = solids::restTransformOf(project().volumes[0]),
                       .shape = HandleShape::Box,
                       .size = Vec3(4),
                       .seeThrough = true});
        all.push_back({.path = guard,
                       .transform = {actor().position, yawRotation(actor().yaw)},
                       .shape = HandleShape::Capsule,
                       .size = {0.7, 1.8, 0.7},
                       .centre = {0, 0.9, 0},
                       .rotationMode = RotationMode::Yaw});
        all.push_back({.path = goal, .transform = {std::get<Vec3>(*actor().script[0].goal)}});
        return all;
    }

    Vec2 at(const Vec3& point) const { return *camera.pixelOf(point); }
    double gizmoLength(const Vec3& origin) const { return gizmoPixels * camera.metresPerPixel(origin); }

    void click(const Vec3& point, Qt::KeyboardModifiers modifiers = {}) {
        tool.input(pressAt(at(point), Qt::LeftButton, modifiers), camera);
        tool.input(releaseAt(at(point)), camera);
    }

    void hold(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) {
        tool.input(pressAt(at(from)), camera);
        tool.input(moveTo(at((from + to) / 2.0), modifiers), camera);
        tool.input(moveTo(at(to), modifiers), camera);
    }

    void drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) {
        hold(from, to, modifiers);
        tool.input(releaseAt(at(to)), camera);
    }
};

} // namespace

class SelectToolTest : public QObject {
    Q_OBJECT

private slots:
    void clicksGoThroughAVolumeToWhatItHoldsAndThenCycle() {
        SelectFixture fixture;
        for (const Path& expected : {crate, fog, ground, crate}) {
            fixture.click({0.6, 0.4, 1});
            QVERIFY2(fixture.document.selection() == document::Selection{expected}, expected.text().c_str());
        }
        fixture.click({-1.8, 3.3, 2});
        QVERIFY(fixture.document.selection() == document::Selection{fog});
    }

    void shiftAddsAndRemovesAndTheSkyClears() {
        SelectFixture fixture;
        fixture.click({4, 1.5, 0});
        fixture.click({-4, 0.9, 0}, Qt::ShiftModifier);
        QVERIFY((fixture.document.selection() == document::Selection{barrel, guard}));
        fixture.click({4, 1.5, 0}, Qt::ShiftModifier);
        QVERIFY(fixture.document.selection() == document::Selection{guard});
        fixture.click({0, 9, -30});
        QVERIFY(fixture.document.selection().empty());
    }

    void aBoxTakesWhatItHoldsButNotTheGround() {
        SelectFixture fixture;
        fixture.drag({-2.5, 4, 0}, {6, -2, 0});
        QVERIFY((fixture.document.selection() == document::Selection{crate, barrel, fog}));
        QCOMPARE(fixture.document.history().count(), 0);
    }

    void anArrowMovesAllTheSelectionAlongItsAxisInOneStep() {
        SelectFixture fixture;
        fixture.document.select({crate, barrel});
        const Vec3 grip = Vec3(2, 1, 0) + Vec3(0.8, 0, 0) * fixture.gizmoLength({2, 1, 0});
        fixture.drag(grip, grip + Vec3(1.37, 0, 0));
        QVERIFY(fixture.project().solids[0].position == Vec3(1.37, 1, 0));
        QVERIFY(fixture.project().solids[1].position == Vec3(5.37, 1, 0));
        QCOMPARE(fixture.document.history().count(), 1);
    }

    void theGizmoHasOneSizeOnScreen() {
        for (const double distance : {4.0, 400.0}) {
            SelectFixture fixture;
            fixture.camera = {.target = {0, 1, 0}, .yaw = 180, .pitch = 0, .distance = distance};
            fixture.document.select(crate);
            render::RenderList renderList;
            fixture.tool.draw(renderList, fixture.camera);
            COMPARE_NEAR(fixture.at(renderList.overlay.lines.at(0).to).x - 640, 82, 1e-6);
        }
    }

    void snappingLandsOnTheGridAndCtrlReversesIt() {
        SelectFixture fixture;
        fixture.tool.setSnap({.on = true, .grid = 0.5});
        fixture.drag({-4, 3, 0}, {-5.3, 3, 1.1});
        QVERIFY(fixture.actor().script[0].goal == Target(Vec3(-5.5, 3, 1)));
        fixture.tool.setMode(GizmoMode::Select);
        fixture.drag({-5.5, 3, 1}, {-6.2, 3, 1}, Qt::ControlModifier);
        QVERIFY(fixture.actor().script[0].goal == Target(Vec3(-6.2, 3, 1)));
    }

    void aRingTurnsSeveralThingsAboutTheirMiddle() {
        SelectFixture fixture;
        fixture.tool.setMode(GizmoMode::Rotate);
        fixture.tool.setSnap({.on = true});
        fixture.document.select({barrel, guard});
        const Vec3 middle(0, 0.5, 0);
        const double radius = fixture.gizmoLength(middle);
        fixture.drag(middle + facing(-30) * radius, middle + facing(58) * radius);
        COMPARE_NEAR(fixture.project().solids[1].position, Vec3(0, 1, -4), 1e-9);
        COMPARE_NEAR(fixture.project().solids[1].rotation, Vec3(0, 90, 0), 1e-9);
        COMPARE_NEAR(fixture.actor().position, Vec3(0, 0, 4), 1e-9);
        QCOMPARE(fixture.actor().yaw, 90.0);
    }

    void aFaceMovesAloneAndStopsBeforeTheOppositeOne() {
        SelectFixture fixture;
        fixture.tool.setMode(GizmoMode::Select);
        fixture.tool.setSnap({.on = true, .grid = 0.25});
        fixture.document.select(crate);
        fixture.drag({1, 1, 0}, {2.5, 1, 0});
        QVERIFY(fixture.project().solids[0].shape == Shape(BoxShape{{3.5, 2, 2}}));
        QVERIFY(fixture.project().solids[0].position == Vec3(0.75, 1, 0));
        fixture.drag({0.75, 2, 0}, {0.75, -3, 0});
        QVERIFY(fixture.project().solids[0].shape == Shape(BoxShape{{3.5, 0.25, 2}}));
        QVERIFY(fixture.project().solids[0].position == Vec3(0.75, 0.125, 0));
    }

    void stretchingACylinderKeepsItRound() {
        SelectFixture fixture;
        fixture.tool.setMode(GizmoMode::Scale);
        fixture.document.select(barrel);
        const Vec3 arm(0.9 * fixture.gizmoLength({4, 1, 0}), 0, 0);
        fixture.drag(Vec3(4, 1, 0) + arm, Vec3(4, 1, 0) + 2.0 * arm);
        QVERIFY((fixture.project().solids[1].shape == Shape(CylinderShape{1, 2})));
        QVERIFY(fixture.project().solids[1].position == Vec3(4, 1, 0));
    }

    void aCarriedThingIsStoredInItsOwnSpace() {
        SelectFixture fixture;
        fixture.crateSpace = Transform{{0, 5, 0}, yawRotation(90)}.matrix();
        fixture.document.select(crate);
        const Vec3 grip = Vec3(0, 6, 0) + Vec3(0.8, 0, 0) * fixture.gizmoLength({0, 6, 0});
        fixture.drag(grip, grip + Vec3(2, 0, 0));
        QVERIFY(fixture.project().solids[0].position == Vec3(0, 1, 2));
        QVERIFY(fixture.project().solids[0].rotation == Vec3(0));
    }

    void escapeUndoAndDeleteInMidDragLeaveNoHalfEdit() {
        for (const GizmoMode mode : {GizmoMode::Select, GizmoMode::Move, GizmoMode::Rotate, GizmoMode::Scale}) {
            for (int way = 0; way < 4; ++way) {
                SelectFixture fixture;
                Project expected = fixture.project();
                fixture.tool.setMode(mode);
                fixture.document.select(crate);
                const Vec3 grip =
                    Vec3(0, 1, 0) + Vec3(0, 0, 1) * (mode == GizmoMode::Select ? 1 : fixture.gizmoLength({0, 1, 0}));
                fixture.hold(grip, grip + Vec3(1, 0.5, 1));
                QVERIFY(fixture.tool.busy() && fixture.project() != expected);
                if (way < 2) {
                    fixture.tool.input(way == 0 ? keyDown(Qt::Key_Escape)
                                                : render::Input{render::Input::Kind::FocusLost},
                                       fixture.camera);
                } else if (way == 2) {
                    fixture.document.undo();
                } else {
                    fixture.document.edit("Delete", [](Project& project) { removeItem(project, crate); });
                    removeItem(expected, crate);
                }
                QVERIFY(!fixture.tool.busy());
                fixture.tool.input(moveTo({10, 600}), fixture.camera);
                fixture.tool.input(releaseAt({10, 600}), fixture.camera);
                QVERIFY(fixture.project() == expected);
                QCOMPARE(fixture.document.history().count(), way == 3 ? 1 : 0);
            }
        }
    }
};

TILTYARD_TEST(SelectToolTest)
#include "SelectToolTest.moc"
