#include "core/sim/Recording.h"
#include "tests/journeys/Journey.h"
#include "tests/journeys/RealPointer.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/render/Camera.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/tools/Gizmo.h"
#include "widgets/viewport/Viewport.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QTest>
#include <QWindow>

using namespace tiltyard;
using test::Journey;
using test::RealPointer;

/// The split viewport and the viewport's menus, with the real pointer.
class ViewsJourneyTest : public QObject {
    Q_OBJECT

    enum View : std::uint8_t { Main, Top, Front, Side };

    static shell::ViewGrid& grid(const Journey& it) { return it.window().editor().layout().views(); }
    static viewport::Viewport& view(const Journey& it, View which) { return *grid(it).views()[which]; }
    static tools::CameraControl& camera(const Journey& it, View which) {
        return it.window().editor().driver().cameras()[which];
    }

    static QPoint at(const Journey& it, View which, const Vec3& point) {
        const Vec2 pixel = camera(it, which).camera().pixelOf(point).value();
        return view(it, which).mapToGlobal(QPointF(pixel.x, pixel.y).toPoint());
    }

    static QPoint onButton(const Journey& it, View which) {
        view(it, which).grabFrame();
        return view(it, which).mapToGlobal(view(it, which).buttons().at(0).area.center().toPoint());
    }

    static void clickEntry(RealPointer& pointer, QAction* entry) {
        QMenu* menu = nullptr;
        QTRY_VERIFY((menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) &&
                    menu->actions().contains(entry));
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        const QPoint position = menu->mapToGlobal(menu->actionGeometry(entry).center());
        pointer.moveTo(position + QPoint(8, 0));
        pointer.click(position);
    }

    /// A floor with a crate on it, and snapping that makes results exact.
    static void loadCrate(Journey& it) {
        it.load({.solids = {{"floor", BoxShape{{30, 1, 30}}, {0, -0.5, 0}}, {"crate", BoxShape{Vec3(2)}, {0, 1, 0}}}});
        it.editor().camera().setViewpoint({{0, 1, 0}, 20, 40, 10});
        it.editor().selectTool().setSnap({.on = true, .grid = 0.5});
    }

    static void splitInFour(Journey& it) {
        QVERIFY(it.run("view.fourViews"));
        for (const View which : {Main, Top, Front, Side}) {
            QVERIFY(QTest::qWaitForWindowExposed(view(it, which).surface()));
            QTRY_COMPARE(view(it, which).surface()->size(), view(it, which).size());
            view(it, which).grabFrame();
        }
    }

private slots:
    void eachViewPicksMovesAndHasItsOwnCamera() {
        Journey it;
        RealPointer pointer;
        loadCrate(it);
        splitInFour(it);
        for (const auto& [which, along] :
             {std::pair{Top, Vec3(1, 0, 0)}, {Front, Vec3(0, 1, 0)}, {Side, Vec3(0, 0, 1)}}) {
            it.document().clearSelection();
            pointer.click(at(it, which, {-0.5, 0.5, -0.5}));
            QVERIFY((it.document().selection() == document::Selection{Path("solids") / 1}));
            const Vec3 arrow =
                Vec3(0, 1, 0) + along * 0.7 * tools::gizmoPixels * camera(it, which).camera().metresPerPixel({});
            pointer.drag(at(it, which, arrow), at(it, which, arrow + along * 1.5));
            COMPARE_NEAR(it.project().solids[1].position, Vec3(0, 1, 0) + along * 1.5, 0);
            it.document().undo();
        }

        // The right button pans a view along an axis, and leaves the others alone.
        const tools::Viewpoint main = camera(it, Main).viewpoint();
        pointer.drag(at(it, Top, Vec3(0)), at(it, Top, {2, 0, 0}), RealPointer::Button::Right);
        QVERIFY(camera(it, Top).axisView() == tools::AxisView::Top && camera(it, Main).viewpoint() == main);
        COMPARE_NEAR(camera(it, Top).viewpoint().target, Vec3(-2, 1, 0), 0.05);
        pointer.tap("8");
        QVERIFY(camera(it, Top).axisView() == tools::AxisView::Bottom && camera(it, Main).viewpoint() == main);
        pointer.click(onButton(it, Side));
        clickEntry(pointer, it.action("view.left"));
        QVERIFY(camera(it, Side).axisView() == tools::AxisView::Left);

        // The crate is 2 m high, and a frame leaves 12% of the view free.
        it.document().select(Path("solids") / 1);
        QVERIFY(it.run("view.frame"));
        COMPARE_NEAR(camera(it, Top).viewpoint().target, Vec3(0, 1, 0), 1e-9);
        COMPARE_NEAR(at(it, Front, Vec3(0)).y() - at(it, Front, {0, 2, 0}).y(), 0.88 * view(it, Front).height(), 2);
    }

