#include "tests/core/runtime/Game.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::test;

class GameOwnsTest : public QObject {
    Q_OBJECT

    static constexpr const char* swordsman = R"({"kind": "fighter", "character": "pivot", "weapon": "sword"})";
    static constexpr const char* pell = R"({"name": "pell", "kind": "dummy", "radius": 0.3, "position": [0, 0, 1]})";

    /// The blade turns 180 degrees a second, and touches the pell 0.32 m before it points at its axis.
    const double pellIsHitAt_ = (90 - glm::degrees(std::asin(0.32))) / 180;

    static Vec3 vectorOf(const TiltyardVec3& vector) { return {vector.x, vector.y, vector.z}; }
    static Game pivotGame(const Project& project = pivotProject()) {
        return Game::empty(bundleFrom(project, pivotModels()));
    }

    /// A level of one plane, through `point`.
    struct Plane {
        Vec3 point{0};
        Vec3 normal = worldUp;

        /// The capsule's nearest point, and its distance.
        std::pair<Vec3, double> nearest(const TiltyardCapsule& shape) const {
            const Vec3 end = std::ranges::min({vectorOf(shape.from), vectorOf(shape.to)}, {},
                                              [&](const Vec3& each) { return glm::dot(each, normal); });
            return {end - normal * shape.radius, glm::dot(end - point, normal) - shape.radius};
        }

        void fill(TiltyardLevelHit& hit, const Vec3& at) const {
            hit.point = {at.x, at.y, at.z};
            hit.normal = {normal.x, normal.y, normal.z};
            hit.surface = TILTYARD_SURFACE_WOOD;
        }

        static std::int32_t cast(void* context, const TiltyardLevelQuery* query, TiltyardLevelHit* hit) {
            const Plane& plane = *static_cast<const Plane*>(context);
            const auto [start, distance] = plane.nearest(query->shape);
            const double closing = -glm::dot(vectorOf(query->move), plane.normal);
            hit->fraction = closing > 0 ? std::max(0.0, distance) / closing : 2;
            plane.fill(*hit, start + vectorOf(query->move) * hit->fraction);
            return hit->fraction <= 1 ? 1 : 0;
        }

        static std::int32_t overlap(void* context, const TiltyardLevelQuery* query, TiltyardLevelHit* hit) {
            const Plane& plane = *static_cast<const Plane*>(context);
            const auto [deepest, distance] = plane.nearest(query->shape);
            hit->depth = -distance;
            plane.fill(*hit, deepest - plane.normal * distance);
            return distance <= 0 ? 1 : 0;
        }

        TiltyardLevel level(bool replaces) { return {sizeof(TiltyardLevel), replaces, this, cast, cast, overlap}; }
    };

private slots:
    void spawnedActorsFightAsAScenariosDo() {
        const std::string bot = R"("kind": "fighter", "character": "brawler", "weapon": "sword", "behaviour": "bot")";
        const std::array<std::string, 4> actors{
            R"({"name": "red", )" + bot + "}", R"({"name": "blue", "position": [0, 0, 3], )" + bot + "}",
            R"({"name": "bat", "kind": "flyer", "position": [5, 2, 0], "script": [{"at": 0, "goal": "red"}]})",
            R"({"name": "cannon", "kind": "launcher", "position": [8, 1, 0]})"};
        Project project = moveSetProject();
        project.scenarios = {};
        Game spawning = Game::empty(bundleFrom(project));
        spawning.step(30);
        Scenario& scenario = project.scenarios.add({.name = "late", .duration = 100});
        for (const std::string& json : actors) {
            must(tiltyard_world_spawn(spawning, json.c_str(), &lastError));
            scenario.actors.add(recordFrom<Actor>(json)).appearAt = 0.5;
        }
        spawning.step(300);
        Game scripted = Game::of(bundleFrom(project));
        scripted.step(330);
        QVERIFY(!scripted.eventsOf(TILTYARD_EVENT_HIT).empty());
        QCOMPARE(spawning.log, scripted.log);
    }

