#include "core/checks/level/LevelChecks.h"

#include "core/authoring/volumes/CutOut.h"
#include "core/authoring/volumes/PriorityBug.h"
#include "core/authoring/volumes/VolumeOverlaps.h"
#include "core/geometry/Bounds.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/Wetness.h"
#include "tests/support/CompareNear.h"
#include "tests/support/CostlyProjects.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::checks;
using namespace tiltyard::test;

namespace {

Project lakeAndBell(const Vec3& rotation = Vec3(0)) {
    Project project;
    project.volumes = {
        {.name = "lake", .shape = BoxShape{{10, 4, 10}}, .rotation = rotation, .water = true},
        {.name = "bell", .shape = BoxShape{{4, 2, 5}}, .position = {1, 0.5, 0}, .rotation = rotation, .priority = 1}};
    return project;
}

Project withFirstFix(Project project, const std::vector<Problem>& problems) {
    problems.at(0).fix.value().apply(project);
    return project;
}

} // namespace

class LevelChecksTest : public QObject {
    Q_OBJECT

private slots:
    void overlapFractionsMatchTheGeometry() {
        Project project = lakeAndBell();
        project.volumes.add({.name = "bubble", .shape = SphereShape{0.1}, .position = {-4, 0, 0}, .priority = 2});
        const volumes::VolumeSet volumes(project, {});
        const volumes::PlacedVolume& lake = *volumes.find("lake");
        COMPARE_NEAR(authoring::winFractionOf(volumes, lake), 0.9, 0.01);
        QCOMPARE(authoring::winFractionOf(volumes, *volumes.find("bell")), 1);
        QVERIFY(authoring::shareSpace(volumes, lake, *volumes.find("bubble")));
        QVERIFY(authoring::shareSpace(volumes, lake, *volumes.find("bell")));
        QVERIFY(!authoring::shareSpace(volumes, *volumes.find("bell"), *volumes.find("bubble")));
    }

    void winFractionsInAPileOfVolumesMatchRandomPoints() {
        Project project = overlappingVolumes(24);
        for (std::size_t i = 0; i < 24; i += 3) {
            project.volumes.edit(i).rotation = {20, 7.0 * static_cast<double>(i), 0};
            project.volumes.edit(i + 1).shape = SphereShape{4};
        }
        const volumes::VolumeSet volumes(project, {});
        Random random(4);
        for (const volumes::PlacedVolume& volume : volumes.all()) {
            const Vec3 half = volume.shape->bounds().high;
            double inside = 0;
            double won = 0;
            while (inside < 3000) {
                const Vec3 local = half * Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
                inside += volume.shape->contains(local) ? 1 : 0;
                won += volumes.winnerAt(volumes.transformAt(volume, 0) * local) == &volume ? 1 : 0;
            }
            const double fraction = authoring::winFractionOf(volumes, volume);
            COMPARE_NEAR(fraction, won / inside, 0.04);
            QCOMPARE(authoring::winsAnywhere(volumes, volume), fraction > 0);
        }
    }

    void aCancelledCheckStopsAtTheNextVolume() {
        const Project project = overlappingVolumes(40);
        QVERIFY(!findVolumesThatNeverWin(project, {}).empty());
        int polls = 0;
        QVERIFY(findVolumesThatNeverWin(project, {}, [&] { return ++polls > 5; }).empty());
        QVERIFY(polls <= 7);
    }

    void cuttingOutKeepsEveryPointAsWetAsItWasAndEndsTheBug() {
        const Project project = lakeAndBell({10, 35, 0});
        const Project cut = withFirstFix(project, findDryVolumesInWater(project, {}));
        const volumes::VolumeSet before(project, {});
        const volumes::VolumeSet after(cut, {});
        Random random(2);
        for (int i = 0; i < 20000; ++i) {
            const Vec3 point(random.between(-7, 7), random.between(-3, 3), random.between(-7, 7));
            QCOMPARE(volumes::isWater(after.winnerAt(point)), volumes::isWater(before.winnerAt(point)));
        }
        QVERIFY(authoring::priorityBugAt(before, {1, 0, 0}, 0, {0.2, 0.8}));
        QVERIFY(!authoring::priorityBugAt(after, {1, 0, 0}, 0, {0.2, 0.8}));
        for (const validation::Check& check : levelChecks()) {
            QVERIFY2(check.run(cut, {}).empty(), check.id.data());
        }
    }

    void whatCannotBeCutOutSaysWhy() {
        Project project = lakeAndBell();
        project.volumes.edit(1).rotation.y = 20;
        QVERIFY(!findDryVolumesInWater(project, {}).at(0).fix);
        QVERIFY(toString(findDryVolumesInWater(project, {})[0].message).ends_with("differ in rotation."));
        project.volumes.edit(1).shape = SphereShape{1};
        QCOMPARE(toString(*authoring::explainCannotCutOut(project.volumes[0], project.volumes[1])),
                 "Only a box can be cut out of a box, and bell is not one.");
    }