    void shapesAreDrawnAndBallsDroppedInOrthographicViews() {
        Journey it;
        RealPointer pointer;
        loadCrate(it);
        splitInFour(it);
        const auto takeDrawn = [&it] {
            const Solid drawn = it.project().solids[it.project().solids.size() - 1];
            it.document().undo();
            return drawn;
        };
        pointer.tap("b");
        pointer.drag(at(it, Top, {2, 0, -1}), at(it, Top, {5, 0, 1}));
        pointer.click(at(it, Front, {3, 2.5, 0}));
        Solid drawn = takeDrawn();
        COMPARE_NEAR(std::get<BoxShape>(drawn.shape).size, Vec3(3, 2.5, 2), 0);
        COMPARE_NEAR(drawn.position, Vec3(3.5, 1.25, 0), 0);

        pointer.tap("b");
        pointer.drag(at(it, Front, {2, 0, 0}), at(it, Front, {3, 3, 0}));
        drawn = takeDrawn();
        COMPARE_NEAR(std::get<BoxShape>(drawn.shape).size, Vec3(1, 3, 1), 0);
        COMPARE_NEAR(drawn.position, Vec3(2.5, 1.5, 0), 0);

        QVERIFY(it.run("level.drawCylinder"));
        pointer.drag(at(it, Side, {0, 0, 2}), at(it, Side, {0, 1.5, 4}));
        drawn = takeDrawn();
        QVERIFY(drawn.shape == Shape(CylinderShape{1, 1.5}));
        COMPARE_NEAR(drawn.position, Vec3(0, 0.75, 3), 0);

        QVERIFY(it.run("level.dropBall"));
        pointer.click(at(it, Front, {-3, 2, 0}));
        it.preview().pause();
        const Scenario played = it.preview().recording().latestWorldDef()->scenario();
        COMPARE_NEAR(horizontal(played.actors[played.actors.size() - 1].position), Vec3(-3, 0, 0), 0.05);
    }

    void anOrthographicViewShowsOutlinesOverTheGridAndRestsWhenPaused() {
        Journey it;
        loadCrate(it);
        splitInFour(it);
        const auto inTop = [&it](const Vec3& point) {
            return test::around(view(it, Top).mapFromGlobal(at(it, Top, point)), 3);
        };
        const QImage withGrid = view(it, Top).grabFrame();
        QVERIFY(it.run("overlay.grid"));
        const QImage bare = view(it, Top).grabFrame();
        QVERIFY(test::differingPixels(withGrid, bare, inTop({3, 0, 0})) >= 6);
        const auto isBright = [](const QColor& color) { return color.lightness() > 120; };
        QVERIFY(test::countPixels(bare, isBright, inTop({1, 2, 0.5})) >= 6);
        QCOMPARE(test::countPixels(bare, isBright, inTop({0.5, 2, 0.5})), 0);

        const auto frames = [&it] { return view(it, Main).frameCount() + view(it, Side).frameCount(); };
        it.preview().pause();
        it.settle();
        QTest::qWait(500);
        const int before = frames();
        QTest::qWait(500);
        QCOMPARE(frames(), before);
    }

