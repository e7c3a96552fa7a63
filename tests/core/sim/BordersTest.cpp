#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <array>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

namespace {

constexpr std::array borderTickRates{10.0, 60.0, 240.0};

const std::string headwind =
    R"({"name": "wind", "shape": {"box": [200, 40, 10]}, "position": [0, 0, 5], "current": [0, 0, -12], "damagePerSecond": 1})";

/// A body of any kind that falls or flies, driven at one volume of any shape and physics, which may tilt and move.
Project seededBorder(std::uint64_t seed) {
    Random random(seed, "border");
    Project project = sceneWith(wideFloor, "", "", 8);
    const auto anyWay = [&](double length) {
        // Braces fix the order of the draws, so that a seed is the same scene with every compiler.
        return Vec3{random.between(-length, length), random.between(-length, length), random.between(-length, length)};
    };
    const std::array<Shape, 3> shapes{BoxShape{{30, 8, 12}}, SphereShape{6}, CylinderShape{6, 8}};
    Volume volume{.name = "v", .shape = shapes[random.below(3)], .position = {0, random.between(-3, 2), 0}};
    volume.rotation = random.chance(0.5) ? anyWay(25) : Vec3(0);
    volume.water = random.chance(0.5);
    if (random.chance(0.6)) {
        volume.current.z = -random.between(0, 12);
        volume.current += anyWay(3);
    }
    if (!volume.water && random.chance(0.6)) {
        volume.gravity = random.chance(0.5) ? Vec3(0, random.between(3, 20), 0) : Vec3(0, -3, -random.between(5, 20));
        volume.fluidFriction = random.between(0, 3);
    }
    if (random.chance(0.5)) {
        project.movers.add({.name = "m", .keys = {{8, anyWay(3), anyWay(15)}}, .repeat = Repeat::Once});
        volume.mover = "m";
    }
    project.volumes.add(volume);
    if (random.chance(0.4)) {
        project.solids.add({.name = "beach",
                            .shape = BoxShape{{60, 1, 60}},
                            .position = {0, -0.5, 5},
                            .rotation = {random.between(5, 25), 0, 0}});
    }
    Actor actor{.name = "a", .position = {0, 8, random.between(-9, 0)}};
    const std::array kinds{ActorKind::Fighter, ActorKind::Fighter, ActorKind::Prop, ActorKind::Flyer};
    actor.kind = kinds[random.below(kinds.size())];
    if (actor.kind == ActorKind::Flyer) {
        actor.script = {{.goal = Vec3(0, 2, 0)}};
    } else if (actor.kind == ActorKind::Prop) {
        actor.buoyancy = random.between(0, 3);
    } else {
        actor.script = {{.move = Vec2(0, random.chance(0.75) ? 1 : 0),
                         .rise = random.chance(0.5) ? 1 : 0,
                         .yaw = random.between(-30, 30)}};
    }
    project.scenarios.edit(0).actors.add(actor);
    return project;
}

/// A fighter that runs over steps, a ramp or boulders, which lift its centre or its feet into a layer that pushes back,
/// or out of one.
Project seededLayer(std::uint64_t seed) {
    Random random(seed, "layer");
    Project project = sceneWith(wideFloor, "", "", 5);
    const double rise = random.between(0.1, 0.44);
    const std::uint64_t terrain = random.below(3);
    for (int i = 0; i < 4; ++i) {
        const std::array<Solid, 3> solids{
            Solid{.shape = BoxShape{{40, rise, 40}}, .position = {0, rise * (i + 0.5), 22 + 0.5 * i}},
            Solid{.shape = BoxShape{{10, 2, 40}}, .position = {10 * i - 15, -1, 4}, .rotation = {-90 * rise, 0, 0}},
            Solid{.shape = SphereShape{2}, .position = {1.5 * i - 2.25, 2 * rise - 2, 4}}};
        Solid solid = solids[terrain];
        solid.name = std::to_string(i);
        project.solids.add(solid);
    }
    const double level = 0.9 + rise * random.between(0.1, 1.9);
    Volume layer{.name = "v", .shape = BoxShape{{90, 10, 90}}, .damagePerSecond = 1};
    const bool above = random.chance(0.6);
    layer.position.y = level + (above ? 5 : -5);
    layer.water = !above && random.chance(0.5);
    layer.current.z = above ? -random.between(3, 12) : random.between(0, 8);
    project.volumes.add(layer);
    const Vec2 stick(0, above ? 1 : random.between(-0.5, 1));
    project.scenarios.edit(0).actors.add({.name = "a", .script = {{.move = stick, .yaw = random.between(-30, 30)}}});
    return project;
}

/// The most events of the list that fall within one second.
std::ptrdiff_t busiestSecond(const std::vector<Event>& events) {
    std::ptrdiff_t most = 0;
    for (auto first = events.begin(); first != events.end(); ++first) {
        most = std::max(most, std::count_if(first, events.end(), [&](const Event& it) { return it.t < first->t + 1; }));
    }
    return most;
}

} // namespace

