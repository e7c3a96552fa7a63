#include "core/flight/RouteKeeping.h"
#include "core/flight/planning/Smoothing.h"
#include "core/io/Armoury.h"
#include "core/sim/WorldDef.h"
#include "tests/core/flight/Maze.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <thread>

using namespace tiltyard;
using namespace tiltyard::test;

class PlannedFlightTest : public QObject {
    Q_OBJECT

    static bool full() { return qEnvironmentVariableIsSet("TILTYARD_TEST_FULL"); }

    static FlightResult fly(const Course& course, bool untilArrival = true) {
        return course.fly(FlightRule::Planned, untilArrival);
    }

    static QString sentenceOf(const Event& event) { return QString::fromStdString(toString(event.reason.sentence)); }

    /// A room from z = -2 to 22, cut in two at z = 10 by a wall with a door whose middle is at x = 4.
    static Course twoRooms(double doorWidth, double doorHeight) {
        Course course;
        course.room(8, 5, -2, 22);
        course.box({-8, 0, 10}, {4 - doorWidth / 2, 5, 10.3});
        course.box({4 + doorWidth / 2, 0, 10}, {8, 5, 10.3});
        course.box({4 - doorWidth / 2, doorHeight, 10}, {4 + doorWidth / 2, 5, 10.3});
        course.scenario.duration = 25;
        return course;
    }

    static flight::Route routeIn(const sim::WorldDef& def, const Vec3& from, const Vec3& to) {
        const FlyerType& type = def.project().flyers[0];
        return def.flightPlanner().plan(flight::routeQueryFor(type, {type.radius, type.height}, from, to, 0));
    }

    /// A door in the wall of `twoRooms` that rises from `opensAt`.
    static void addDoor(Course& course, double opensAt) {
        course.project.movers.add(
            {.name = "hoist", .keys = {{opensAt}, {opensAt + 1, {0, 3, 0}}}, .repeat = Repeat::Once});
        Solid& door = course.box({3, 0, 10.1}, {5, 3, 10.2});
        door.name = "door";
        door.mover = "hoist";
    }

private slots:
    void arrivesInEverySolvableMaze() {
        const int count = full() ? 1000 : 60;
        int arrived = 0;
        int troubled = 0;
        for (int seed = 0; seed < count; ++seed) {
            const FlightResult result = fly(seededMaze(static_cast<std::uint64_t>(seed)));
            arrived += result.first(EventKind::Arrive) ? 1 : 0;
            if (const Event* stuck = result.first(EventKind::Stuck)) {
                ++troubled;
                qInfo("maze %d at %.1f s: %s", seed, stuck->t, qPrintable(sentenceOf(*stuck)));
            }
        }
        qInfo("%d of %d arrive", arrived, count);
        QCOMPARE(arrived, count);
        QCOMPARE(troubled, 0);
    }

    void arrivesInEveryHall() {
        for (int seed = 0; seed < (full() ? 1000 : 50); ++seed) {
            const FlightResult result = fly(seededCourse(static_cast<std::uint64_t>(seed)));
            QVERIFY2(result.first(EventKind::Arrive) && !result.first(EventKind::Stuck),
                     qPrintable(QString::number(seed)));
            QVERIFY(result.topSpeed() <= 8.75 + 1e-9);
        }
    }

    void inOpenAirItFliesAsLookAheadDoes() {
        Course course;
        course.flyer({0, 5, 0}, Vec3(20, 9, -12));
        QVERIFY(fly(course).centres == course.fly(FlightRule::LookAhead, true).centres);
    }

    void logsEachSolidThatItPasses() {
        Course course;
        course.room(4, 6, -2, 32);
        course.box({-4, 0, 6}, {4, 3, 7}).name = "wall";
        course.box({-4, 2.5, 14}, {4, 6, 15}).name = "lintel";
        course.box({-4, 0, 24}, {2, 6, 25}).name = "screen";
        course.flyer({0, 1, 0}, Vec3(-2, 1, 30));
        const FlightResult result = fly(course);
        for (const char* words : {"goes over wall", "goes under lintel", "goes round screen"}) {
            QCOMPARE(
                std::ranges::count_if(result.events, [&](const Event& it) { return sentenceOf(it).contains(words); }),
                1);
        }
    }

