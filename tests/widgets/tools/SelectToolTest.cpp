#include "core/model/Names.h"
#include "core/solids/Form.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/Pointer.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/tools/Gizmo.h"

#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

const Path crate = Path("solids") / 0;
const Path barrel = Path("solids") / 1;
const Path ground = Path("solids") / 2;
const Path fog = Path("volumes") / 0;
const Path guard = Path("scenarios") / 0 / "actors" / 0;
const Path goal = guard / "script" / 0 / "goal";

/// A small level with its handles, seen from above and in front.
struct Yard {
    Document document{Project{
        .solids = {{"crate", BoxShape{{2, 2, 2}}, {0, 1, 0}},
                   {"barrel", CylinderShape{0.5, 2}, {4, 1, 0}},
                   {"ground", BoxShape{{40, 1, 40}}, {0, -0.5, 0}}},
        .volumes = {{"fog", BoxShape{{4, 4, 4}}, {0, 1.5, 0}}},
        .scenarios = {{.name = "s",
                       .actors = {{.name = "guard", .position = {-4, 0, 0}, .script = {{.goal = Vec3(-4, 3, 0)}}}}}}}};
    Camera camera{.target = {0, 1, 0}, .yaw = 200, .pitch = -30, .distance = 16};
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
                           .transform = placeOf(solid),
                           .outline = round ? Outline::Cylinder : Outline::Box,
                           .size = round ? Vec3(2 * round->radius, round->height, 2 * round->radius)
                                         : std::get<BoxShape>(solid.shape).size,
                           .turns = Turning::Free,
                           .resizes = true});
        }
        all[0].space = crateSpace;
        all[0].transform = Transform{Vec3(crateSpace[3]), glm::quat_cast(crateSpace)} * all[0].transform;
        all.push_back({.path = fog,
                       .transform = placeOf(project().volumes[0]),
                       .outline = Outline::Box,
                       .size = Vec3(4),
                       .seeThrough = true});
        all.push_back({.path = guard,
                       .transform = {actor().position, yawRotation(actor().yaw)},
                       .outline = Outline::Capsule,
                       .size = {0.7, 1.8, 0.7},
                       .centre = {0, 0.9, 0},
                       .turns = Turning::Yaw});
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
        Yard yard;
        for (const Path& expected : {crate, fog, ground, crate}) {
            yard.click({0.6, 0.4, 1});
            QVERIFY2(yard.document.selection() == Selection{expected}, expected.text().c_str());
        }
        yard.click({-1.8, 3.3, 2});
        QVERIFY(yard.document.selection() == Selection{fog});
    }

    void shiftAddsAndRemovesAndTheSkyClears() {
        Yard yard;
        yard.click({4, 1.5, 0});
        yard.click({-4, 0.9, 0}, Qt::ShiftModifier);
        QVERIFY((yard.document.selection() == Selection{barrel, guard}));
        yard.click({4, 1.5, 0}, Qt::ShiftModifier);
        QVERIFY(yard.document.selection() == Selection{guard});
        yard.click({0, 9, -30});
        QVERIFY(yard.document.selection().empty());
    }

    void aBoxTakesWhatItHoldsButNotTheGround() {
        Yard yard;
        yard.drag({-2.5, 4, 0}, {6, -2, 0});
        QVERIFY((yard.document.selection() == Selection{crate, barrel, fog}));
        QCOMPARE(yard.document.history().count(), 0);
    }

    void anArrowMovesAllTheSelectionAlongItsAxisInOneStep() {
        Yard yard;
        yard.document.select({crate, barrel});
        const Vec3 grip = Vec3(2, 1, 0) + Vec3(0.8, 0, 0) * yard.gizmoLength({2, 1, 0});
        yard.drag(grip, grip + Vec3(1.37, 0, 0));
        QVERIFY(yard.project().solids[0].position == Vec3(1.37, 1, 0));
        QVERIFY(yard.project().solids[1].position == Vec3(5.37, 1, 0));
        QCOMPARE(yard.document.history().count(), 1);
    }

    void theGizmoHasOneSizeOnScreen() {
        for (const double distance : {4.0, 400.0}) {
            Yard yard;
            yard.camera = {.target = {0, 1, 0}, .yaw = 180, .pitch = 0, .distance = distance};
            yard.document.select(crate);
            Picture picture;
            yard.tool.draw(picture, yard.camera);
            COMPARE_NEAR(yard.at(picture.overlay.strokes.at(0).to).x - 640, 82, 1e-6);
        }
    }

    void snappingLandsOnTheGridAndCtrlReversesIt() {
        Yard yard;
        yard.tool.setSnap({.on = true, .grid = 0.5});
        yard.drag({-4, 3, 0}, {-5.3, 3, 1.1});
        QVERIFY(yard.actor().script[0].goal == Target(Vec3(-5.5, 3, 1)));
        yard.tool.setMode(GizmoMode::Select);
        yard.drag({-5.5, 3, 1}, {-6.2, 3, 1}, Qt::ControlModifier);
        QVERIFY(yard.actor().script[0].goal == Target(Vec3(-6.2, 3, 1)));
    }

    void aRingTurnsSeveralThingsAboutTheirMiddle() {
        Yard yard;
        yard.tool.setMode(GizmoMode::Rotate);
        yard.tool.setSnap({.on = true});
        yard.document.select({barrel, guard});
        const Vec3 middle(0, 0.5, 0);
        const double radius = yard.gizmoLength(middle);
        yard.drag(middle + facing(-30) * radius, middle + facing(58) * radius);
        COMPARE_NEAR(yard.project().solids[1].position, Vec3(0, 1, -4), 1e-9);
        COMPARE_NEAR(yard.project().solids[1].rotation, Vec3(0, 90, 0), 1e-9);
        COMPARE_NEAR(yard.actor().position, Vec3(0, 0, 4), 1e-9);
        QCOMPARE(yard.actor().yaw, 90.0);
    }

    void aFaceMovesAloneAndStopsBeforeTheOppositeOne() {
        Yard yard;
        yard.tool.setMode(GizmoMode::Select);
        yard.tool.setSnap({.on = true, .grid = 0.25});
        yard.document.select(crate);
        yard.drag({1, 1, 0}, {2.5, 1, 0});
        QVERIFY(yard.project().solids[0].shape == Shape(BoxShape{{3.5, 2, 2}}));
        QVERIFY(yard.project().solids[0].position == Vec3(0.75, 1, 0));
        yard.drag({0.75, 2, 0}, {0.75, -3, 0});
        QVERIFY(yard.project().solids[0].shape == Shape(BoxShape{{3.5, 0.25, 2}}));
        QVERIFY(yard.project().solids[0].position == Vec3(0.75, 0.125, 0));
    }

    void stretchingACylinderKeepsItRound() {
        Yard yard;
        yard.tool.setMode(GizmoMode::Scale);
        yard.document.select(barrel);
        const Vec3 arm(0.9 * yard.gizmoLength({4, 1, 0}), 0, 0);
        yard.drag(Vec3(4, 1, 0) + arm, Vec3(4, 1, 0) + 2.0 * arm);
        QVERIFY((yard.project().solids[1].shape == Shape(CylinderShape{1, 2})));
        QVERIFY(yard.project().solids[1].position == Vec3(4, 1, 0));
    }

    void aCarriedThingIsStoredInItsOwnSpace() {
        Yard yard;
        yard.crateSpace = Transform{{0, 5, 0}, yawRotation(90)}.matrix();
        yard.document.select(crate);
        const Vec3 grip = Vec3(0, 6, 0) + Vec3(0.8, 0, 0) * yard.gizmoLength({0, 6, 0});
        yard.drag(grip, grip + Vec3(2, 0, 0));
        QVERIFY(yard.project().solids[0].position == Vec3(0, 1, 2));
        QVERIFY(yard.project().solids[0].rotation == Vec3(0));
    }

    void escapeUndoAndDeleteInMidDragLeaveNoHalfEdit() {
        for (const GizmoMode mode : {GizmoMode::Select, GizmoMode::Move, GizmoMode::Rotate, GizmoMode::Scale}) {
            for (int way = 0; way < 4; ++way) {
                Yard yard;
                Project expected = yard.project();
                yard.tool.setMode(mode);
                yard.document.select(crate);
                const Vec3 grip =
                    Vec3(0, 1, 0) + Vec3(0, 0, 1) * (mode == GizmoMode::Select ? 1 : yard.gizmoLength({0, 1, 0}));
                yard.hold(grip, grip + Vec3(1, 0.5, 1));
                QVERIFY(yard.tool.busy() && yard.project() != expected);
                if (way < 2) {
                    yard.tool.input(way == 0 ? keyDown(Qt::Key_Escape) : Input{Input::Kind::FocusLost}, yard.camera);
                } else if (way == 2) {
                    yard.document.undo();
                } else {
                    yard.document.edit("Delete", [](Project& project) { removeItem(project, crate); });
                    removeItem(expected, crate);
                }
                QVERIFY(!yard.tool.busy());
                yard.tool.input(moveTo({10, 600}), yard.camera);
                yard.tool.input(releaseAt({10, 600}), yard.camera);
                QVERIFY(yard.project() == expected);
                QCOMPARE(yard.document.history().count(), way == 3 ? 1 : 0);
            }
        }
    }
};

TILTYARD_TEST(SelectToolTest)
#include "SelectToolTest.moc"
