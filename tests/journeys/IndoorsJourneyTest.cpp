#include "tests/journeys/Journey.h"
#include "tests/journeys/RealPointer.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/viewport/Viewport.h"

#include <QListWidget>

using namespace tiltyard;
using namespace tiltyard::test;

class IndoorsJourneyTest : public QObject {
    Q_OBJECT

    /// Floors at 0 and 5 m, of which the lower is grass, under a roof. The player starts upstairs.
    static Project house() {
        return {.solids = {{.name = "lawn",
                            .shape = BoxShape{{20, 1, 20}},
                            .position = {0, -0.5, 0},
                            .surface = Surface::Plant},
                           {"upstairs", BoxShape{{6, 1, 20}}, {-7, 4.5, 0}},
                           {"roof", BoxShape{{20, 1, 20}}, {0, 9.5, 0}},
                           {"tower", BoxShape{{4, 9, 4}}, {6, 4.5, -4}}},
                .scenarios = {{.name = "s", .actors = {{.name = "player", .player = true, .position = {-7, 5, 0}}}}}};
    }

    static int greenAround(Journey& it, const Vec3& point) {
        const auto isGreen = [](const QColor& color) { return color.green() > color.blue() + 15; };
        return countPixels(it.pixels(), isGreen, around(it.pixelOf(point), 5));
    }

    static double cutOf(const Journey& it) { return it.preview().levelView().cutHeight.value_or(-1); }

private slots:
    void theCutawayOpensTheRoofAndFollows() {
        Journey it;
        it.load(house());
        it.editor().camera().setViewpoint({Vec3(0), 0, 65, 35});
        QVERIFY(it.notice("view.cutaway").contains("roof"));
        QCOMPARE(greenAround(it, Vec3(0)), 0);
        QVERIFY(it.run("view.cutaway"));
        it.settle();
        COMPARE_NEAR(cutOf(it), 2.5, 0.01);
        QVERIFY(greenAround(it, Vec3(0)) > 80);
        // The top of the tower would hide this point.
        QVERIFY(greenAround(it, {7, 0, -8.5}) > 80);

        QVERIFY(it.run("level.addDummy"));
        COMPARE_NEAR(it.document().scenario()->actors[1].position, Vec3(0), 0);
        QVERIFY(it.choose("cutawayFollows", "Follow the player"));
        COMPARE_NEAR(cutOf(it), 7.5, 0.01);
        QVERIFY(it.choose("cutawayFollows", "Follow the selection"));
        COMPARE_NEAR(cutOf(it), 2.5, 0.01);
        QVERIFY(it.clickRow("outliner", "upstairs"));
        COMPARE_NEAR(cutOf(it), 7.5, 0.01);
        QVERIFY(it.run("view.lowerCutaway"));
        COMPARE_NEAR(cutOf(it), 7.0, 0.01);
        QVERIFY(it.run("workspace.weapons"));
        QCOMPARE(cutOf(it), -1.0);
    }

    void theIndoorSampleOpensWithItsRoofOff() {
        Journey it;
        QVERIFY(it.run("sample.flooded-crypt"));
        it.preview().pause();
        it.settle();
        COMPARE_NEAR(cutOf(it), 2.5, 0.01);
        QVERIFY(it.notice("view.cutaway").isEmpty());
        QVERIFY(it.run("overlay.note") && it.run("overlay.goals"));
        it.preview().restart();
        QVERIFY(it.playUntil(EventKind::Volume, 20));
        it.preview().advance(0.2);
        it.settle();
        it.saveScreenshot("indoors");
        const auto isWater = [](const QColor& color) { return color.blue() > color.red() + 30; };
        QVERIFY(countPixels(it.pixels(), isWater, around(it.pixelOf({13, -0.3, -5}), 5)) > 80);
    }

    void aSheetWhoseFaceIsDownHasNoMoire() {
        Journey it;
        writeFileBytes(it.file("roof.obj"), "v -9 3 -9\nv 9 3 -9\nv 9 3 9\nv -9 3 9\nf 1 2 3 4\n");
        writeFileBytes(it.file("floor.obj"), "v -9 3 -9\nv 9 3 -9\nv 9 3 9\nv -9 3 9\nf 4 3 2 1\n");
        const auto pictureOf = [&it](const QString& name) {
            it.load({.solids = {{"sheet", ModelShape{it.file(name).toStdString()}}}});
            it.editor().camera().setViewpoint({{0, 3.5, 0}, 20, 50, 30});
            return it.pixels();
        };
        const QImage facingUp = pictureOf("floor.obj");
        QCOMPARE(differingPixels(facingUp, pictureOf("roof.obj"), around(it.pixelOf({0, 3, 0}), 40)), 0);
    }

    void piecesAreImportedTogetherDraggedInAndLinedUp() {
        Journey it;
        RealPointer pointer;
        it.load({.solids = {{"floor", BoxShape{{30, 1, 30}}, {0, 0.5, 0}}}});
        it.editor().camera().setViewpoint({Vec3(0), 0, 50, 16});
        it.editor().selectTool().setSnap({.on = true, .grid = 1});
        const QStringList files{it.file("wall.obj"), it.file("wall_end.obj"), it.file("broken wall.glb")};
        for (const QString& file : files) {
            writeFileBytes(file, "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nf 1 2 3 4\n");
        }
        it.drop(files);
        QCOMPARE(it.project().kit.size(), 2U);
        QVERIFY(it.notice("error").contains("broken wall.glb"));

        const auto* list = it.find<QListWidget>("kitPieces");
        QVERIFY(list != nullptr);
        for (const Vec3& spot : {Vec3(-4, 1, 2), Vec3(3, 1, -1)}) {
            const std::size_t before = it.project().solids.size();
            pointer.dragAndDrop(list->viewport()->mapToGlobal(list->visualItemRect(list->item(0)).center()),
                                it.viewport().mapToGlobal(it.pixelOf(spot)));
            QTRY_COMPARE(it.project().solids.size(), before + 1);
            COMPARE_NEAR(it.project().solids[before].position, spot, 0);
        }
        pointer.tap("Right");
        pointer.tap("Prior");
        COMPARE_NEAR(it.project().solids[2].position, Vec3(4, 2, -1), 0);
        QVERIFY(it.run("level.dropToFloor"));
        it.document().select({Path("solids") / 1, Path("solids") / 2});
        QVERIFY(it.run("level.alignZMax"));
        COMPARE_NEAR(it.project().solids[2].position, Vec3(4, 1, 2), 1e-6);
    }
};

TILTYARD_TEST(IndoorsJourneyTest)
#include "IndoorsJourneyTest.moc"
