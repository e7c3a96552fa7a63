#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/SeededMap.h"
#include "tests/support/Suites.h"
#include "widgets/tools/CameraControl.h"

#include <QListWidget>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class FillJourneyTest : public QObject {
    Q_OBJECT

    /// A yard of 6 by 6 m with walls 1 m high, on open ground.
    static void openYard(Journey& it) {
        it.load({.solids = {{"ground", BoxShape{{16, 1, 16}}, {0, -0.5, 0}},
                            {"north", BoxShape{{7, 1, 0.5}}, {0, 0.5, -3.25}},
                            {"south", BoxShape{{7, 1, 0.5}}, {0, 0.5, 3.25}},
                            {"west", BoxShape{{0.5, 1, 7}}, {-3.25, 0.5, 0}},
                            {"east", BoxShape{{0.5, 1, 7}}, {3.25, 0.5, 0}}}});
        it.editor().camera().setViewpoint({Vec3(0), 20, 45, 14});
    }

    static bool isLeakRed(const QColor& color) {
        return color.red() > 200 && color.red() > color.green() + 90 && color.red() > color.blue() + 90;
    }

private slots:
    void aYardFillsToItsRimAndShowsTheLeak() {
        Journey it;
        openYard(it);
        QVERIFY(it.run("level.fillWithWater"));
        const int red = countPixels(it.pixels(), isLeakRed);
        it.pressAt(it.pixelOf(Vec3(0)));
        it.moveTo(it.pixelOf({0, 2, 0}));
        QTRY_VERIFY_WITH_TIMEOUT(countPixels(it.pixels(), isLeakRed) > red + 60, 60'000);
        QVERIFY(it.project().volumes.empty());
        it.releaseAt(it.pixelOf({0, 2, 0}));
        QTRY_COMPARE_WITH_TIMEOUT(it.project().volumes.size(), 1U, 60'000);
        QVERIFY(it.project().volumes[0].water);
        COMPARE_NEAR(std::get<BoxShape>(it.project().volumes[0].shape).size, Vec3(6.12, 1.06, 6.12), 0.005);
        it.document().undo();
        QVERIFY(it.project().volumes.empty());
    }

    void aRectangleFloodsHalfOfIt() {
        Journey it;
        openYard(it);
        QVERIFY(it.run("level.fillWithWater") && it.choose("fill.extent", "Inside a rectangle"));
        it.drag(it.pixelOf({0, 0, 4.2}), it.pixelOf({5, 0, -6}));
        it.drag(it.pixelOf({1, 0, 0}), it.pixelOf({1, 0.8, 0}));
        QTRY_COMPARE_WITH_TIMEOUT(it.project().volumes.size(), 1U, 60'000);
        COMPARE_NEAR(std::get<BoxShape>(it.project().volumes[0].shape).size, Vec3(3.06, 0.86, 6.12), 0.15);
    }

    void theSelectedVolumeBoundsIt() {
        Journey it;
        openYard(it);
        it.document().edit("Bound", [](Project& project) {
            project.volumes.add({.name = "bound", .shape = BoxShape{{2, 4, 2}}, .physics = false});
        });
        it.document().select(Path("volumes") / 0);
        it.settle();
        QVERIFY(it.run("level.fillWithWater") && it.choose("fill.extent", "Inside the selected volume"));
        it.drag(it.pixelOf(Vec3(0)), it.pixelOf({0, 0.8, 0}));
        QTRY_COMPARE_WITH_TIMEOUT(it.project().volumes.size(), 2U, 60'000);
        COMPARE_NEAR(std::get<BoxShape>(it.project().volumes[1].shape).size, Vec3(2, 0.86, 2), 0.15);
    }

    void aDroppedMapComesWithItsLevelUnlessThatIsTurnedOff() {
        Journey it;
        const std::string map = mapText({boxBrush(BrushKind::Subtract, Vec3(-200), Vec3(200))},
                                        "Begin Actor Class=PlayerStart Name=Start\nEnd Actor\n");
        writeFileBytes(it.file("room.t3d"), QByteArray::fromStdString(map));
        it.drop({it.file("room.t3d")});
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QListWidget>("merge.map") != nullptr, 60'000);
        const auto firstLine = [&] { return it.find<QListWidget>("merge.map")->item(0)->text(); };
        QVERIFY(firstLine().contains("8 by 8 m"));
        QVERIFY(it.click("merge.geometry"));
        QTRY_VERIFY_WITH_TIMEOUT(firstLine().startsWith("Left out"), 60'000);
        QVERIFY(it.click("merge.geometry"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find("merge.apply")->isEnabled(), 60'000);
        QVERIFY(it.click("merge.apply"));
        QVERIFY(it.project().solids.size() == 1 && it.project().solids[0].name == "map");
        COMPARE_NEAR(it.document().scenario()->actors[0].position, Vec3(0, -4, 0), 1e-6);
    }
};

TILTYARD_TEST(FillJourneyTest)
#include "FillJourneyTest.moc"
