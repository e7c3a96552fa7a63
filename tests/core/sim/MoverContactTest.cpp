#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

#include <array>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

namespace {

constexpr std::array moverTickRates{10.0, 60.0, 240.0};
constexpr std::array movableKinds{ActorKind::Fighter, ActorKind::Prop, ActorKind::Pickup, ActorKind::Flyer};

/// A floor, and a solid on a mover that goes to `key` and stops.
Project withMovingSolid(Solid solid, const MoverKey& key, const Actor& actor, double duration) {
    Project project = sceneWith(wideFloor, "", "", duration);
    solid.name = "moving";
    solid.mover = "m";
    project.solids.add(solid);
    project.movers.add({.name = "m", .keys = {key}, .repeat = Repeat::Once});
    project.scenarios.edit(0).actors.add(actor);
    return project;
}

const Solid thinWall{.shape = BoxShape{{0.1, 6, 8}}, .position = {-5, 3, 0}};

} // namespace

class MoverContactTest : public QObject {
    Q_OBJECT

private slots:
    void aWallOfAnySpeedPushesEveryKindOfBody() {
        for (const double seconds : {2.0, 0.4, 0.05, 0.01}) {
            for (const ActorKind kind : movableKinds) {
                for (const double rate : moverTickRates) {
                    const ScenarioRun result(atTickRate(
                        withMovingSolid(thinWall, {seconds, {10, 0, 0}}, {.name = "a", .kind = kind}, 2.5), rate));
                    COMPARE_NEAR(result.body().position, Vec3(5.05 + result.body().radius, 0, 0), 0.005);
                }
            }
        }
    }

    void aWallOfAnySpeedBurstsAProjectile() {
        for (const double seconds : {2.0, 0.4, 0.01}) {
            for (const double rate : moverTickRates) {
                const ScenarioRun result(atTickRate(
                    withMovingSolid(
                        thinWall, {seconds, {10, 0, 0}},
                        {.name = "a", .kind = ActorKind::Projectile, .position = {0, 1, 0}, .velocity = {0, 0, 1}}, 2),
                    rate));
                QCOMPARE(result.count(EventKind::Removed), 1);
                // The projectile is 0.2 m in radius.
                COMPARE_NEAR(result.eventsOf(EventKind::Removed)[0].t, seconds * 0.475, seconds * 0.011);
            }
        }
    }

    void aWallDoesNotPushOneFighterIntoAnother() {
        for (const double seconds : {2.0, 0.4}) {
            for (const double rate : moverTickRates) {
                Project project = withMovingSolid(thinWall, {seconds, {10, 0, 0}}, {.name = "a"}, 2.5);
                project.scenarios.edit(0).actors.add({.name = "b", .position = {2, 0, 0.1}});
                const ScenarioRun result(atTickRate(project, rate));
                QVERIFY(glm::distance(result.body().position, result.world.find("b")->position) > 0.699);
                COMPARE_NEAR(result.body().position.x, 5.4, 0.005);
                COMPARE_NEAR(result.world.find("b")->position.x, 5.4, 0.005);
            }
        }
    }

    void inACorridorAWallPushesARowOfFightersInOrder() {
        for (const double seconds : {2.0, 0.8}) {
            for (const double rate : moverTickRates) {
                Project project = withMovingSolid(thinWall, {seconds, {10, 0, 0}}, {.name = "a"}, 2.5);
                project.scenarios.edit(0).actors.add({.name = "b", .position = {1, 0, 0}});
                project.scenarios.edit(0).actors.add({.name = "c", .position = {3, 0, 0}});
                project.solids.add({.name = "left", .shape = BoxShape{{40, 6, 1}}, .position = {0, 3, 0.86}});
                project.solids.add({.name = "right", .shape = BoxShape{{40, 6, 1}}, .position = {0, 3, -0.86}});
                const ScenarioRun result(atTickRate(project, rate));
                for (std::size_t i = 0; i < 3; ++i) {
                    COMPARE_NEAR(result.world.bodies[i].position.x, 5.4 + 0.7 * static_cast<double>(i), 0.02);
                }
            }
        }
    }