    void takesTheShortWayRoundALargeWall() {
        Course course;
        course.box({-1000, -1, -1000}, {1000, 0, 1000});
        course.box({-60, 0, 0}, {200, 400, 1});
        const flight::Route route = routeIn(sim::WorldDef(course.project, {}, {}), {0, 2, -80}, {0, 2, 81});
        QVERIFY(!route.failure);
        // Two sides of 60 by 80 m, and the thickness of the wall.
        QVERIFY(flight::lengthOf(route.points) > 201 && flight::lengthOf(route.points) < 201 * 1.05);
    }

    void findsASmallDoorFarAcrossALargeHall() {
        Course course;
        course.room(100, 30, -100, 100);
        course.box({-100, 0, 0}, {80, 30, 0.3});
        course.box({81.1, 0, 0}, {100, 30, 0.3});
        course.box({80, 2, 0}, {81.1, 30, 0.3});
        const flight::Route route = routeIn(sim::WorldDef(course.project, {}, {}), {-50, 3, -30}, {-50, 3, 30});
        QVERIFY(!route.failure);
        // Two sides of 130.5 by 30 m.
        COMPARE_NEAR(flight::lengthOf(route.points), 268, 5);
    }

    void aGoalInASolidIsReportedOnceWithItsName() {
        Course course;
        course.box({-3, 0, 7}, {3, 6, 13}).name = "rock";
        course.flyer({0, 2, 0}, Vec3(0, 3, 10));
        const FlightResult result = fly(course);
        QCOMPARE(result.count(EventKind::Stuck), 1);
        QVERIFY(sentenceOf(*result.first(EventKind::Stuck)).contains("rock leaves it no room"));
    }

    void namesTheOpeningThatIsTooSmall() {
        for (const auto& [width, height, words] :
             {std::tuple(0.9, 3.0, "is 0.9 m wide and the flyer needs more than 1 m"),
              std::tuple(0.5, 3.0, "is 0.5 m wide"),
              std::tuple(2.0, 1.5, "is 1.5 m high and the flyer needs more than 1.75 m")}) {
            Course course = twoRooms(width, height);
            course.flyer({-4, 2, 2}, Vec3(-4, 2, 18));
            const FlightResult result = fly(course);
            QCOMPARE(result.count(EventKind::Stuck), 1);
            const Event& stuck = *result.first(EventKind::Stuck);
            QVERIFY2(sentenceOf(stuck).contains(words), qPrintable(sentenceOf(stuck)));
            COMPARE_NEAR(horizontal(*pointOf(stuck)), Vec3(4, 0, 10.15), 1);
            COMPARE_NEAR(horizontal(result.centres.back()), Vec3(4, 0, 10), 1.5);
        }
    }

    void tellsASealedGoalFromASealedStart() {
        for (const bool startsInside : {false, true}) {
            Course course;
            course.room(3, 4, 0, 6);
            const Vec3 inside{0, 2, 3};
            const Vec3 outside{20, 2, 3};
            course.flyer(startsInside ? inside : outside, startsInside ? outside : inside);
            const FlightResult result = fly(course);
            QCOMPARE(result.count(EventKind::Stuck), 1);
            QVERIFY(sentenceOf(*result.first(EventKind::Stuck)).contains(startsInside ? "leads out" : "leads into"));
        }
    }

    void goesRoundPainUnlessAnotherVolumeWins() {
        Course course;
        course.room(10, 5, -2, 32);
        course.project.volumes.add(
            {.name = "gas", .shape = BoxShape{{16, 6, 6}}, .position = {-2, 2.5, 15}, .damagePerSecond = 5});
        course.flyer({-4, 2, 0}, Vec3(-4, 2, 30));
        course.scenario.duration = 20;
        QVERIFY(course.fly(FlightRule::LookAhead, true).first(EventKind::Pain));
        const auto widest = [](const FlightResult& result) { return std::ranges::max(result.centres, {}, &Vec3::x).x; };
        const FlightResult round = fly(course);
        QVERIFY(round.first(EventKind::Arrive) && !round.first(EventKind::Pain) && widest(round) > 6);

        course.project.volumes.add(
            {.name = "vent", .shape = BoxShape{{3, 6, 7}}, .position = {0, 2.5, 15}, .priority = 1});
        const FlightResult through = fly(course);
        QVERIFY(through.first(EventKind::Arrive) && !through.first(EventKind::Pain) && widest(through) < 1.5);
    }