    void eachWorkspaceKeepsItsViewsAndPlayShowsOnlyTheMainOne() {
        Journey it;
        RealPointer pointer;
        loadCrate(it);
        splitInFour(it);
        const int width = view(it, Main).width();
        const QPoint divider = view(it, Main).mapToGlobal(QPoint(width + 2, 40));
        pointer.drag(divider, divider + QPoint(100, 0));
        QCOMPARE(view(it, Front).width(), width + 100);
        camera(it, Top).frame({5, 0, 5}, {6, 1, 6});
        const tools::Viewpoint top = camera(it, Top).viewpoint();

        QVERIFY(it.run("workspace.playtest") && !view(it, Top).isVisible());
        QVERIFY(it.run("view.twoViews") && view(it, Top).isVisible() && !view(it, Front).isVisible());
        pointer.click(view(it, Top).mapToGlobal(view(it, Top).rect().center()));
        pointer.tap("F5");
        QTRY_COMPARE(view(it, Main).width(), it.window().width());
        pointer.tap("Escape");
        QTRY_VERIFY(view(it, Top).isVisible());

        QVERIFY(it.run("workspace.level") && view(it, Side).isVisible() && camera(it, Top).viewpoint() == top);
        it.defaultAnswer = [](QDialog& dialog) { dialog.reject(); };
        it.restart();
        QCOMPARE(grid(it).shownCount(), 4U);
        QTRY_VERIFY(std::abs(view(it, Main).width() - width - 100) <= 1);
        QVERIFY(it.run("view.resetLayout") && !view(it, Top).isVisible());
    }

    void theContextMenuActsOnWhatIsUnderThePointer() {
        Journey it;
        RealPointer pointer;
        loadCrate(it);
        const QPoint crate = at(it, Main, {0, 2, 0});
        pointer.drag(crate, crate + QPoint(20, 0), RealPointer::Button::Right);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        pointer.click(crate, RealPointer::Button::Right);
        it.saveScreenshot("context-menu");
        clickEntry(pointer, it.action("edit.delete"));
        QVERIFY(it.project().solids.size() == 1 && it.project().solids[0].name == "floor");

        pointer.click(at(it, Main, {-3, 0, -2}), RealPointer::Button::Right);
        clickEntry(pointer, it.window().editor().commands().menu(workspace::Menu::Add)->menuAction());
        clickEntry(pointer, it.action("level.addSolid"));
        QCOMPARE(it.project().solids.size(), 2U);
        COMPARE_NEAR(horizontal(it.project().solids[1].position), Vec3(-3, 0, -2), 0);
        it.settle();
        QVERIFY(it.run("level.addSolid"));
        COMPARE_NEAR(horizontal(it.project().solids[2].position), Vec3(0), 0);
    }

    void theProjectsNoteIsClosedByItsButton() {
        Journey it;
        RealPointer pointer;
        it.load({.note = "Try the lift."});
        pointer.click(onButton(it, Main));
        it.pixels();
        QVERIFY(it.viewport().buttons().empty() && !it.action("overlay.note")->isChecked());
    }

    void importedVolumesAreFramed() {
        Journey it;
        QVERIFY(it.run("workspace.weapons"));
        QByteArray map = "Begin Map\nBegin Actor Class=WaterVolume Name=Far\nLocation=(X=50000,Y=-30000,Z=2000)\n"
                         "Begin Brush Name=Model\nBegin PolyList\n";
        for (const char* face : {"0132", "4675", "0451", "2376", "0264", "1573"}) {
            map += "Begin Polygon\n";
            for (const char corner : QByteArray(face)) {
                const auto side = [corner](int bit) { return ((corner - '0') & bit) != 0 ? 500 : -500; };
                map += QString("Vertex %1,%2,%3\n").arg(side(1)).arg(side(2)).arg(side(4)).toUtf8();
            }
            map += "End Polygon\n";
        }
        test::writeFileBytes(it.file("far.t3d"), map + "End PolyList\nEnd Brush\nEnd Actor\nEnd Map\n");
        it.answerNext([](QDialog& merge) { merge.accept(); });
        it.drop({it.file("far.t3d")});
        QTRY_COMPARE(it.project().volumes.size(), 1U);
        QVERIFY(it.action("workspace.level")->isChecked());
        const tools::Viewpoint framed = it.editor().camera().viewpoint();
        QVERIFY(glm::length(framed.target) > 100 && framed.distance < 100);
        COMPARE_NEAR(framed.target, it.project().volumes[0].position, 1e-3);
    }
};

TILTYARD_TEST(ViewsJourneyTest)
#include "ViewsJourneyTest.moc"