    void aLiftThatOnlyLaterSinksIntoWaterIsFound() {
        Project project = lakeAndBell();
        project.volumes.edit(1).position.y = 9;
        QVERIFY(findDryVolumesInWater(project, {}).empty());
        project.movers.add({.name = "winch", .keys = {{.at = 5, .offset = {0, -9, 0}}}});
        project.volumes.edit(1).mover = "winch";
        QCOMPARE(findDryVolumesInWater(project, {}).size(), 1U);
    }

    void fixingATieChangesNoWinner() {
        Project project = lakeAndBell();
        project.volumes.edit(1).priority = 0;
        project.volumes.add({.name = "big", .shape = BoxShape{{30, 1, 30}}, .priority = 1});
        const Project mended = withFirstFix(project, findTiedVolumes(project, {}));
        QVERIFY(findTiedVolumes(mended, {}).empty());
        QCOMPARE(volumes::VolumeSet(mended, {}).winnerAt({1, 1, 0})->name(), "bell");
        QCOMPARE(volumes::VolumeSet(mended, {}).winnerAt({1, 0, 0})->name(), "big");
    }

    void aVolumeThatNeverWinsIsRaised() {
        Project project = lakeAndBell();
        QVERIFY(findVolumesThatNeverWin(project, {}).empty());
        project.volumes.edit(1).priority = -1;
        QCOMPARE(withFirstFix(project, findVolumesThatNeverWin(project, {})).volumes[1].priority, 1);
        project.volumes.edit(1).position.x = 3.01;
        QVERIFY(findVolumesThatNeverWin(project, {}).empty());
    }

    void anOpenMeshIsFound() {
        Project project;
        MeshShape mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}};
        project.volumes.add({.name = "tent", .shape = mesh});
        QVERIFY(findOpenVolumes(project, {}).empty());
        mesh.faces.pop_back();
        project.volumes.edit(0).shape = mesh;
        QVERIFY(volumes::VolumeSet(withFirstFix(project, findOpenVolumes(project, {})), {}).winnerAt(Vec3(0.9)));
    }

    void conflictingPrioritiesAreFixed() {
        Project project = lakeAndBell();
        project.volumes.edit(1).locationName = "bell";
        QVERIFY(findConflictingPriorities(project, {}).empty());
        project.volumes.edit(0).locationPriority = 3;
        QCOMPARE(volumes::VolumeSet(withFirstFix(project, findConflictingPriorities(project, {})), {})
                     .locationAt({1, 0.5, 0})
                     ->location,
                 "bell");
    }

    void theOverlayMarksEveryStepThatTheRulesDifferOn() {
        Project project = sceneWith(
            wideFloor, R"(
            {"name": "lake", "shape": {"box": [12, 0.8, 12]}, "rotation": [0, 20, 0], "water": true},
            {"name": "fall", "shape": {"sphere": {"radius": 1.5}}, "position": [8, 2.8, 0], "water": true},
            {"name": "bell", "shape": {"cylinder": {"radius": 2, "height": 3}}, "position": [-2, 1, 0], "priority": 1},
            {"name": "raft", "shape": {"box": [3, 3, 3]}, "position": [3, 1, -7], "priority": 2, "mover": "rope"})",
            "", 6,
            R"("movers": [{"name": "rope", "keys": [{"at": 6, "offset": [0, 0, 14]}]}], "fluidSurfaces": [{"name": "spill", "position": [3, 0, 8], "size": [5, 5]}])");
        Random random(4);
        for (int i = 0; i < 24; ++i) {
            project.scenarios.edit(0).actors.add({.name = std::to_string(i),
                                                  .position = facing(15.0 * i) * 11.0,
                                                  .yaw = 15.0 * i + random.between(140, 220),
                                                  .script = {{.move = Movement::Forward}}});
        }
        const std::vector<Event> mended = ScenarioRun(project).eventsOf(EventKind::Footstep);
        const std::vector<Event> classic =
            ScenarioRun(withSplashRule(project, SplashRule::Classic)).eventsOf(EventKind::Footstep);
        QCOMPARE(classic.size(), mended.size());
        const volumes::VolumeSet volumes(project, {});
        int differing = 0;
        for (std::size_t i = 0; i < mended.size(); ++i) {
            if (mended[i].as<FootstepEvent>()->wet != classic[i].as<FootstepEvent>()->wet) {
                ++differing;
                QVERIFY(std::ranges::any_of(authoring::priorityBugBoxes(volumes, mended[i].t, {}, 24),
                                            [&](const authoring::PriorityBugBox& box) {
                                                return Bounds{box.low, box.high}.contains(*pointOf(mended[i]));
                                            }));
            }
        }
        QVERIFY(differing > 20);
        for (const authoring::PriorityBugBox& box : authoring::priorityBugBoxes(volumes)) {
            QVERIFY(!Bounds({box.low, box.high}).contains({9, 0, -9}));
            QVERIFY(!Bounds({box.low, box.high}).contains({2, 0, 0.5}));
        }
    }
};

TILTYARD_TEST(LevelChecksTest)
#include "LevelChecksTest.moc"