    void crossesPainUnlessItWouldKill() {
        Course course;
        course.room(4, 4, -2, 22);
        course.project.volumes.add(
            {.name = "fire", .shape = BoxShape{{10, 6, 2}}, .position = {0, 2, 10}, .damagePerSecond = 20});
        course.flyer({0, 2, 0}, Vec3(0, 2, 20));
        course.scenario.duration = 8;
        QVERIFY(fly(course).first(EventKind::Arrive));

        course.project.volumes.edit(0).damagePerSecond = 150;
        const FlightResult result = fly(course);
        QCOMPARE(result.count(EventKind::Stuck), 1);
        QCOMPARE(result.count(EventKind::Pain), 0);
        QVERIFY(sentenceOf(*result.first(EventKind::Stuck))
                    .startsWith("bat cannot reach (0, 2, 20): the way leads through fire"));
    }

    void namesTheCurrentThatHoldsItBack() {
        Course course;
        course.room(4, 4, -2, 22);
        course.project.volumes.add(
            {.name = "gale", .shape = BoxShape{{10, 6, 4}}, .position = {0, 2, 10}, .current = {0, 0, -20}});
        course.flyer({0, 2, 0}, Vec3(0, 2, 20));
        course.scenario.duration = 8;
        const FlightResult result = fly(course);
        QCOMPARE(result.count(EventKind::Stuck), 1);
        QVERIFY(sentenceOf(*result.first(EventKind::Stuck)).endsWith("runs at 20 m/s, and bat makes 8.75."));
    }

    void aPatrolSkipsWhatItCannotReachAndSaysSoOnce() {
        Course course = twoRooms(0.5, 3);
        course.flyer({0, 2, 2}, std::nullopt).script = {{.patrol = {{-4, 2, 4}, {4, 2, 14}, {4, 2, 4}}}};
        const FlightResult result = fly(course, false);
        QCOMPARE(result.count(EventKind::Stuck), 1);
        QVERIFY(result.count(EventKind::Arrive) >= 5);
    }

    void aChaserMakesWayForItsTargetInADoorway() {
        Course course = twoRooms(1.2, 2.2);
        course.project.flyers.add({.name = "slow", .speedLimit = 1.5});
        course.scenario.duration = 15;
        course.flyer({4, 1.1, 11}, std::string("moth"));
        course.flyer({4, 1.1, 8.7}, Vec3(-3, 2, 16), "moth").flyer = "slow";
        const FlightResult result = fly(course, false);
        QVERIFY(result.first(EventKind::Arrive, "moth") && !result.first(EventKind::Stuck));
    }

    void goesRoundAHeadCurrentAndThickWater() {
        for (const Volume& volume : {Volume{.current = {0, 0, -8}}, Volume{.water = true, .fluidFriction = 12}}) {
            Course course;
            Volume& added = course.project.volumes.add(volume);
            added.name = "slow";
            added.shape = BoxShape{{6, 6, 20}};
            added.position = {0, 0, 15};
            course.flyer({0, 0, 0}, Vec3(0, 0, 30));
            const FlightResult result = fly(course);
            QVERIFY(result.first(EventKind::Arrive));
            QVERIFY(result.first(EventKind::Arrive)->t < 7);
        }
    }

    void waitsForADoorThatOpens() {
        Course course = twoRooms(2, 3);
        addDoor(course, 8);
        course.flyer({4, 1.5, 2}, Vec3(4, 1.5, 18));
        const FlightResult result = fly(course);
        QVERIFY(!result.first(EventKind::Stuck) && result.first(EventKind::Arrive));
        QVERIFY(result.first(EventKind::Arrive)->t > 8.5 && result.first(EventKind::Arrive)->t < 12);
        // After 7 s it is at rest, short of the door.
        QVERIFY(glm::length(result.velocities[420]) < 0.2 && result.centres[420].z < 9.55);
    }

    void goesRoundADoorThatStaysShut() {
        Course course = twoRooms(2, 3);
        addDoor(course, 500);
        course.flyer({4, 1.5, 2}, Vec3(4, 1.5, 18));
        const FlightResult shut = fly(course);
        QCOMPARE(shut.count(EventKind::Stuck), 1);
        QVERIFY(sentenceOf(*shut.first(EventKind::Stuck)).contains("door closes the way"));

        // Shortening the long wall leaves a gap at its far end.
        course.project.solids.edit(6).shape = BoxShape{{7, 5, 0.3}};
        course.project.solids.edit(6).position.x = -0.5;
        const FlightResult round = fly(course);
        QVERIFY(round.first(EventKind::Arrive) && !round.first(EventKind::Stuck));
    }