class BordersTest : public QObject {
    Q_OBJECT

private slots:
    void aCurrentThatPushesBackHoldsABodyJustInside() {
        for (const std::string actor :
             {R"({"name": "a", "kind": "fighter", "position": [0, 0, -2], "script": [{"move": "forward"}]})",
              R"({"name": "a", "kind": "fighter", "position": [0, 0, -2], "yaw": 40, "script": [{"move": "forward"}]})",
              R"({"name": "a", "kind": "flyer", "position": [0, 1, -2], "script": [{"goal": [0, 1.875, 8]}]})"}) {
            for (const double rate : borderTickRates) {
                const ScenarioRun result(atTickRate(sceneWith(wideFloor, headwind, actor, 10), rate));
                QCOMPARE(result.count(EventKind::Volume), 1);
                QCOMPARE(result.count(EventKind::Pain), 10);
                COMPARE_NEAR(result.body().position.z, 0, 0.005);
            }
        }
    }

    void aHeldFighterLeavesAsSoonAsItTurnsBack() {
        const ScenarioRun result(sceneWith(
            wideFloor, headwind,
            R"({"name": "a", "kind": "fighter", "position": [0, 0, -2], "script": [{"move": "forward"}, {"at": 3, "move": "back"}]})",
            5));
        QCOMPARE(result.count(EventKind::Volume), 2);
        // Its velocity passes through 0 on the way from 4.5 to -4.5 m/s.
        COMPARE_NEAR(result.eventsOf(EventKind::Volume)[1].t, 3 + std::log(2) * 4.5 / 40, 0.02);
    }

