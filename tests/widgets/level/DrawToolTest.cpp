#include "widgets/level/building/DrawTool.h"

#include "core/animation/ModelSet.h"
#include "core/solids/CollisionShape.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/render/Camera.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/SelectTool.h"

#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::level;

class DrawToolTest : public QObject {
    Q_OBJECT

    /// A floor whose top is at 1 m, and a tool that snaps to half metres.
    struct Fixture {
        Fixture() { select.setSnap({true, 0.5}); }

        void send(render::Input::Kind kind, const Vec3& point) {
            tool.input(
                {kind, *camera.pixelOf(point), kind == render::Input::Kind::Move ? Qt::NoButton : Qt::LeftButton},
                camera);
        }

        void drag(const Vec3& from, const Vec3& to) {
            send(render::Input::Kind::Press, from);
            send(render::Input::Kind::Move, to);
            send(render::Input::Kind::Release, to);
        }

        void click(const Vec3& point) { drag(point, point); }
        void press(Qt::Key key) { tool.input({.kind = render::Input::Kind::KeyDown, .key = key}, camera); }

        const Project start{.solids = {{"floor", BoxShape{{40, 1, 40}}, {0, 0.5, 0}}}};
        document::Document document{start};
        scene::Preview preview{document};
        tools::SelectTool select{document, [] { return std::vector<tools::Handle>(); }};
        DrawTool tool{document, preview, select};
        render::Camera camera{.distance = 25};
    };

private slots:
    void aBoxStandsOnWhatItWasDrawnOnAndIsOneUndoStep() {
        Fixture fixture;
        fixture.drag({3, 1, -1}, {-1, 1, 2});
        fixture.click({-1, 3.5, 2});
        const Solid& box = fixture.document.project().solids[1];
        COMPARE_NEAR(std::get<BoxShape>(box.shape).size, Vec3(4, 2.5, 3), 0);
        COMPARE_NEAR(box.position, Vec3(1, 2.25, 0.5), 0);
        QVERIFY(fixture.document.isSelected(Path("solids") / 1) && !fixture.tool.busy());
        QCOMPARE(fixture.document.history().count(), 1);
    }

    void losingTheKeyboardEndsOnlyAGestureThatWaitsForARelease() {
        Fixture fixture;
        fixture.send(render::Input::Kind::Press, {3, 1, -1});
        fixture.send(render::Input::Kind::Move, {-1, 1, 2});
        fixture.send(render::Input::Kind::FocusLost, Vec3(0));
        QVERIFY(!fixture.tool.busy() && fixture.document.project() == fixture.start);
        fixture.drag({3, 1, -1}, {-1, 1, 2});
        fixture.send(render::Input::Kind::FocusLost, Vec3(0));
        fixture.click({-1, 3.5, 2});
        COMPARE_NEAR(std::get<BoxShape>(fixture.document.project().solids[1].shape).size, Vec3(4, 2.5, 3), 0);
    }

    void aVolumeCanBePulledDownAndOutranksWhatItOverlaps() {
        Fixture fixture;
        fixture.tool.shape = DrawnShape::Cylinder;
        fixture.tool.volumePreset = VolumePreset::Water;
        fixture.drag({0, 1, 0}, {3, 1, 4});
        fixture.click({3, -1, 4});
        fixture.tool.shape = DrawnShape::Sphere;
        fixture.tool.volumePreset = VolumePreset::Dry;
        fixture.drag({1, 1, 0}, {3, 1, 0});
        fixture.click({9, 1, 0});

        const Items<Volume>& volumes = fixture.document.project().volumes;
        QVERIFY(volumes[0].water && volumes[0].shape == Shape(CylinderShape{5, 2}) && volumes[0].position == Vec3(0));
        QVERIFY(!volumes[1].water && volumes[1].shape == Shape(SphereShape{2}));
        QCOMPARE(volumes[1].priority, 1);
        QCOMPARE(volumes[2].priority, 0);
    }

    void aConcaveFootprintEnclosesItsAreaTimesItsHeightEitherWayRound() {
        std::vector<Vec3> corners{{0, 1, 0}, {4, 1, 0}, {4, 1, 1}, {1, 1, 1}, {1, 1, 3}, {0, 1, 3}};
        for (int variant = 0; variant < 2; ++variant) {
            Fixture fixture;
            fixture.tool.shape = DrawnShape::Footprint;
            for (const Vec3& corner : corners) {
                fixture.click(corner);
            }
            fixture.click(corners[0]);
            fixture.click(corners[0] + Vec3(0, 2, 0));
            const Solid& solid = fixture.document.project().solids[1];
            const solids::CollisionShape collisionShape(solid.shape, solid.scale, {});
            QVERIFY(collisionShape.closed() && !collisionShape.isInverted());
            COMPARE_NEAR(collisionShape.enclosedVolume(), 12.0, 1e-9);
            QVERIFY(collisionShape.contains(Vec3(0.5, 2.9, 2.5) - solid.position) &&
                    !collisionShape.contains(Vec3(2, 2, 2) - solid.position));
            std::ranges::reverse(corners);
        }
    }

    void anOutlineMayNotCrossOrFoldBackOnItself() {
        using Corners = std::vector<Vec3>;
        QVERIFY(isSimpleOutline(Corners{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}}, true));
        QVERIFY(!isSimpleOutline(Corners{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, true));
        QVERIFY(!isSimpleOutline(Corners{{0, 0, 0}, {2, 0, 0}, {1, 0, 0}}, false));
        const Corners bowTie{{0, 0, 0}, {2, 0, 0}, {0, 0, 2}, {2, 0, 2}};
        QVERIFY(isSimpleOutline(bowTie, false) && !isSimpleOutline(bowTie, true));
    }

    void escapeUndoOrAnotherEditInMidDragLeavesNoHalfEdit() {
        for (int variant = 0; variant < 3; ++variant) {
            Fixture fixture;
            fixture.drag({0, 1, 0}, {2, 1, 2});
            fixture.send(render::Input::Kind::Move, {2, 2, 2});
            QCOMPARE(fixture.document.project().solids.size(), 2U);
            if (variant == 0) {
                fixture.press(Qt::Key_Escape);
            } else if (variant == 1) {
                fixture.document.undo();
            } else {
                fixture.document.edit("nothing", [](Project&) {});
            }
            fixture.send(render::Input::Kind::Move, {2, 3, 2});
            fixture.press(Qt::Key_Return);
            QVERIFY(fixture.document.project() == fixture.start && !fixture.tool.busy());
        }
    }
};

TILTYARD_TEST(DrawToolTest)
#include "DrawToolTest.moc"
