#include "widgets/level/building/DrawTool.h"

#include "core/animation/ModelSet.h"
#include "core/solids/Form.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/picture/Camera.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/SelectTool.h"

#include <QUndoStack>

using namespace tiltyard;

class DrawToolTest : public QObject {
    Q_OBJECT

    /// A floor whose top is at 1 m, and a tool that snaps to half metres.
    struct Bench {
        Bench() { select.setSnap({true, 0.5}); }

        void send(Input::Kind kind, const Vec3& point) {
            tool.input({kind, *camera.pixelOf(point), kind == Input::Kind::Move ? Qt::NoButton : Qt::LeftButton},
                       camera);
        }

        void drag(const Vec3& from, const Vec3& to) {
            send(Input::Kind::Press, from);
            send(Input::Kind::Move, to);
            send(Input::Kind::Release, to);
        }

        void click(const Vec3& point) { drag(point, point); }
        void press(Qt::Key key) { tool.input({.kind = Input::Kind::KeyDown, .key = key}, camera); }

        const Project start{.solids = {{"floor", BoxShape{{40, 1, 40}}, {0, 0.5, 0}}}};
        Document document{start};
        Preview preview{document};
        SelectTool select{document, [] { return std::vector<Handle>(); }};
        DrawTool tool{document, preview, select};
        Camera camera{.distance = 25};
    };

private slots:
    void aBoxStandsOnWhatItWasDrawnOnAndIsOneUndoStep() {
        Bench bench;
        bench.drag({3, 1, -1}, {-1, 1, 2});
        bench.click({-1, 3.5, 2});
        const Solid& box = bench.document.project().solids[1];
        COMPARE_NEAR(std::get<BoxShape>(box.shape).size, Vec3(4, 2.5, 3), 0);
        COMPARE_NEAR(box.position, Vec3(1, 2.25, 0.5), 0);
        QVERIFY(bench.document.isSelected(Path("solids") / 1) && !bench.tool.busy());
        QCOMPARE(bench.document.history().count(), 1);
    }

    void aVolumeCanBePulledDownAndOutranksWhatItOverlaps() {
        Bench bench;
        bench.tool.shape = DrawnShape::Cylinder;
        bench.tool.substance = VolumePreset::Water;
        bench.drag({0, 1, 0}, {3, 1, 4});
        bench.click({3, -1, 4});
        bench.tool.shape = DrawnShape::Sphere;
        bench.tool.substance = VolumePreset::Dry;
        bench.drag({1, 1, 0}, {3, 1, 0});
        bench.click({9, 1, 0});

        const Items<Volume>& volumes = bench.document.project().volumes;
        QVERIFY(volumes[0].water && volumes[0].shape == Shape(CylinderShape{5, 2}) && volumes[0].position == Vec3(0));
        QVERIFY(!volumes[1].water && volumes[1].shape == Shape(SphereShape{2}));
        QCOMPARE(volumes[1].priority, 1);
        QCOMPARE(volumes[2].priority, 0);
    }

    void aConcaveFootprintEnclosesItsAreaTimesItsHeightEitherWayRound() {
        std::vector<Vec3> corners{{0, 1, 0}, {4, 1, 0}, {4, 1, 1}, {1, 1, 1}, {1, 1, 3}, {0, 1, 3}};
        for (int way = 0; way < 2; ++way) {
            Bench bench;
            bench.tool.shape = DrawnShape::Footprint;
            for (const Vec3& corner : corners) {
                bench.click(corner);
            }
            bench.click(corners[0]);
            bench.click(corners[0] + Vec3(0, 2, 0));
            const Solid& solid = bench.document.project().solids[1];
            const Form form(solid.shape, solid.scale, {});
            QVERIFY(form.closed() && !form.hollow());
            COMPARE_NEAR(form.enclosedSpace(), 12.0, 1e-9);
            QVERIFY(form.contains(Vec3(0.5, 2.9, 2.5) - solid.position) &&
                    !form.contains(Vec3(2, 2, 2) - solid.position));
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
        for (int way = 0; way < 3; ++way) {
            Bench bench;
            bench.drag({0, 1, 0}, {2, 1, 2});
            bench.send(Input::Kind::Move, {2, 2, 2});
            QCOMPARE(bench.document.project().solids.size(), 2U);
            if (way == 0) {
                bench.press(Qt::Key_Escape);
            } else if (way == 1) {
                bench.document.undo();
            } else {
                bench.document.edit("nothing", [](Project&) {});
            }
            bench.send(Input::Kind::Move, {2, 3, 2});
            bench.press(Qt::Key_Return);
            QVERIFY(bench.document.project() == bench.start && !bench.tool.busy());
        }
    }
};

TILTYARD_TEST(DrawToolTest)
#include "DrawToolTest.moc"