    void aSteepFacePushesABodyAlongTheGround() {
        for (const double degrees : {62.0, 75.0, 88.0}) {
            for (const ActorKind kind : {ActorKind::Fighter, ActorKind::Prop}) {
                for (const double rate : moverTickRates) {
                    const Vec3 rotation(-degrees, 0, 0);
                    const Solid slope{.shape = BoxShape{{20, 2, 20}},
                                      .position = Vec3(0, 0, 2) - rotationFromDegrees(rotation) * worldUp,
                                      .rotation = rotation};
                    const ScenarioRun result(
                        atTickRate(withMovingSolid(slope, {2, {0, 0, -12}}, {.name = "a", .kind = kind}, 2.5), rate));
                    // A ball in the angle of a floor and a slope is this far from their corner.
                    const double fromCorner = result.body().radius * std::tan(glm::radians(degrees / 2));
                    COMPARE_NEAR(result.body().position, Vec3(0, 0, -10 - fromCorner), 0.005);
                    QVERIFY(result.highest < 0.002);
                    QCOMPARE(result.count(EventKind::Footstep), 0);
                }
            }
        }
    }

    void aDeckOfAnySpeedCarriesAndTurnsWhatLiesOnIt() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed, "deck");
            const MoverKey key{std::pow(10, random.between(-1.5, 0.3)),
                               {random.between(-20, 20), random.between(-20, 20), random.between(-20, 20)},
                               {0, random.between(-360, 360), 0}};
            const Actor actor{.name = "a", .kind = movableKinds[seed % 3], .position = {2, 30, 0}};
            const Project project =
                withMovingSolid({.shape = BoxShape{{9, 0.1, 9}}, .position = {0, 29.95, 0}}, key, actor, 2.5);
            for (const double rate : moverTickRates) {
                const double error = glm::distance(ScenarioRun(atTickRate(project, rate)).body().position,
                                                   yawRotation(key.rotation.y) * actor.position + key.offset);
                if (error > 0.01) {
                    faults << QStringLiteral("seed %1 at %2 Hz: %3 m off").arg(seed).arg(rate).arg(error);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aJumpOnAFastLiftIsAsHighAsOnTheFloor() {
        for (const double speed : {-25.0, 25.0}) {
            for (const double rate : moverTickRates) {
                const ScenarioRun result(atTickRate(
                    withMovingSolid({.shape = BoxShape{{9, 0.1, 9}}, .position = {0, 59.95, 0}}, {2, {0, 2 * speed, 0}},
                                    {.name = "a", .position = {0, 60, 0}, .script = {{.at = 0.5, .jump = true}}}, 1),
                    rate));
                COMPARE_NEAR(result.body().position.y, 60 + speed + 4.8 * 0.5 - 9.81 * 0.25 / 2, 0.005);
            }
        }
    }

    void aTurningArmSweepsEveryKindOfBodyAlikeAtAnyTickRate() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed, "arm");
            const MoverKey key{std::pow(10, random.between(-1.3, 0.3)), Vec3(0), {0, random.between(60, 170), 0}};
            const Project project = withMovingSolid(
                {.shape = BoxShape{{0.1, 6, 12}}, .position = {0, 3, 6}}, key,
                {.name = "a", .kind = movableKinds[seed % 4], .position = facing(30) * random.between(2, 6)}, 2.5);
            const Vec3 usual = ScenarioRun(project).body().position;
            for (const double rate : moverTickRates) {
                const Body body = ScenarioRun(atTickRate(project, rate)).body();
                const double ahead = (yawRotation(-key.rotation.y) * body.position).x;
                if (std::abs(ahead - 0.05 - body.radius) > 0.005 || glm::distance(body.position, usual) > 0.05) {
                    faults << QStringLiteral("seed %1 at %2 Hz: %3 m ahead, %4 m off")
                                  .arg(seed)
                                  .arg(rate)
                                  .arg(ahead)
                                  .arg(glm::distance(body.position, usual));
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

TILTYARD_TEST(MoverContactTest)
#include "MoverContactTest.moc"