    void whatFloatsFollowsTheTide() {
        for (const double tide : {-2.0, 2.0}) {
            for (const double rate : borderTickRates) {
                Project project = sceneWith(
                    "",
                    R"({"name": "sea", "shape": {"box": [20, 20, 20]}, "position": [0, -10, 0], "mover": "m", "water": true})",
                    R"({"name": "a", "kind": "fighter", "position": [0, -1, 0], "script": [{"rise": 1}]},
                       {"name": "b", "kind": "prop", "buoyancy": 2, "position": [3, -0.21, 0]})",
                    10);
                project.movers.add({.name = "m", .keys = {{20, {0, tide, 0}}}, .repeat = Repeat::Once});
                const ScenarioRun result(atTickRate(project, rate));
                QCOMPARE(result.count(EventKind::Volume), 0);
                QCOMPARE(result.body().movementMode, MovementMode::Swim);
                COMPARE_NEAR(result.body().centre().y, tide / 2, 0.005);
                COMPARE_NEAR(result.world.find("b")->centre().y, tide / 2, 0.005);
            }
        }
    }

    void aSwimmerFollowsASurfaceThatSlopes() {
        for (const double tilt : {-10.0, 10.0}) {
            for (const double rate : borderTickRates) {
                Project project = sceneWith(
                    "", "",
                    R"({"name": "a", "kind": "fighter", "position": [0, -1, 0], "script": [{"rise": 1, "move": "forward"}]})",
                    6);
                project.volumes.add({.name = "river",
                                     .shape = BoxShape{{20, 20, 90}},
                                     .position = rotationFromDegrees({tilt, 0, 0}) * Vec3(0, -10, 0),
                                     .rotation = {tilt, 0, 0},
                                     .water = true});
                const ScenarioRun result(atTickRate(project, rate));
                const Vec3 centre = result.body().centre();
                QCOMPARE(result.count(EventKind::Volume), 0);
                QVERIFY(centre.z > 8);
                COMPARE_NEAR(centre.y, -centre.z * std::tan(glm::radians(tilt)), 0.005);
            }
        }
    }

    void aBallComesToRestOnTopOfAnUpdraught() {
        for (const std::string physics : {R"("gravity": [0, 9, 0])", R"("current": [0, 9, 0], "fluidFriction": 3)"}) {
            for (const double rate : borderTickRates) {
                const ScenarioRun result(
                    atTickRate(sceneWith("", R"({"name": "lift", "shape": {"box": [9, 10, 9]}, )" + physics + "}",
                                         R"({"name": "a", "kind": "prop", "position": [0, 4.85, 0]})", 6),
                               rate));
                QCOMPARE(result.count(EventKind::Volume), 1);
                COMPARE_NEAR(result.body().centre().y, 5, 0.005);
            }
        }
    }

    void facingCurrentsDoNotTrapAProjectile() {
        const ScenarioRun result(sceneWith(
            "",
            R"({"name": "east", "shape": {"box": [10, 9, 9]}, "position": [-5, 0, 0], "current": [10, 0, 0], "movesProjectiles": true},
               {"name": "west", "shape": {"box": [10, 9, 9]}, "position": [5, 0, 0], "current": [-10, 0, 0], "movesProjectiles": true})",
            R"({"name": "a", "kind": "projectile", "position": [-1, 0, 0], "velocity": [-5, 0, 0]})", 1));
        QCOMPARE(result.count(EventKind::Volume), 2);
        COMPARE_NEAR(result.body().velocity, Vec3(-5, 0, 0), 1e-9);
    }

    void aFighterThatStepsUpIntoAHeadwindIsHeldOnTheEdge() {
        for (const double rate : borderTickRates) {
            const ScenarioRun result(atTickRate(
                sceneWith(
                    wideFloor + R"(, {"name": "kerb", "shape": {"box": [9, 0.3, 19]}, "position": [0, 0.15, 11.5]})",
                    R"({"name": "wind", "shape": {"box": [60, 9, 90]}, "position": [0, 5.6, 0], "current": [0, 0, -9]})",
                    R"({"name": "a", "kind": "fighter", "script": [{"move": "forward"}]})", 4),
                rate));
            QCOMPARE(result.count(EventKind::Volume), 1);
            COMPARE_NEAR(result.body().centre().y, 1.1, 0.005);
        }
    }

    /// The swimmer is held a millimetre under the surface, which is just where its feet meet the acid.
    void feetThatBrushABorderTakeOnePulseASecond() {
        for (const double rate : borderTickRates) {
            const ScenarioRun result(atTickRate(
                sceneWith("",
                          R"({"name": "sea", "shape": {"box": [60, 20, 60]}, "position": [0, -10, 0], "water": true},
                    {"name": "acid", "shape": {"box": [60, 2, 60]}, "position": [0, -1.881, 0], "water": true, "priority": 2, "damagePerSecond": 1})",
                          R"({"name": "a", "kind": "fighter", "position": [0, -1, 0], "script": [{"rise": 1}]})", 5.5),
                rate));
            QCOMPARE(result.count(EventKind::Pain), 6);
        }
    }

    void aBodyThatGrazesABorderJustAboveASlopeIsHeld() {
        const ScenarioRun result(atTickRate(
            sceneWith(
                wideFloor +
                    R"(, {"name": "beach", "shape": {"box": [60, 1, 60]}, "position": [0, -0.5, 5], "rotation": [15.035374733999502, 0, 0]})",
                R"({"name": "v", "shape": {"sphere": {"radius": 6}}, "position": [0, -2.7675855988257885, 0], "rotation": [-3.4547435928137915, 0.1468796697110477, 24.85988169465093], "gravity": [0, -3, -6.709946244901439], "fluidFriction": 2.13005247411298, "current": [1.3443860572428985, 2.557322251589439, -4.581613594478077]})",
                R"({"name": "a", "kind": "prop", "position": [0, 8, -1.2290133505774117], "buoyancy": 0.7443877609306423})",
                3),
            240));
        QVERIFY(busiestSecond(result.eventsOf(EventKind::Volume)) <= 5);
    }

    /// 240 Hz cuts finer slices than the others, and a body that balances on a boulder or bounces again and again
    /// magnifies the difference.
    void seededRunsEndAlikeAtAnyTickRate() {
        int drifted = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Project project = seed % 2 == 0 ? seededBorder(seed) : seededLayer(seed);
            const Body usual = ScenarioRun(project).body();
            const Body coarse = ScenarioRun(atTickRate(project, 10)).body();
            const Body fine = ScenarioRun(atTickRate(project, 240)).body();
            for (const Body* body : {&coarse, &fine}) {
                QVERIFY2(body->movementMode == usual.movementMode && body->health == usual.health,
                         qPrintable(QString::number(seed)));
            }
            COMPARE_NEAR(coarse.position, usual.position, 0.01);
            drifted += glm::distance(fine.position, usual.position) > 0.1 ? 1 : 0;
        }
        QVERIFY2(drifted <= 5, qPrintable(QString::number(drifted)));
    }

    void noSeededBorderFlickers_data() {
        QTest::addColumn<bool>("layer");
        QTest::newRow("any volume") << false;
        QTest::newRow("a layer over rough ground") << true;
    }

    void noSeededBorderFlickers() {
        QFETCH(const bool, layer);
        QStringList faults;
        const std::uint64_t count = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 600 : 100;
        for (std::uint64_t seed = 0; seed < count; ++seed) {
            for (const double rate : borderTickRates) {
                const ScenarioRun result(atTickRate(layer ? seededLayer(seed) : seededBorder(seed), rate));
                if (const auto most = busiestSecond(result.eventsOf(EventKind::Volume)); most > 8) {
                    faults << QStringLiteral("seed %1 at %2 Hz: %3 in a second").arg(seed).arg(rate).arg(most);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

TILTYARD_TEST(BordersTest)
#include "BordersTest.moc"