    void aDespawnedActorFreesItsNameAndItsIdExpires() {
        Game game = Game::of(bundleFrom(moveSetProject()));
        game.step();
        const TiltyardActorId old = tiltyard_world_find(game, "blue");
        const char* json = R"({"name": "blue", "kind": "dummy", "position": [4, 0, 0]})";
        QCOMPARE(tiltyard_world_spawn(game, json, &lastError), TILTYARD_BAD_ARGUMENT);
        must(tiltyard_world_despawn(game, "blue", &lastError));
        const TiltyardActorId fresh = game.spawn(json);
        QVERIFY(game.stateOf(old).present && !game.stateOf(fresh).present);
        must(tiltyard_actor_despawn(game, game.spawn(pell), &lastError));
        game.step(2);
        QCOMPARE(tiltyard_actor_despawn(game, old, &lastError), TILTYARD_UNKNOWN_NAME);
        const auto actors =
            listOf<TiltyardActorState>([&](auto... rest) { return tiltyard_world_actors(game, rest...); });
        QCOMPARE(actors.size(), 2U);
        QVERIFY(actors[0].id == fresh && actors[0].kind == TILTYARD_ACTOR_DUMMY && actors[0].present);
        QCOMPARE(actors[1].weapon, tiltyard_name_id("sword"));
    }

    void aRespawnedLauncherFiresWhileTheOldOnesShotsFly() {
        Game game = pivotGame();
        const char* json = R"({"name": "cannon", "kind": "launcher", "position": [0, 50, 0]})";
        const TiltyardActorId old = game.spawn(json);
        game.step(2);
        must(tiltyard_actor_despawn(game, old, &lastError));
        game.spawn(json);
        game.step(2);
        const auto actors =
            listOf<TiltyardActorState>([&](auto... rest) { return tiltyard_world_actors(game, rest...); });
        QCOMPARE(actors.size(), 3U);
        QCOMPARE(actors[2].name, "cannon#1+");
    }

    void aBadCallSaysWhatIsWrong() {
        Game game = pivotGame();
        for (const auto& [json, word] : {std::pair(R"({"name": "a", "kind": "fighter", "weapon": "axe"})", "axe"),
                                         {R"({"name": "a", "kind": "flyer", "flyer": "roc"})", "roc"},
                                         {R"({"name": "a", "kind": "dummy", "helth": 3})", "helth"},
                                         {R"({"name": "a", "kind": "dummy", "radius": -1})", "radius"},
                                         {R"({"kind": "dummy"})", "name"}}) {
            QVERIFY(tiltyard_world_spawn(game, json, &lastError) != TILTYARD_OK);
            QVERIFY2(QString(lastError.message).contains(word), lastError.message);
        }
        const TiltyardActorId id = game.spawn(swordsman);
        QCOMPARE(tiltyard_actor_button(game, id, tiltyard_name_id("fly"), true, nullptr), TILTYARD_UNKNOWN_NAME);
        QCOMPARE(tiltyard_world_place(game, "actor 1", {0, std::nan(""), 0}, 0, nullptr), TILTYARD_BAD_ARGUMENT);
        TiltyardActorState unsized{};
        QCOMPARE(tiltyard_actor_state(game, id, &unsized, nullptr), TILTYARD_BAD_ARGUMENT);
        QCOMPARE(tiltyard_name_id("a"), 0xe40c292cU); // FNV-1a's published value.
    }

    void aLaterHeadersLongerStructsWork() {
        struct Longer {
            TiltyardActorState known;
            double added;
        };
        Game game = Game::of(bundleFrom(moveSetProject()));
        std::array<Longer, 2> actors{{{{sizeof(Longer)}, 7}, {{}, 7}}};
        std::size_t count = 0;
        must(tiltyard_world_actors(game, &actors[0].known, 2, &count, &lastError));
        QCOMPARE(actors[1].known.name, "red");
        QCOMPARE(actors[1].added, 0);
    }

