#include "core/validation/Validation.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/tools/CameraControl.h"

#include <QTreeWidget>

using namespace tiltyard;
using namespace tiltyard::test;

class LevelJourneyTest : public QObject {
    Q_OBJECT

    static int stripesAround(Journey& journey, const Vec3& point) {
        const QImage with = journey.pixels();
        journey.run("overlay.priorityBug");
        const QImage without = journey.pixels();
        journey.run("overlay.priorityBug");
        return differingPixels(with, without, around(journey.pixelOf(point), 10));
    }

    static bool nextStepIsWet(Journey& journey, const std::string& actor) {
        return journey.playUntil(EventKind::Footstep, 3, actor).value().as<FootstepEvent>()->wet;
    }

private slots:
    void theDivingBellShowsTheBugAndBothFixes() {
        Journey journey;
        journey.restart(sourceFile("resources/samples/diving-bell.tiltyard"));
        journey.settle();
        journey.preview().pause();
        journey.preview().restart();
        QVERIFY(nextStepIsWet(journey, "diver"));
        QTRY_VERIFY(stripesAround(journey, {-1.5, 1.5, 3.9}) > 50);
        journey.saveScreenshot("level-diving-bell");

        QVERIFY(journey.choose("splashRule", "Priority"));
        QVERIFY(!nextStepIsWet(journey, "diver"));
        QVERIFY(journey.run("edit.undo"));
        QVERIFY(nextStepIsWet(journey, "diver"));

        journey.settle();
        const std::vector<Problem> problems = journey.document().problems();
        const auto fixable = std::ranges::find_if(problems, [](const Problem& problem) {
            return problem.fix && problem.path.startsWith(Path("volumes") / 1);
        });
        QVERIFY(fixable != problems.end());
        journey.document().edit("Cut out", fixable->fix->apply);
        QVERIFY(!nextStepIsWet(journey, "diver"));
    }

    void aRoomIsDrawnInAPoolAndReRankedWhileItPlays() {
        Journey journey;
        journey.load({.solids = {{"floor", BoxShape{{30, 1, 30}}, {0, -0.5, 0}}}});
        journey.editor().camera().setViewpoint({Vec3(0), 20, 40, 14});
        const QImage bare = journey.pixels();
        QVERIFY(journey.run("level.addWater"));
        const auto isBlue = [](const QColor& color) { return color.blue() > color.red() + 50; };
        const QRect middle = around(journey.pixelOf({-1.5, 1, 1}), 8);
        QVERIFY(countPixels(bare, isBlue, middle) == 0 && countPixels(journey.pixels(), isBlue, middle) > 150);

        QVERIFY(journey.run("level.drawBox"));
        journey.drag(journey.pixelOf({-1.5, 0, -1.5}), journey.pixelOf({1.5, 0, 1.5}));
        journey.clickAt(journey.pixelOf({1.5, 2.5, 1.5}));
        QVERIFY(journey.run("level.swapSolidAndVolume"));
        QCOMPARE(journey.project().volumes.size(), 2U);
        COMPARE_NEAR(std::get<BoxShape>(journey.project().volumes[1].shape).size, Vec3(3, 2.5, 3), 0.1);
        const auto* stack = journey.find<QTreeWidget>("priorityStack");
        QTRY_COMPARE(stack->topLevelItem(1)->text(0), "water");

        QVERIFY(journey.run("level.dropBall"));
        journey.clickAt(journey.pixelOf({0, 0, -0.5}));
        QVERIFY(!journey.playUntil(EventKind::Splash, 2));
        QVERIFY(journey.run("level.lower"));
        QTRY_COMPARE(stack->topLevelItem(0)->text(0), "water");
        journey.clickAt(journey.pixelOf({0.7, 1, 0.5}));
        QVERIFY(journey.playUntil(EventKind::Splash, 2));
        QVERIFY(journey.project().scenarios.empty());
    }
};

TILTYARD_TEST(LevelJourneyTest)
#include "LevelJourneyTest.moc"
