#include "widgets/scene/Preview.h"

#include "core/animation/Model.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/ModelLibrary.h"
#include "core/retarget/PlayedClips.h"
#include "core/sim/Recording.h"
#include "core/volumes/VolumeSet.h"
#include "tests/support/CompareNear.h"
#include "tests/support/CostlyProjects.h"
#include "tests/support/Files.h"
#include "tests/support/HeldBaker.h"
#include "tests/support/Suites.h"
#include "tests/widgets/document/HeldThreads.h"
#include "tests/widgets/scene/PreviewFixture.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/scene/LevelMeshCache.h"
#include "widgets/scene/SceneSnapshot.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tiltyard;
using namespace tiltyard::scene;

class PreviewTest : public test::PreviewFixture {
    Q_OBJECT

    int count(EventKind kind, std::string_view actor) const {
        return static_cast<int>(std::ranges::count_if(
            preview().events(), [&](const Event& event) { return event.kind() == kind && event.actor == actor; }));
    }

    static bool isListed(const QString& title) {
        return std::ranges::count(document::TaskList::instance().tasks(), title, &document::BackgroundTask::title) > 0;
    }

private slots:
    void unevenFramesGiveTheEventsOfTheCommandLine() {
        for (Random random(3); preview().time() < 2.9;) {
            preview().advance(random.between(0.001, 0.09));
        }
        const std::vector<Event> expected = sim::simulate(preview().worldDef());
        QCOMPARE(count(EventKind::Hit, "red"), 1);
        QVERIFY(std::ranges::equal(preview().events(), expected));
        QVERIFY(document().project() == test::previewProject() && !document().modified());
    }

    void aBodyMovesBetweenTicks() {
        preview().seek(0.505);
        COMPARE_NEAR(preview().time(), 0.505, 1e-12);
        COMPARE_NEAR(preview().world().find("ball")->transformAt(0.505).position.y, 5.885 - 4.905 * 0.505 * 0.505,
                     2e-3);
    }

    void stepsGoByWholeTicksAndStopAtTheStart() {
        preview().advance(0.025);
        preview().step(1);
        COMPARE_NEAR(preview().time(), 2.0 / 60, 1e-12);
        preview().step(3);
        preview().step(-1);
        COMPARE_NEAR(preview().time(), 4.0 / 60, 1e-12);
        preview().step(-100);
        QCOMPARE(preview().time(), 0.0);
        QCOMPARE(preview().world().tick, 0);
    }

    void aLongSeekRunsInTheBackgroundAndGivesTheSameRun() {
        document().edit("again", [](Project& project) {
            project.scenarios.edit(0).actors.edit(0).script.push_back({.at = 30, .attack = true});
        });
        Preview blocking(document());
        blocking.seek(45);
        preview().advance(1);
        int arrivals = 0;
        preview().requestSeek(
            40.505, [&] { ++arrivals; }, 45);
        QVERIFY(preview().seekProgress() && arrivals == 0 && preview().world().tick == 60);
        QCOMPARE(preview().destination(), 40.505);
        QTRY_COMPARE_WITH_TIMEOUT(arrivals, 1, 30000);
        QVERIFY(!preview().seekProgress());
        QCOMPARE(preview().time(), 40.505);
        QCOMPARE(count(EventKind::Swing, "red"), 2);
        QVERIFY(std::ranges::equal(preview().events(), blocking.events()));
        for (const double time : {40.505, 30.1, 29.0, 0.5}) {
            preview().seek(time);
            blocking.seek(time);
            QCOMPARE(preview().recording().eventsSoFar().size(), blocking.recording().eventsSoFar().size());
            QCOMPARE(preview().world().find("ball")->position, blocking.world().find("ball")->position);
        }
    }

