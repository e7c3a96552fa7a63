#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/validation/Validation.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"
#include "widgets/level/DropTool.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/building/AddItems.h"
#include "widgets/render/Camera.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/tools/SelectTool.h"

using namespace tiltyard;
using namespace tiltyard::level;

class BuildingTest : public QObject {
    Q_OBJECT

    struct Fixture {
        explicit Fixture(const Project& project) : document(project) {}

        void drag(const Vec3& from, const Vec3& to) {
            select.input({render::Input::Kind::Press, *camera.pixelOf(from), Qt::LeftButton, Qt::LeftButton}, camera);
            select.input({render::Input::Kind::Move, *camera.pixelOf(to), Qt::NoButton, Qt::LeftButton}, camera);
            select.input({render::Input::Kind::Release, *camera.pixelOf(to), Qt::LeftButton}, camera);
        }

        document::Document document;
        scene::Preview preview{document};
        tools::SelectTool select{document, [this] { return levelHandles(document, preview.snapshot(), {}); }};
        render::Camera camera{.pitch = -40, .distance = 20};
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
                addShape(project, {}, entry.preset, defaultBox(entry.preset, Vec3(0)));
            }
            for (const ActorKind kind : allValues<ActorKind>()) {
                addActor(project, 0, kind, Vec3(0), kind == ActorKind::Fighter);
            }
            addFluidSurface(project, Vec3(0));
            addMoverKey(project, addMover(project, Vec3(0), {}).index(1));
            swapSolidAndVolume(project, {}, Path("volumes") / 0);
        }
        applyUt2004Defaults(project);
        document::Document document(project);
        document.waitForValidation();
        QVERIFY(!validation::hasErrors(document.problems()));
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
        Fixture fixture(project);
        DropTool drop(fixture.preview);
        const auto splashesOfDrop = [&](const Vec3& point) {
            drop.input({render::Input::Kind::Press, *fixture.camera.pixelOf(point), Qt::LeftButton}, fixture.camera);
            fixture.preview.advance(2);
            return std::ranges::count_if(fixture.preview.events(), [](const Event& event) {
                return event.as<SplashEvent>() && event.as<SplashEvent>()->phase == SplashPhase::Entry;
            });
        };
        QCOMPARE(splashesOfDrop({0.5, 0, 0}), 0);
        COMPARE_NEAR(fixture.preview.world().find("ball")->position, Vec3(0.5, 0, 0), 0.02);
        fixture.document.edit("lower", [](Project& edited) { edited.volumes.edit(1).priority = -1; });
        QCOMPARE(splashesOfDrop({-0.5, 1, 0}), 1);
        QVERIFY(fixture.document.project().scenarios.empty());
    }

    void aFlyerFollowsItsDraggedGoal() {
        Project project = withFloor();
        addActor(project, 0, ActorKind::Flyer, Vec3(0));
        project.scenarios.edit(0).duration = 20;
        Fixture fixture(project);
        fixture.preview.advance(3);
        const auto goal = [&] { return std::get<Vec3>(*fixture.document.scenario()->actors[0].script[0].goal); };
        const Vec3 before = goal();
        fixture.drag(before, before - fixture.camera.right() * 7.0);
        QVERIFY(glm::distance(goal(), before) > 6);
        fixture.preview.advance(6);
        COMPARE_NEAR(fixture.preview.world().find("flyer")->centre(), goal(), 1.375);
    }

    void whatRidesOnAMoverIsPickedWhereItIsAndStoredWhereItWasPlaced() {
        Project project = withFloor();
        addMover(project, Vec3(0), {});
        Fixture fixture(project);
        fixture.preview.seek(3);
        fixture.select.setMode(tools::GizmoMode::Select);
        const Vec3 onTop(0.6, 3.2, 0.3);
        fixture.drag(onTop, onTop);
        QVERIFY(fixture.document.isSelected(Path("solids") / 1));
        fixture.drag(onTop, onTop + Vec3(2, 0, 0));
        COMPARE_NEAR(fixture.document.project().solids[1].position, Vec3(2, 0.1, 0), 0.011);

        fixture.drag({0, 3.1, 0}, Vec3(0, 3.1, 0) + fixture.camera.right() * 2.0);
        COMPARE_NEAR(fixture.document.project().movers[0].keys[0].offset, Vec3(0, 3, 0) + fixture.camera.right() * 2.0,
                     0.02);
    }

    void whatIsHiddenOrLockedCannotBePicked() {
        Project project = withFloor();
        project.solids.edit(0).locked = true;
        project.volumes.add({.name = "fog", .hidden = true});
        const Fixture fixture(project);
        QVERIFY(levelHandles(fixture.document, fixture.preview.snapshot(), {}).empty());
    }
};

TILTYARD_TEST(BuildingTest)
#include "BuildingTest.moc"