    void chasesAndPatrolsThroughADoor() {
        Course course = twoRooms(1.2, 2.2);
        course.scenario.duration = 40;
        course.flyer({-6, 2, 20}, std::string("moth"));
        course.flyer({2, 2, 14}, std::nullopt, "moth").script = {{.patrol = {{-6, 3, 4}, {6, 3, 20}}}};
        const FlightResult result = fly(course, false);
        QVERIFY(result.first(EventKind::Arrive));
        QVERIFY(std::ranges::any_of(result.centres, [](const Vec3& centre) { return centre.z < 7; }));

        course.scenario.actors.edit(0).script.clear();
        QVERIFY(fly(course, false).count(EventKind::Arrive, "moth") >= 4);
    }

    void aFlockGetsThroughOneDoorBothWays() {
        Course course = twoRooms(1.4, 2.4);
        course.scenario.duration = 60;
        for (int i = 0; i < 8; ++i) {
            const double x = -6 + 1.7 * i;
            course.flyer({x, 2, i % 2 ? 2 : 18}, Vec3(x, 2, i % 2 ? 20 : 0), i ? "bat" + std::to_string(i) : "bat");
        }
        const FlightResult result = fly(course, false);
        for (const Actor& actor : course.scenario.actors) {
            QVERIFY2(result.first(EventKind::Arrive, actor.name), actor.name.c_str());
        }
    }

    void fleesAndWandersOutOfARoom() {
        Course course = twoRooms(1.3, 2.2);
        course.flyer({-1, 1.5, 8}, std::nullopt).script = {{.flee = Vec3(-3, 1.5, 2)}};
        QVERIFY(fly(course, false).centres.back().z > 15);

        course.scenario.actors.edit(0).script = {{.wander = true}};
        course.scenario.duration = 120;
        QVERIFY(std::ranges::any_of(fly(course, false).centres, [](const Vec3& centre) { return centre.z > 11; }));
    }

    void aWandererKeepsOutOfPainAndAwayFromAShutDoor() {
        Course course = twoRooms(2, 3);
        addDoor(course, 500);
        course.project.volumes.add(
            {.name = "gas", .shape = BoxShape{{4, 6, 14}}, .position = {-6, 2.5, 4}, .damagePerSecond = 5});
        course.flyer({3, 1.5, 5}, std::nullopt).script = {{.wander = true}};
        course.scenario.duration = 60;
        const FlightResult result = fly(course, false);
        QVERIFY(!result.first(EventKind::Stuck) && !result.first(EventKind::Pain));
        QVERIFY(flight::lengthOf(result.centres) > 60);
    }

    void earlierQueriesAndOtherThreadsChangeNoRoute() {
        const Course maze = seededMaze(3);
        const Vec3 from = maze.scenario.actors[0].position + worldUp * (maze.project.flyers[0].height / 2);
        const Vec3 to = std::get<Vec3>(*maze.scenario.actors[0].script[0].goal);
        const std::vector<Vec3> fresh = routeIn(sim::WorldDef(maze.project, {}, {}), from, to).points;
        const sim::WorldDef shared(maze.project, {}, {});
        std::array<std::vector<Vec3>, 3> found;
        {
            std::vector<std::jthread> threads;
            for (std::size_t i = 0; i < found.size(); ++i) {
                threads.emplace_back([&, i] {
                    routeIn(shared, fresh[fresh.size() * (i + 1) / 4], i % 2 ? from : to);
                    found[i] = routeIn(shared, from, to).points;
                });
            }
        }
        QVERIFY(std::ranges::all_of(found, [&](const std::vector<Vec3>& points) { return points == fresh; }));
    }