    /// The blade points straight ahead at 0.5 s, and its fighter is carried sideways into the pell in one tick.
    void aPlacedBodyGoesEvenlyAndSweepsItsBladeOnTheWay() {
        Project project = pivotProject();
        project.attacks.edit(0).clip = "lunge";
        project.attacks.edit(0).rootMotion = RootMotion::Strip;
        Game game = pivotGame(project);
        const TiltyardActorId hero = game.spawn(swordsman);
        const TiltyardActorId target = game.spawn(pell);
        game.place(hero, {-1, 0, 0});
        game.tap(hero);
        game.step(30);
        must(tiltyard_world_place(game, "actor 1", {1, 0, 0}, 0, &lastError));
        game.step();
        TiltyardTransform halfway;
        must(tiltyard_actor_transform(game, hero, 0.25, &halfway, &lastError));
        COMPARE_NEAR(halfway.position.x, -0.5, 1e-9);
        game.step(5);
        const TiltyardEventData hit = game.eventsOf(TILTYARD_EVENT_HIT).at(0);
        COMPARE_NEAR(hit.t, 0.5 + (1 - 0.32) / 2 / 60, 1e-6);
        QVERIFY(hit.actor == hero && hit.target == target && hit.amount == 20);
        COMPARE_NEAR(vectorOf(game.stateOf(hero).position), Vec3(1, 0, 0), 0);
    }

    void theGameSaysTheModeAndHearsSplashesAndFootsteps() {
        Project project = pivotProject();
        project.volumes.add({.name = "pool", .shape = BoxShape{{4, 4, 4}}, .position = {10, 0, 0}, .water = true});
        Game game = pivotGame(project);
        const TiltyardActorId hero = game.spawn(swordsman);
        game.place(hero, {0, 0, 0}, 0, TILTYARD_MODE_AIR);
        game.tap(hero);
        game.step();
        QVERIFY(game.log.find(R"("physics":"air")") != std::string::npos);
        for (int tick = 1; tick <= 60; ++tick) {
            game.place(hero, {tick / 10.0, 0, 0});
            game.step();
        }
        QCOMPARE(game.stateOf(hero).mode, TILTYARD_MODE_GROUND);
        QCOMPARE(game.eventsOf(TILTYARD_EVENT_FOOTSTEP).size(), 4U); // 6 m, in strides of 0.8 x 1.8 m.
        for (int tick = 0; tick <= 40; ++tick) {
            game.place(hero, {6 + std::min(tick, 4) * 1.0, 4 - tick / 10.0, 0});
            game.step();
        }
        QCOMPARE(game.eventsOf(TILTYARD_EVENT_SPLASH).at(0).name, tiltyard_name_id("pool"));
        QCOMPARE(game.stateOf(hero).mode, TILTYARD_MODE_SWIM);

        game.place(hero, {0, 1, 0});
        game.step(10);
        QVERIFY(game.stateOf(hero).mode == TILTYARD_MODE_AIR && game.stateOf(hero).position.y == 1);
        must(tiltyard_actor_place(game, hero, nullptr, &lastError));
        game.step(60);
        COMPARE_NEAR(game.stateOf(hero).position.y, 0, 1e-3);
    }

    void rootMotionAndKnockbackAreReportedAndNotApplied() {
        Project project = pivotProject();
        project.attacks.edit(0).clip = "lunge";
        project.attacks.edit(0).rootMotion = RootMotion::Move;
        project.attacks.edit(0).knockback = 3;
        Game game = pivotGame(project);
        const TiltyardActorId hero = game.spawn(swordsman);
        const TiltyardActorId foe = game.spawn(R"({"kind": "fighter", "character": "pivot"})");
        game.place(hero, {0, 0, 0}, 90);
        game.place(foe, {1, 0, 0});
        game.tap(hero);
        Vec3 rootMotion(0);
        Vec3 impulse(0);
        for (int tick = 0; tick < 70; ++tick) {
            game.step();
            rootMotion += vectorOf(game.read(tiltyard_actor_motion, hero).rootMotion);
            impulse += vectorOf(game.read(tiltyard_actor_motion, foe).impulse);
        }
        COMPARE_NEAR(rootMotion, Vec3(1, 0, 0), 1e-6);
        COMPARE_NEAR(impulse, Vec3(3, 0, 0), 1e-9);
        QVERIFY(game.stateOf(hero).position.x == 0 && game.stateOf(foe).position.x == 1);
    }

