#include "core/authoring/volumes/Carve.h"
#include "core/authoring/volumes/CutOut.h"
#include "core/geometry/Random.h"
#include "core/geometry/Triangle.h"
#include "core/sim/WorldDef.h"
#include "core/tasks/SlowTask.h"
#include "tests/support/CompareNear.h"
#include "tests/support/CostlyProjects.h"
#include "tests/support/Suites.h"
#include "tests/widgets/document/HeldThreads.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/level/priority/PlanView.h"
#include "widgets/level/priority/PriorityAnalysis.h"
#include "widgets/level/priority/PriorityBugOverlay.h"
#include "widgets/level/priority/PriorityStack.h"
#include "widgets/level/priority/Ranking.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"

using namespace tiltyard;
using namespace tiltyard::level;

class PriorityTest : public QObject {
    Q_OBJECT

    /// A lake of 10 x 2 x 10 m, a dry room that takes a quarter of it, and a lift that sinks into it in 2 s.
    static Project lake() {
        return {.movers = {{.name = "winch", .keys = {{2, {0, -3, 0}}}}},
                .volumes = {{.name = "lake", .shape = BoxShape{{10, 2, 10}}, .position = {0, 1, 0}, .water = true},
                            {.name = "room",
                             .shape = BoxShape{{5, 2, 5}},
                             .position = {2.5, 1, 2.5},
                             .priority = 1,
                             .locationName = "the room",
                             .locationPriority = 1},
                            {.name = "lift",
                             .shape = BoxShape{{2, 2, 2}},
                             .position = {-3, 4, -3},
                             .mover = "winch",
                             .priority = 2}}};
    }

    static double areaOf(const std::vector<Vec3>& corners) {
        double area = 0;
        for (std::size_t i = 2; i < corners.size(); ++i) {
            area += Triangle{corners[0], corners[i - 1], corners[i]}.area();
        }
        return area;
    }

    static double areaWonBy(PriorityAnalysis& analysis, std::size_t volume) {
        double area = 0;
        for (const LevelSlice::Region& region : analysis.slice().regions) {
            for (const std::vector<Vec3>& corners : region.polygons) {
                area += region.volume == volume ? areaOf(corners) : 0;
            }
        }
        return area;
    }

    static std::vector<authoring::PriorityBugBox> stripesOf(const Project& project) {
        return PriorityBugOverlay().boxesFor(sim::WorldDef(project, {}, {}), 0, {});
    }

private slots:
    void aMovedVolumeLandsInItsPlaceAndTheOthersKeepTheirOrder() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            Project project;
            for (int i = 0; i < 6; ++i) {
                project.volumes.add({.name = std::string(1, static_cast<char>('a' + i)),
                                     .shape = SphereShape{1.0 + static_cast<double>(random.below(3))},
                                     .priority = static_cast<int>(random.below(5))});
            }
            std::vector<std::string> stack = priorityOrder(volumes::VolumeSet(project, {}));
            const std::size_t from = random.below(6);
            const std::size_t to = (from + 1 + random.below(5)) % 6;
            moveInPriorityOrder(project, stack, from, to);

