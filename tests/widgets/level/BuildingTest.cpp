#include "core/analysis/Problem.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"
#include "widgets/level/DropTool.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/building/Additions.h"
#include "widgets/picture/Camera.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/SelectTool.h"

using namespace tiltyard;

class BuildingTest : public QObject {
    Q_OBJECT

    struct Bench {
        explicit Bench(const Project& project) : document(project) {}

        void drag(const Vec3& from, const Vec3& to) {
            select.input({Input::Kind::Press, *camera.pixelOf(from), Qt::LeftButton, Qt::LeftButton}, camera);
            select.input({Input::Kind::Move, *camera.pixelOf(to), Qt::NoButton, Qt::LeftButton}, camera);
            select.input({Input::Kind::Release, *camera.pixelOf(to), Qt::LeftButton}, camera);
        }

        Document document;
        Preview preview{document};
        SelectTool select{document, [this] { return levelHandles(document, preview.moment(), {}); }};
        Camera camera{.pitch = -40, .distance = 20};
    };

    static Project withFloor() {
        Project project;
        addFloor(project);
        return project;
    }

private slots:
    void everythingThatCanBeAddedIsFreeOfErrors() {
        Project project = withFloor();
        for (int twice = 0; twice < 2; ++twice) {
            for (const VolumePresetEntry& entry : volumePresets()) {
                addShape(project, {}, entry.preset, usualBox(entry.preset, Vec3(0)));
            }
            for (const ActorKind kind : every<ActorKind>()) {
                addActor(project, 0, kind, Vec3(0), kind == ActorKind::Fighter);
            }
            addFluidSurface(project, Vec3(0));
            addMoverKey(project, addMover(project, Vec3(0), {}).index(1));
            swapSolidAndVolume(project, Path("volumes") / 0);
        }
        applyUt2004Figures(project);
        Document document(project);
        document.settle();
        QVERIFY(!hasErrors(document.problems()));
        const Items<Actor>& actors = project.scenarios[0].actors;
        QCOMPARE(std::ranges::count(actors, true, &Actor::player), 1);
        for (const Actor& actor : actors) {
            const auto isNear = [&](const Actor& other) { return glm::distance(other.position, actor.position) < 1; };
            QCOMPARE(std::ranges::count_if(actors, isNear), 1);
        }
    }

    void aPresetLeavesNothingOfTheOneBefore() {
        for (const VolumePresetEntry& entry : volumePresets()) {
            Volume volume{.name = "v", .priority = 3, .locationName = "hall"};
            applyPreset(volume, entry.preset, {});
            applyPreset(volume, VolumePreset::Dry, {});
            QVERIFY(volume == Volume({.name = "v", .priority = 3, .locationName = "hall"}));
        }
    }

    void aBallSplashesOnlyWhereWaterWins() {
        Project project = withFloor();
        addShape(project, {}, VolumePreset::Water, {BoxShape{{6, 1, 6}}, {0, 0.5, 0}});
        addShape(project, {}, VolumePreset::Dry, {BoxShape{{3, 3, 3}}, {0, 1.5, 0}});
        Bench bench(project);
        DropTool drop(bench.preview);
        const auto splashesOfDrop = [&](const Vec3& point) {
            drop.input({Input::Kind::Press, *bench.camera.pixelOf(point), Qt::LeftButton}, bench.camera);
            bench.preview.advance(2);
            return std::ranges::count_if(bench.preview.events(), [](const Event& event) {
                return event.as<SplashEvent>() && event.as<SplashEvent>()->phase == SplashPhase::Entry;
            });
        };
        QCOMPARE(splashesOfDrop({0.5, 0, 0}), 0);
        COMPARE_NEAR(bench.preview.world().find("ball")->position, Vec3(0.5, 0, 0), 0.02);
        bench.document.edit("lower", [](Project& edited) { edited.volumes.edit(1).priority = -1; });
        QCOMPARE(splashesOfDrop({-0.5, 1, 0}), 1);
        QVERIFY(bench.document.project().scenarios.empty());
    }

    void aFlyerFollowsItsDraggedGoal() {
        Project project = withFloor();
        addActor(project, 0, ActorKind::Flyer, Vec3(0));
        project.scenarios.edit(0).duration = 20;
        Bench bench(project);
        bench.preview.advance(3);
        const auto goal = [&] { return std::get<Vec3>(*bench.document.scenario()->actors[0].script[0].goal); };
        const Vec3 before = goal();
        bench.drag(before, before - bench.camera.right() * 7.0);
        QVERIFY(glm::distance(goal(), before) > 6);
        bench.preview.advance(6);
        COMPARE_NEAR(bench.preview.world().find("flyer")->centre(), goal(), 1.375);
    }

    void whatRidesOnAMoverIsPickedWhereItIsAndStoredWhereItWasPlaced() {
        Project project = withFloor();
        addMover(project, Vec3(0), {});
        Bench bench(project);
        bench.preview.seek(3);
        bench.select.setMode(GizmoMode::Select);
        const Vec3 onTop(0.6, 3.2, 0.3);
        bench.drag(onTop, onTop);
        QVERIFY(bench.document.isSelected(Path("solids") / 1));
        bench.drag(onTop, onTop + Vec3(2, 0, 0));
        COMPARE_NEAR(bench.document.project().solids[1].position, Vec3(2, 0.1, 0), 0.011);

        bench.drag({0, 3.1, 0}, Vec3(0, 3.1, 0) + bench.camera.right() * 2.0);
        COMPARE_NEAR(bench.document.project().movers[0].keys[0].offset, Vec3(0, 3, 0) + bench.camera.right() * 2.0,
                     0.02);
    }

    void whatIsHiddenOrLockedCannotBePicked() {
        Project project = withFloor();
        project.solids.edit(0).locked = true;
        project.volumes.add({.name = "fog", .hidden = true});
        const Bench bench(project);
        QVERIFY(levelHandles(bench.document, bench.preview.moment(), {}).empty());
    }
};

TILTYARD_TEST(BuildingTest)
#include "BuildingTest.moc"