    /// The game plays the same clip twice as fast, so the hit comes in half the time.
    void theGamesOwnPoseCarriesTheBlade() {
        Game source = pivotGame();
        const TiltyardActorId model = source.spawn(swordsman);
        source.tap(model);
        Game game = pivotGame();
        const TiltyardActorId hero = game.spawn(swordsman);
        game.spawn(pell);
        game.tap(hero);
        for (int tick = 0; tick < 20; ++tick) {
            source.step(2);
            const auto joints = listOf<TiltyardJointState>(
                [&](auto... rest) { return tiltyard_actor_pose(source, model, 1, TILTYARD_SPACE_ACTOR, rest...); });
            const TiltyardJointPose arm{sizeof arm, tiltyard_actor_find_joint(game, hero, joints[1].name),
                                        joints[1].transform};
            must(tiltyard_actor_set_pose(game, hero, &arm, 1, &lastError));
            game.step();
        }
        COMPARE_NEAR(game.eventsOf(TILTYARD_EVENT_HIT).at(0).t, pellIsHitAt_ / 2, 1e-6);
        QCOMPARE(Game::loaded(bundleFrom(pivotProject(), pivotModels()), game.save()).save(), game.save());
    }

    void theGamesWallStopsABlade() {
        Game game = pivotGame();
        Plane wall{{0, 0, 1}, {0, 0, -1}};
        const TiltyardLevel level = wall.level(false);
        must(tiltyard_world_set_level(game, &level, &lastError));
        game.tap(game.spawn(swordsman));
        game.step(30);
        const TiltyardEventData event = game.eventsOf(TILTYARD_EVENT_WALL).at(0);
        COMPARE_NEAR(event.t, (90 - glm::degrees(std::acos(0.98 / 1.5))) / 180, 1e-6);
        QVERIFY(event.detail == tiltyard_name_id("wood") && event.normal.z == -1);
    }

    void aFighterLandsAndWalksOnTheGamesFloor() {
        Game game = pivotGame();
        Plane floor{{0, -2, 0}};
        const TiltyardLevel level = floor.level(true);
        must(tiltyard_world_set_level(game, &level, &lastError));
        const TiltyardActorId hero = game.spawn(swordsman);
        const TiltyardInput run{.forward = 1};
        must(tiltyard_actor_input(game, hero, &run, &lastError));
        game.step(120);
        COMPARE_NEAR(game.stateOf(hero).position.y, -2, 1e-3);
        QVERIFY(game.stateOf(hero).position.z > 3);
        QCOMPARE(game.eventsOf(TILTYARD_EVENT_FOOTSTEP).at(1).detail, tiltyard_name_id("wood"));
        floor.normal = Vec3(0);
        QCOMPARE(tiltyard_world_step(game, nullptr), TILTYARD_BAD_ARGUMENT);
    }