            const std::string moved = stack[from];
            std::erase(stack, moved);
            stack.insert(stack.begin() + static_cast<std::ptrdiff_t>(to), moved);
            QCOMPARE(priorityOrder(volumes::VolumeSet(project, {})), stack);
            QCOMPARE(std::ranges::count(project.volumes, project.volumes.find(moved)->priority, &Volume::priority), 1);
        }
    }

    void everyPieceOfACarvedPlaneHasOneWinner() {
        Random random(9);
        const PlacedShape ell =
            extrudeFootprint(std::vector<Vec3>{{0, 0, 0}, {4, 0, 0}, {4, 0, 1}, {1, 0, 1}, {1, 0, 3}, {0, 0, 3}}, 3);
        for (int round = 0; round < 20; ++round) {
            Project project;
            for (int i = 0; i < 6; ++i) {
                project.volumes.add({.name = std::to_string(i),
                                     .shape = i % 2 == 0 ? ell.shape : Shape(BoxShape{{3, 2, 4}}),
                                     .position = {random.between(-3, 3), random.between(-1, 1), random.between(-3, 3)},
                                     .rotation = {random.between(0, 90), random.between(0, 360), 0},
                                     .priority = static_cast<int>(random.below(3))});
            }
            const volumes::VolumeSet volumes(project, {});
            double total = 0;
            for (const authoring::WinnerPolygon& area :
                 authoring::carveByWinner(volumes, {{-8, 0, -8}, {-8, 0, 8}, {8, 0, 8}, {8, 0, -8}})) {
                total += areaOf(area.corners);
                for (std::size_t i = 2; i < area.corners.size(); ++i) {
                    const Triangle part{area.corners[0], area.corners[i - 1], area.corners[i]};
                    const bool sliver = part.area() < 0.01 * glm::length(part.bounds().size());
                    for (const Vec3& corner : {part.a, part.b, part.c}) {
                        QVERIFY(sliver || volumes.winnerAt(glm::mix(corner, part.centre(), 0.1)) == area.winner);
                    }
                }
            }
            COMPARE_NEAR(total, 256.0, 1e-6);
        }
    }

    void theSliceAndTheBugFollowTheHeightEditsAndMovers() {
        document::Document document(lake());
        scene::Preview preview(document);
        PriorityAnalysis analysis(preview);
        const auto marked = [&](const Vec3& point) {
            return std::ranges::any_of(analysis.bugBoxes(), [&](const authoring::PriorityBugBox& box) {
                return Bounds{box.low, box.high}.contains(point);
            });
        };
        COMPARE_NEAR(areaWonBy(analysis, 0), 75.0, 1e-2);
        QVERIFY(analysis.bugBoxes().empty());
        document.edit("classic", [](Project& project) { project.settings.splashRule = SplashRule::Classic; });
        QTRY_VERIFY(marked({2, 0.5, 2}) && !marked({-3, 0.5, -3}));
        preview.seek(2);
        COMPARE_NEAR(areaWonBy(analysis, 0), 71.0, 1e-2);
        QTRY_VERIFY(marked({-3, 0.5, -3}));
        document.edit("lower", [](Project& project) { project.volumes.edit(1).priority = -1; });
        COMPARE_NEAR(areaWonBy(analysis, 0), 96.0, 1e-2);
        QTRY_VERIFY(!marked({2, 0.5, 2}));
        analysis.setHeight(2.5);
        QVERIFY(analysis.slice().regions.empty());
    }

    void theRimIsMarkedOnlyWhereAWalkerCanStandAndBrushTheWater() {
        Project project{
            .solids = {{"floor", BoxShape{{30, 1, 30}}, {0, -0.5, 0}}, {"wall", BoxShape{{1, 3, 8}}, {2.5, 1.5, 0}}},
            .volumes = {{.name = "pool", .shape = BoxShape{{4, 1, 4}}, .position = {0, 0.5, 0}, .water = true}}};
        const std::vector<authoring::PriorityBugBox> boxes = stripesOf(project);
        const auto marked = [&](double x, double z) {
            return std::ranges::any_of(boxes, [&](const authoring::PriorityBugBox& box) {
                return Bounds{box.low, box.high}.grown(1e-6).contains({x, 0, z});
            });
        };
        QVERIFY(marked(-2.15, 0) && marked(-2.33, 1) && marked(0, 2.2));
        QVERIFY(!marked(2.2, 0) && !marked(0, 0) && !marked(-2.7, 0));
    }

    void aRoomCutOutOfTheWaterIsStripedOnlyOnTheFloorByItsSides() {
        Project project{
            .solids = {{"floor", BoxShape{{30, 1, 30}}, {0, -0.5, 0}}},
            .volumes = {{.name = "lake", .shape = BoxShape{{10, 6, 10}}, .position = {0, 3, 0}, .water = true},
                        {.name = "room", .shape = BoxShape{{4, 3, 4}}, .position = {0, 1.5, 0}}}};
        project.volumes.edit(1).priority = 1;
        const auto marked = [&](const Vec3& point) {
            return std::ranges::any_of(stripesOf(project), [&](const authoring::PriorityBugBox& box) {
                return Bounds{box.low, box.high}.grown(1e-6).contains(point);
            });
        };
        QVERIFY(marked({0, 0, 0}) && marked({0, 2, 0}));
        authoring::cutOut(project, "lake", "room");
        QVERIFY(!marked({0, 0, 0}) && !marked({0, 2, 0}) && !marked({1.85, 1, 0}));
        QVERIFY(marked({1.85, 0, 0}));
    }

    void anEditWorksOutOnlyTheStripesNearIt() {
        Project project = test::lakeWithRooms(4);
        PriorityBugOverlay overlay;
        const auto regionsComputed = [&] {
            const std::size_t before = overlay.regionsComputed();
            overlay.boxesFor(sim::WorldDef(project, {}, {}), 0, {12, 12});
            return overlay.regionsComputed() - before;
        };
        QCOMPARE(regionsComputed(), 7U); // Four rooms, and three layers of the rim.
        project.solids.insert(0, {.name = "crate", .position = {-20, 0.5, 0}});
        project.volumes.add({.name = "shed", .position = {-20, 0.5, 5}, .priority = 9});
        QCOMPARE(regionsComputed(), 0U);
        project.volumes.edit(1).position.x -= 0.5;
        QCOMPARE(regionsComputed(), 3U); // The room, and the two layers that reach it.
        QVERIFY(!tasks::runMonitored({.cancelled = [] { return true; }},
                                     [&] { overlay.boxesFor(sim::WorldDef(project, {}, {}), 0, {}); }));
    }

    void keptStripesAreThoseOfAFreshStart() {
        Project project = test::lakeWithRooms(4);
        project.solids.add({.name = "crate"});
        project.fluidSurfaces.add({.name = "puddle"});
        PriorityBugOverlay overlay;
        Random random(8);
        for (int round = 0; round < 16; ++round) {
            // Round the lake's side, which is at x = 25.
            const Vec3 place{random.between(23.5, 27), random.between(0, 1), random.between(-1, 6)};
            (round % 3 == 0   ? project.solids.edit(1).position
             : round % 3 == 1 ? project.volumes.edit(1).position
                              : project.fluidSurfaces.edit(0).position) = place;
            const sim::WorldDef def(project, {}, {});
            QVERIFY(overlay.boxesFor(def, 0, {8, 8}) == PriorityBugOverlay().boxesFor(def, 0, {8, 8}));
        }
    }

    void aLargeLevelIsCutInTheBackgroundAndKeepsItsRows() {
        Project project;
        test::addRooms(project, 100);
        document::Document document(project);
        scene::Preview preview(document);
        PriorityAnalysis analysis(preview);
        PriorityStack stack(document, preview);
        stack.show();
        QVERIFY(analysis.slice().regions.empty());
        QTRY_COMPARE(analysis.slice().regions.size(), 100U);
        COMPARE_NEAR(areaWonBy(analysis, 7), 9.0, 1e-2);
        QTRY_COMPARE(stack.topLevelItem(99)->text(PriorityStack::Wins), "100%");

        const QTreeWidgetItem* last = stack.topLevelItem(99);
        document.edit("delete", [](Project& edited) { edited.volumes.erase(0); });
        QCOMPARE(analysis.slice().volumes.size(), 100U);
        QTRY_COMPARE(analysis.slice().regions.size(), 99U);
        QVERIFY(stack.topLevelItemCount() == 99 && stack.topLevelItem(98) == last);
        document.undo();
        QVERIFY(stack.topLevelItemCount() == 100 && stack.topLevelItem(99) == last);
        QCOMPARE(stack.topLevelItem(0)->text(PriorityStack::Name), "room0");
    }

    void aCancelledCutIsMadeAgainAfterAnyEdit() {
        Project project;
        test::addRooms(project, 100);
        document::Document document(project);
        scene::Preview preview(document);
        PriorityAnalysis analysis(preview);
        {
            const test::HeldThreads held;
            QVERIFY(analysis.slice().regions.empty());
            while (!analysis.isCutCancelled() && analysis.isCutting()) {
                QTest::qWait(50);
                document::TaskList::instance().cancelAll();
            }
        }
        QTRY_VERIFY(!analysis.isCutting());
        QVERIFY(analysis.slice().regions.empty() && analysis.isCutCancelled());
        document.edit("rate", [](Project& edited) { edited.settings.tickRate = 30; });
        QTRY_COMPARE(analysis.slice().regions.size(), 100U);
    }

    void pointingInThePlanNamesTheWinnerAndAClickSelectsIt() {
        document::Document document(lake());
        scene::Preview preview(document);
        PriorityAnalysis analysis(preview);
        PlanView plan(document, preview, analysis);
        plan.resize(300, 300);
        QMouseEvent move(QEvent::MouseMove, plan.pixelOf({3, 0, 3}), QPointF(), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&plan, &move);
        render::RenderList renderList;
        analysis.draw(renderList, {});
        QCOMPARE(renderList.captions.at(0).heading, "Winner: room");
        const QStringList lines = renderList.captions[0].text.split('\n');
        QCOMPARE(lines.mid(0, 2), QStringList({"1. room, priority 1", "2. lake, priority 0"}));
        QVERIFY(lines.at(2).contains("beats") && lines.contains("Location: the room"));

        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.pixelOf({-3, 0, 3}).toPoint());
        QVERIFY(document.isSelected(Path("volumes") / 0));
    }

    void theStackShowsSharesAndOverlapsAndReRanks() {
        document::Document document(lake());
        scene::Preview preview(document);
        PriorityStack stack(document, preview);
        stack.show();
        const auto row = [&](int i) {
            QStringList cells;
            for (int column = 0; column < stack.columnCount(); ++column) {
                cells << stack.topLevelItem(i)->text(column);
            }
            return cells.join('|');
        };
        QTRY_COMPARE(row(2), "lake|0|75%|loses to room");
        QCOMPARE(row(1), "room|1|100%|beats lake");
        QCOMPARE(row(0), "lift|2|100%|nothing");
        stack.moveRow(1, 2);
        QTRY_COMPARE(row(2), "room|-1|never|loses to lake");
        document.undo();
        QTRY_COMPARE(row(2), "lake|0|75%|loses to room");
    }
};

TILTYARD_TEST(PriorityTest)
#include "PriorityTest.moc"