    void aSeekEndsWhenItIsCancelledOrReplaced() {
        QString arrivals;
        preview().requestSeek(1e6, [&] { arrivals += "cancelled "; });
        QTRY_VERIFY_WITH_TIMEOUT(preview().time() > 0, 30000);
        preview().cancelSeek();
        const double reached = preview().time();
        QTest::qWait(200);
        QVERIFY(!preview().seekProgress() && preview().time() == reached);

        preview().requestSeek(1e6, [&] { arrivals += "restarted "; });
        preview().restart();
        preview().requestSeek(1e6, [&] { arrivals += "replaced "; });
        preview().requestSeek(20, [&] { arrivals += "long "; });
        preview().waitForSeek();
        QCOMPARE(preview().time(), 20.0);
        preview().requestSeek(1e6, [&] { arrivals += "replaced "; });
        preview().requestSeek(20.5, [&] { arrivals += "quick"; });
        QCOMPARE(arrivals, "long quick");
        QVERIFY(!preview().seekProgress() && preview().time() == 20.5);
        preview().requestSeek(1e6); // It ends with the preview.
    }

    void anEditDropsWhatASeekHasNotDelivered() {
        preview().requestSeek(20);
        document().edit("drain", [](Project& project) { project.volumes.edit(0).water = false; });
        preview().waitForSeek();
        QCOMPARE(preview().time(), 20.0);
        QCOMPARE(count(EventKind::Splash, "ball"), 0);
    }

    void stepsThatMayBakeRunInTheBackground() {
        preview().requestStep(1);
        QCOMPARE(preview().world().tick, 1);
        document().edit("walk", [](Project& project) {
            project.scenarios.edit(0).actors.add(
                {.name = "walker", .position = {-5, 0, 0}, .script = {{.patrol = {{-9, 0, 0}, {-5, 0, 5}}}}});
        });
        preview().requestStep(1);
        preview().requestStep(1);
        QVERIFY(preview().seekProgress() && preview().world().tick == 1);
        preview().waitForSeek();
        QCOMPARE(preview().world().tick, 3);
    }

    void aSlowTickLeavesTheEventLoopFreeAndChangesNoResult() {
        std::optional<test::HeldBaker> held(std::in_place);
        document().reset(test::walkRoundAWall(4.2));
        preview().play();
        QTRY_VERIFY(isListed("Simulating") && isListed("Baking the navigation mesh"));
        QVERIFY(preview().time() < 0.11);
        document::TaskList::instance().cancelAll();
        QVERIFY(!preview().playing());

        preview().play();
        QTRY_VERIFY(isListed("Simulating"));
        held.reset();
        QTRY_VERIFY_WITH_TIMEOUT(preview().time() > 0.5, 30000);
        preview().pause();
        preview().advance(6);
        Preview blocking(document());
        blocking.seek(preview().time());
        QCOMPARE(count(EventKind::Arrive, "walker"), 1);
        QVERIFY(std::ranges::equal(preview().events(), blocking.events()));
        QCOMPARE(preview().world().bodies[0].position, blocking.world().bodies[0].position);
    }

    void aSlowTickThatIsCancelledKeepsItsInput() {
        std::optional<test::HeldBaker> held(std::in_place);
        Project project = test::walkRoundAWall(4.3);
        project.scenarios.edit(0).actors.edit(0).script[0].at = 0;
        project.scenarios.edit(0).actors.add({.name = "player", .position = {5, 0, -5}});
        document().reset(project);
        preview().setLive(true);
        preview().send("player", {.jump = true}, true);
        preview().play();
        QTRY_VERIFY(isListed("Simulating"));
        preview().send("player", {.move = Movement::Still});
        preview().requestStep(1);
        QCOMPARE(preview().world().tick, 0);
        held.reset();
        preview().advance(0.1);
        QCOMPARE(preview().recording().inputs().size(), 2U);
        QVERIFY(preview().world().find("player")->position.y > 0.1);
    }

    void aSeekStopsInABake() {
        const test::HeldBaker held;
        document().reset(test::walkRoundAWall(4.4));
        preview().requestSeek(5);
        QTest::qWait(100);
        QVERIFY(preview().seekProgress());
        document().edit("stay", [](Project& edited) { edited.scenarios.edit(0).actors.edit(0).script.clear(); });
        QTRY_COMPARE_WITH_TIMEOUT(preview().time(), 5.0, 30000);
    }