    void anEditRebuildsOnlyWhatIsNearIt() {
        Course course;
        course.room(4, 4, 0, 150);
        for (int i = 1; i < 15; ++i) {
            course.box({i % 2 ? -4 : -2, 0, 10 * i}, {i % 2 ? 2 : 4, 4, 10 * i + 0.5});
        }
        const Vec3 from{0, 2, 2};
        const Vec3 to{0, 2, 148};
        auto def = std::make_unique<sim::WorldDef>(course.project, ModelSet(), Scenario());
        routeIn(*def, from, to);
        const std::size_t whole = def->flightPlanner().builtCells();
        Random random(1);
        for (int edit = 0; edit < 6; ++edit) {
            course.project.solids.edit(6 + random.below(14)).position += Vec3(0, 0, random.between(-1, 1));
            def = std::make_unique<sim::WorldDef>(course.project, ModelSet(), Scenario(), def.get());
            QVERIFY(routeIn(*def, from, to).points == routeIn(sim::WorldDef(course.project, {}, {}), from, to).points);
            QVERIFY(def->flightPlanner().builtCells() < whole / 4);
        }
    }

    void aGuardsArcBlocksAContactAttackFromTheFrontOnly() {
        for (const double yaw : {180.0, 0.0}) {
            Course course;
            course.type().contactDamage = 10;
            course.box({-20, -1, -20}, {20, 0, 20});
            const std::string sword = io::addArmouryWeapon(course.project, "sword");
            for (std::size_t i = 0; i < course.project.guards.size(); ++i) {
                course.project.guards.edit(i).arc = 120;
            }
            course.scenario.duration = 2;
            course.scenario.actors.add(
                {.name = "knight", .weapon = sword, .position = {0, 0, 5}, .yaw = yaw, .script = {{.block = true}}});
            course.flyer({0, 1, 0}, std::string("knight"));
            const FlightResult result = fly(course, false);
            QCOMPARE(result.first(EventKind::Block) != nullptr, yaw == 180);
            QCOMPARE(result.first(EventKind::Hit) != nullptr, yaw == 0);
        }
    }

    void aContactAttackIsEvadedFromAnySideAndParriedFromTheFront() {
        for (const auto& [kind, yaw, expected] : {std::tuple(WindowKind::Invulnerable, 0.0, EventKind::Evade),
                                                  std::tuple(WindowKind::Parry, 180.0, EventKind::Parry),
                                                  std::tuple(WindowKind::Parry, 0.0, EventKind::Hit)}) {
            Course course;
            course.type().contactDamage = 10;
            course.box({-20, -1, -20}, {20, 0, 20});
            const std::string sword = io::addArmouryWeapon(course.project, "sword");
            for (std::size_t i = 0; i < course.project.attacks.size(); ++i) {
                course.project.attacks.edit(i).rate = 0.1;
                course.project.attacks.edit(i).windows = {{{.from = 0, .to = 0.5, .kind = kind}}};
            }
            course.scenario.duration = 1.6;
            course.scenario.actors.add(
                {.name = "knight", .weapon = sword, .position = {0, 0, 3}, .yaw = yaw, .script = {{.attack = true}}});
            course.flyer({0, 1, 0}, std::string("knight"));
            const FlightResult result = fly(course, false);
            for (const EventKind outcome : {EventKind::Evade, EventKind::Parry, EventKind::Hit}) {
                QCOMPARE(result.first(outcome) != nullptr, outcome == expected);
            }
        }
    }

    void aContactAttackHurtsOnceAnInterval() {
        for (const FlightRule rule : allValues<FlightRule>()) {
            Course course;
            course.type().contactDamage = 30;
            course.type().contactInterval = 1.5;
            course.scenario.duration = 40;
            course.scenario.actors.add({.name = "post", .kind = ActorKind::Dummy, .position = {0, 0, 8}});
            course.flyer({0, 1, 0}, std::string("post"));
            const FlightResult result = course.fly(rule);
            // 100 health takes four hits of 30.
            QCOMPARE(result.count(EventKind::Hit), 4);
            QCOMPARE(result.count(EventKind::Death, "post"), 1);
            QVERIFY(rule == FlightRule::Classic || !result.first(EventKind::Stuck));
            double last = -10;
            for (const Event& event : result.events) {
                if (const auto* hit = event.as<HitEvent>()) {
                    QVERIFY(hit->target == "post" && hit->damage == 30);
                    QVERIFY(event.t - std::exchange(last, event.t) >= 1.5 - 1e-9);
                    QVERIFY(sentenceOf(event).contains("contact attack does 30 damage"));
                }
            }
        }
    }
};

TILTYARD_TEST(PlannedFlightTest)
#include "PlannedFlightTest.moc"