    void readsTheMoveItsWindowsAndItsLayers() {
        Project project = pivotProject();
        project.attacks.edit(0).windows = {{{0.2, 0.6}}};
        project.attacks.edit(0).rate = 2;
        Game game = pivotGame(project);
        const TiltyardActorId hero = game.spawn(swordsman);
        game.tap(hero);
        game.step(15);
        const TiltyardMoveState move = game.read(tiltyard_actor_move, hero);
        QCOMPARE(move.attackName, "sweep");
        COMPARE_NEAR(move.endsAt, 0.5, 1e-9);
        const auto windows =
            listOf<TiltyardWindow>([&](auto... rest) { return tiltyard_actor_windows(game, hero, rest...); });
        QVERIFY(windows.size() == 1 && windows[0].open);
        COMPARE_NEAR(windows[0].closesAt, 0.3, 1e-9);
        const TiltyardLayer top =
            listOf<TiltyardLayer>([&](auto... rest) { return tiltyard_actor_layers(game, hero, 1, rest...); }).back();
        QVERIFY(top.move == move.attack && top.clip == tiltyard_name_id("sweep") && top.weight == 1);
        COMPARE_NEAR(top.clipTime, 0.5, 1e-9);
        COMPARE_NEAR(top.moveTime, 0.25, 1e-9);
        const TiltyardHeldWeapon sword = listOf<TiltyardHeldWeapon>([&](auto... rest) {
                                             return tiltyard_actor_weapons(game, hero, 1, rest...);
                                         }).at(0);
        COMPARE_NEAR(vectorOf(sword.tip), Vec3(0, 1.2, 1.5), 1e-6);
    }