    void clipsAreFittedInTheBackground() {
        const QTemporaryDir folder;
        Model twin = **io::loadModel("builtin:mannequin");
        twin.clips.clear();
        for (Joint& joint : twin.skeleton.joints) {
            joint.name.insert(0, "DEF-");
        }
        test::writeFileBytes(folder.filePath("twin.glb"), QByteArray::fromStdString(gltf::writeGlb(twin)));
        Project project = test::previewProject();
        project.characters = {{.name = "twin", .source = "twin.glb", .clipSources = {"builtin:mannequin"}}};
        project.scenarios.edit(0).actors.edit(0).character = "twin";
        const auto isFitted = [this] {
            return retarget::arePlayedClipsFitted(document().project(), document().project().characters[0],
                                                  document().models());
        };
        bool fittedOnArrival = false;
        document::Document other(project, folder.filePath("a.tiltyard"));
        connect(&other, &document::Document::modelsChanged, this, [&] {
            fittedOnArrival = retarget::arePlayedClipsFitted(project, project.characters[0], other.models());
        });
        QTRY_VERIFY_WITH_TIMEOUT(!other.loadingModels(), 60000);
        QVERIFY(fittedOnArrival && other.models().find("twin.glb"));

        document().reset(project, other.file());
        document().waitForValidation();
        const auto shownScale = [this] { return preview().worldDef().project().characters[0].scale; };
        for (const double scale : {1.1, 1.2}) {
            document().edit("grow", [scale](Project& edited) { edited.characters.edit(0).scale = scale; });
            QCOMPARE(shownScale(), 1.0);
        }
        QTRY_COMPARE_WITH_TIMEOUT(shownScale(), 1.2, 60000);
        QVERIFY(isFitted());
        document().edit("rest", [](Project& edited) { edited.characters.edit(0).radius = 0.4; });
        QVERIFY(preview().worldDef().project() == document().project());

        double generatedFor = 0;
        preview().showPreviewScenario([&](const Project& project) {
            generatedFor = project.characters[0].scale;
            return PreviewScenario{};
        });
        document().edit("grow", [](Project& project) { project.characters.edit(0).scale = 1.7; });
        const double generatedAtOnce = generatedFor;
        preview().showDocument();
        QCOMPARE(generatedAtOnce, 1.7);
    }

    void itLoopsUnlessAPlayerIsInControl() {
        const QSignalSpy restarts(&preview(), &Preview::restarted);
        preview().advance(3.25);
        COMPARE_NEAR(preview().time(), 0.25, 1e-9);
        QCOMPARE(restarts.count(), 1);
        QCOMPARE(count(EventKind::Hit, "red"), 1);
        preview().setLive(true);
        preview().advance(4);
        COMPARE_NEAR(preview().time(), 4.25, 1e-9);
        preview().setLive(false);
        preview().setLoopRange(TimeRange{1, 1.5});
        preview().advance(0.1);
        COMPARE_NEAR(preview().time(), 1.1, 1e-9);
    }

    void anEditShowsWithoutARestart() {
        preview().advance(0.5);
        document().edit("drain", [](Project& project) { project.volumes.edit(0).water = false; });
        preview().advance(2);
        COMPARE_NEAR(preview().time(), 2.5, 1e-9);
        QCOMPARE(count(EventKind::Splash, "ball"), 0);
        document().undo();
        preview().advance(2);
        QCOMPARE(count(EventKind::Splash, "ball"), 1);
    }

    void aTemporaryActorGetsTimeToFallAndIsGoneAfterTheLoop() {
        preview().advance(2.9);
        QCOMPARE(preview().addTemporaryActor({.name = "ball", .kind = ActorKind::Prop, .position = {7, 6, 1}}),
                 "ball 2");
        preview().advance(2);
        QCOMPARE(count(EventKind::Splash, "ball 2"), 1);
        QVERIFY(!document().modified());
        preview().advance(3.5);
        QVERIFY(preview().time() < 1 && !preview().world().find("ball 2"));
    }

    void aLoopKeepsATakeAndItsPlayerButNoDroppedBall() {
        preview().addTemporaryActor({.name = "player", .position = {-5, 0, 0}});
        preview().send("player", {.jump = true}, true);
        preview().advance(0.5);
        preview().addTemporaryActor({.name = "stone", .kind = ActorKind::Prop, .position = {7, 6, 1}});
        preview().advance(5.2);
        COMPARE_NEAR(preview().time(), 0.2, 1e-9);
        QVERIFY(!preview().worldDef().scenario().actors.find("stone"));
        QVERIFY(preview().world().find("player")->position.y > 0.1);
    }

    void waterThatManyVolumesCutIsCarvedInTheBackground() {
        document().reset(test::lakeWithRooms(60));
        const sim::WorldDef& def = preview().worldDef();
        const volumes::PlacedVolume& lake = def.volumes().all().back();
        bool carved = false;
        LevelMeshCache cache([&] { carved = true; });
        QVERIFY(cache.liquidSurfaceOf(def, lake, 0).mesh->vertices.empty());
        cache.endFrame();
        QTRY_VERIFY_WITH_TIMEOUT(carved, 30000);
        // Each room has four walls and a roof of water, of two triangles each.
        QVERIFY(cache.liquidSurfaceOf(def, lake, 0).mesh->vertices.size() > std::size_t{60} * 5 * 2 * 3);
    }

    void cancelledWaterIsCarvedAgainAfterAnyEdit() {
        document().reset(test::lakeWithRooms(60));
        const auto drawsWater = [this] {
            const SceneSnapshot snapshot = preview().snapshot();
            const volumes::PlacedVolume& lake = snapshot.worldDef.volumes().all().back();
            const bool drawn = !snapshot.meshCache.liquidSurfaceOf(snapshot.worldDef, lake, 0).mesh->vertices.empty();
            snapshot.meshCache.endFrame();
            return drawn;
        };
        {
            const test::HeldThreads held;
            QVERIFY(!drawsWater());
            QTRY_VERIFY(!document::TaskList::instance().tasks().empty());
            QTest::qWait(400);
            document::TaskList::instance().cancelAll();
        }
        QVERIFY(document::backgroundThreads().waitForDone(30000));
        QCoreApplication::processEvents();
        QVERIFY(!drawsWater());
        document().edit("rate", [](Project& project) { project.settings.tickRate = 30; });
        QTRY_VERIFY_WITH_TIMEOUT(drawsWater(), 30000);
    }

    void aPreviewScenarioFollowsEditsWhilePausedAndLeavesTheDocumentAlone() {
        preview().advance(1.5);
        preview().showPreviewScenario([](const Project& project) {
            return PreviewScenario{project,
                                   {.actors = {{.name = "stone", .kind = ActorKind::Prop, .position = {0, 20, 0}}}}};
        });
        preview().seek(1);
        document().edit("moon", [](Project& project) { project.defaultVolume.gravity = {0, -2, 0}; });
        COMPARE_NEAR(preview().world().find("stone")->position.y, 19.0, 1e-3);
        preview().showDocument();
        COMPARE_NEAR(preview().time(), 1.5, 1e-9);
        QVERIFY(preview().worldDef().project() == document().project());
    }

    void aValueOutOfRangeHaltsItUntilFixed() {
        document().edit("break", [](Project& project) { project.volumes.edit(0).shape = SphereShape{-1}; });
        QVERIFY(preview().halted());
        QVERIFY(preview().worldDef().project() == test::previewProject());
        document().undo();
        QVERIFY(!preview().halted());

        Project broken = test::previewProject();
        broken.settings.tickRate = 0;
        document().reset(broken);
        preview().advance(1);
        QVERIFY(preview().halted() && preview().world().bodies.empty());
    }

    void soDoesANameThatAnUnchangedItemHas() {
        document().edit("add", [](Project& project) { project.attacks = {{.name = "a"}, {.name = "b"}}; });
        QVERIFY(!preview().halted());
        document().edit("rename", [](Project& project) { project.attacks.edit(1).name = "a"; });
        QVERIFY(preview().halted());
        document().undo();
        document().edit("copy", [](Project& project) { project.volumes.add(Volume(project.volumes[0])); });
        QVERIFY(preview().halted());
    }

    void itIsSilentAndWorksWhateverAudioThereIs() {
        preview().setAudible(true);
        preview().advance(2);
        QCOMPARE(count(EventKind::Splash, "ball"), 1);
    }
};

TILTYARD_TEST(PreviewTest)
#include "PreviewTest.moc"