    void readsWhatIsLeftOfARoute_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("height");
        QTest::newRow("fighter") << R"("kind": "fighter")" << 0.0;
        QTest::newRow("flyer") << R"("kind": "flyer", "height": 1, "radius": 0.4)" << 2.0;
    }

    /// The way round either end of the wall is two sides of a triangle with sides of 3, 4 and 5, and the body's room.
    void readsWhatIsLeftOfARoute() {
        QFETCH(QString, kind);
        QFETCH(double, height);
        Project project = moveSetProject();
        project.settings.flightRule = FlightRule::Planned;
        project.solids.add(recordFrom<Solid>(R"({"name": "wall", "shape": {"box": [8, 40, 0.1]}})"));
        project.solids.add(
            recordFrom<Solid>(R"({"name": "rock", "shape": {"box": [6, 6, 6]}, "position": [0, 3, 30]})"));
        Game game = Game::empty(bundleFrom(project));
        const TiltyardActorId actor =
            game.spawn(QString(R"({%1, "position": [0, %2, -3]})").arg(kind).arg(height * 0.75).toStdString());
        const auto route = [&] { return game.read(tiltyard_actor_route, actor); };
        const auto points = [&] {
            return listOf<TiltyardRoutePoint>(
                [&](auto... rest) { return tiltyard_actor_route_points(game, actor, rest...); });
        };
        game.step();
        QCOMPARE(route().status, TILTYARD_ROUTE_NONE);
        QVERIFY(points().empty());

        must(tiltyard_actor_goal(game, actor, 0, {0, height, 3}, &lastError));
        game.step(8);
        QCOMPARE(route().status, TILTYARD_ROUTE_UNDER_WAY);
        COMPARE_NEAR(route().remaining, 11, 1.5);
        COMPARE_NEAR(points().front().position.z, game.stateOf(actor).position.z, 0);
        COMPARE_NEAR(glm::distance(vectorOf(points().back().position), Vec3(0, height, 3)), 0, 0.1);
        QVERIFY(std::abs(points().at(1).position.x) > 4);

        game.step(600);
        QCOMPARE(route().status, TILTYARD_ROUTE_ARRIVED);
        QCOMPARE(route().remaining, 0.0);
        must(tiltyard_actor_goal(game, actor, 0, {0, 3, 30}, &lastError));
        game.step(30);
        QCOMPARE(route().status, TILTYARD_ROUTE_STUCK);
    }

    void theGameDealsDamageAndChangesMeters() {
        Game game = Game::of(bundleFrom(moveSetProject()));
        const TiltyardActorId red = tiltyard_world_find(game, "red");
        const auto hurt = [&](double amount, double stun) {
            const TiltyardDamage damage{.size = sizeof damage, .amount = amount, .stun = stun};
            must(tiltyard_actor_damage(game, red, &damage, &lastError));
            game.step();
            return game.stateOf(red).health;
        };
        const auto change = [&](const char* name, double amount) {
            must(tiltyard_actor_change_meter(game, red, tiltyard_name_id(name), amount, &lastError));
            game.step();
            TiltyardMeter meter;
            must(tiltyard_actor_meter(game, red, tiltyard_name_id(name), &meter, &lastError));
            return meter.value;
        };
        game.tap(red);
        game.step();
        QCOMPARE(hurt(30, 0.5), 70);
        QCOMPARE(game.eventsOf(TILTYARD_EVENT_SWING_END).at(0).detail, tiltyard_name_id("interrupted"));
        QVERIFY(game.read(tiltyard_actor_move, red).stunned);
        QCOMPARE(hurt(-50, 0), 100);
        QCOMPARE(change("stamina", -25), 60);
        QCOMPARE(change("stamina", 30), 90);
        QCOMPARE(change("stamina", 30), 100);
        QCOMPARE(change("poise", -40), 0);
        QCOMPARE(game.read(tiltyard_actor_move, red).attackName, "stagger");
        QCOMPARE(hurt(100, 0), 0);
        QCOMPARE(game.eventsOf(TILTYARD_EVENT_DEATH).at(0).actor, red);
    }

    /// The window is moved in mid-swing from after the pell to around it.
    void aRunningWorldTakesANewBundle() {
        Project project = pivotProject();
        project.attacks.edit(0).windows = {{{0.8, 0.9}}};
        const QTemporaryDir folder;
        const std::string path = folder.filePath("game.tybundle").toStdString();
        const auto write = [&] {
            const std::string bytes = runtime::writeBundle(project, pivotModels());
            writeFileBytes(QString::fromStdString(path), QByteArray::fromStdString(bytes));
            return loadedBundle(bytes);
        };
        const BundlePointer first = write();
        Game game = Game::empty(first);
        const TiltyardActorId hero = game.spawn(swordsman);
        game.spawn(pell);
        game.tap(hero);
        game.step(10);
        QVERIFY(!tiltyard_bundle_changed(first.get(), path.c_str()));

        project.attacks.edit(0).windows = {{{0.3, 0.9}}};
        project.characters.edit(0).radius = 0.2;
        const BundlePointer second = write();
        QVERIFY(tiltyard_bundle_changed(first.get(), path.c_str()));
        must(tiltyard_world_reload(game, second.get(), &lastError));
        Game loaded = Game::loaded(second, game.save());
        game.step(30);
        loaded.step(30);
        COMPARE_NEAR(game.eventsOf(TILTYARD_EVENT_HIT).at(0).t, pellIsHitAt_, 1e-6);
        QCOMPARE(game.stateOf(hero).radius, 0.2);
        QCOMPARE(tiltyard_world_checksum(loaded), tiltyard_world_checksum(game));

        project.characters = {};
        QCOMPARE(tiltyard_world_reload(game, write().get(), &lastError), TILTYARD_UNKNOWN_NAME);
        QCOMPARE(game.save(), loaded.save());
    }

    void aBodyOutlivesTheMoverThatItStoodOn() {
        Project project = pivotProject();
        project.movers.add(recordFrom<Mover>(R"({"name": "lift", "keys": [{"at": 9, "offset": [0, 1, 0]}]})"));
        project.solids.edit(0).mover = "lift";
        Game game = pivotGame(project);
        const TiltyardActorId hero = game.spawn(swordsman);
        game.step(30);
        QVERIFY(game.stateOf(hero).position.y > 0.001);
        must(tiltyard_world_reload(game, bundleFrom(pivotProject(), pivotModels()).get(), &lastError));
        game.step(30);
        COMPARE_NEAR(game.stateOf(hero).position.y, 0, 1e-3);
    }
};

TILTYARD_TEST(GameOwnsTest)
#include "GameOwnsTest.moc"
