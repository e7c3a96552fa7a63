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

constexpr std::array terrainTickRates{10.0, 60.0, 240.0};
constexpr double jumpHeight = 4.8 * 4.8 / 2 / 9.81;

std::uint64_t terrainSeeds() {
    return qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 500 : 30;
}

/// Adds a slab whose top passes through `foot`, and rises towards `yaw`.
void addSlope(Project& project, const Vec3& foot, double yaw, double degrees) {
    const Vec3 rotation(-degrees, yaw, 0);
    project.solids.add({.name = "slope" + std::to_string(project.solids.size()),
                        .shape = BoxShape{{120, 2, 120}},
                        .position = foot + rotationFromDegrees(rotation) * Vec3(0, -1, 0),
                        .rotation = rotation});
}

Project withActors(Project project, const std::vector<Actor>& actors) {
    for (const Actor& actor : actors) {
        project.scenarios.edit(0).actors.add(actor);
    }
    return project;
}

/// Two to five steep slopes that meet at the origin.
Project seededPit(Random& random, double duration) {
    Project project = sceneWith("", "", "", duration);
    const int sides = 2 + static_cast<int>(random.below(4));
    const double yaw = random.between(0, 360);
    for (int side = 0; side < sides; ++side) {
        addSlope(project, Vec3(0), yaw + 360.0 * side / sides, random.between(62, 85));
    }
    return project;
}

QString describeRun(std::uint64_t seed, double rate, double value) {
    return QStringLiteral("seed %1 at %2 Hz: %3").arg(seed).arg(rate).arg(value);
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void jumpingAtSteepSlopesGainsNoMoreThanOneJump() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < terrainSeeds(); ++seed) {
            Random random(seed, "slope");
            Project project = sceneWith(wideFloor, "", "", 6);
            addSlope(project, {0, 0, 2}, random.between(-40, 0), random.between(47, 85));
            if (random.chance(0.5)) {
                addSlope(project, {0, 0, 2}, random.between(10, 40), random.between(60, 90));
            }
            Actor actor{.name = "a", .script = {{.move = Vec2(0, 1), .yaw = random.between(-40, 40)}}};
            for (double t = random.between(0, 0.6); t < 3; t += random.between(0.05, 0.7)) {
                actor.script.push_back({.at = t, .jump = true});
            }
            for (const double rate : terrainTickRates) {
                const ScenarioRun result(atTickRate(withActors(project, {actor}), rate));
                if (result.highest > jumpHeight + 0.01 || result.body().position.y > 0.01) {
                    faults << describeRun(seed, rate, result.highest);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aFighterThatSlidesOffABoulderLandsWithOneFootstep() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < terrainSeeds(); ++seed) {
            Random random(seed, "boulder");
            Project project = sceneWith(wideFloor, "", "", 2);
            project.solids.add(
                {.name = "boulder", .shape = SphereShape{10}, .position = {0, -random.between(1, 3), 0}});
            const Vec3 start(0, random.between(3, 4), -random.between(9.4, 9.7));
            for (const double rate : terrainTickRates) {
                const ScenarioRun result(atTickRate(
                    withActors(project, {{.name = "a", .position = start, .script = {{.move = Vec2(0, 1)}}}}), rate));
                if (result.count(EventKind::Footstep) != 1) {
                    faults << describeRun(seed, rate, result.count(EventKind::Footstep));
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aFighterAtRestInAnyPitCanJump() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < terrainSeeds(); ++seed) {
            Random random(seed, "pit");
            const Project pit = seededPit(random, 4.4);
            const Project project =
                withActors(pit, {{.name = "a",
                                  .position = {random.between(-0.2, 0.2), 7, random.between(-0.2, 0.2)},
                                  .script = {{.at = 4, .jump = true}}}});
            for (const double rate : terrainTickRates) {
                const Body body = ScenarioRun(atTickRate(project, rate)).body();
                if (std::abs(body.velocity.y - (4.8 - 9.81 * 0.4)) > 1e-6) {
                    faults << describeRun(seed, rate, body.velocity.y);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aFighterAtRestInAnyRubbleIsOnTheGround() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < terrainSeeds(); ++seed) {
            Random random(seed, "rubble");
            Project project = sceneWith(wideFloor, "", "", 6);
            for (int i = 0; i < 12; ++i) {
                const std::array<Shape, 3> shapes{BoxShape{{random.between(0.1, 2), 3, 1}},
                                                  SphereShape{random.between(0.4, 1.2)}, CylinderShape{0.5, 3}};
                project.solids.add({.name = std::to_string(i),
                                    .shape = shapes[i % 3],
                                    .position = {random.between(-2, 2), random.between(0, 1), random.between(-2, 2)},
                                    .rotation = {random.between(-40, 40), random.between(0, 360), 0}});
            }
            project = withActors(
                project, {{.name = "a",
                           .position = {0, 4, 0},
                           .script = {{.move = Vec2(0, random.chance(0.5) ? 0.3 : 0)}, {.at = 2, .move = Vec2(0)}}}});
            for (const double rate : terrainTickRates) {
                const Body body = ScenarioRun(atTickRate(project, rate)).body();
                if (body.movementMode != MovementMode::Ground || glm::length(body.velocity) > 0.01) {
                    faults << describeRun(seed, rate, body.position.y);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void itWalksAlongACreviceAndABallStopsInOne() {
        for (const double yaw : {0.0, 25.0}) {
            for (const double rate : terrainTickRates) {
                Project project = sceneWith("", "", "", 4);
                addSlope(project, Vec3(0), 90, 70);
                addSlope(project, Vec3(0), -90, 70);
                const ScenarioRun result(atTickRate(
                    withActors(
                        project,
                        {{.name = "a", .position = {0, 1, 0}, .yaw = yaw, .script = {{.at = 1, .move = Vec2(0, 1)}}},
                         {.name = "b", .kind = ActorKind::Prop, .position = {0, 1, -5}, .velocity = {0, 0, -1}}}),
                    rate));
                const double speed = 4.5 * std::cos(glm::radians(yaw));
                COMPARE_NEAR(result.body().position,
                             Vec3(0, 0.35 / std::cos(glm::radians(70.0)) - 0.35, speed * (3 - 4.5 / 40)), 0.02);
                QCOMPARE(result.body().movementMode, MovementMode::Ground);
                COMPARE_NEAR(result.world.find("b")->velocity, Vec3(0), 1e-3);
            }
        }
    }

    void itStepsUpAKerbAtAnyAngleAfterAWall() {
        for (const double height : {0.05, 0.2, 0.44}) {
            for (const double yaw : {3.0, 20.0, 60.0}) {
                for (const double rate : terrainTickRates) {
                    Project project = sceneWith(wideFloor, "", "", 4);
                    project.solids.add({.name = "wall", .shape = BoxShape{{30, 2, 4}}, .position = {15.36, 1, 1}});
                    project.solids.add(
                        {.name = "kerb", .shape = BoxShape{{30, height, 40}}, .position = {15.36, height / 2, 23}});
                    const ScenarioRun result(atTickRate(
                        withActors(project, {{.name = "a", .yaw = yaw, .script = {{.move = Vec2(0, 1)}}}}), rate));
                    QVERIFY2(std::abs(result.body().position.y - height) < 1e-3,
                             qPrintable(QStringLiteral("%1 m at %2 degrees and %3 Hz").arg(height).arg(yaw).arg(rate)));
                }
            }
        }
    }

    void aFighterThatRestsOnAHuddleCanJumpOnce() {
        std::vector<Actor> actors{
            {.name = "a", .position = {0, 4, 0}, .script = {{.at = 2.013, .jump = true}, {.at = 2.03, .jump = true}}}};
        for (int row = -2; row <= 2; ++row) {
            for (int column = -2; column <= 2; ++column) {
                actors.push_back({.name = "b" + std::to_string(actors.size()),
                                  .position = {0.71 * (column + (row % 2 == 0 ? 0 : 0.5)), 0, 0.62 * row}});
            }
        }
        for (const double rate : terrainTickRates) {
            const ScenarioRun result(atTickRate(withActors(sceneWith(wideFloor, "", "", 2.3), actors), rate));
            COMPARE_NEAR(result.body().velocity.y, 4.8 - 9.81 * (2.3 - 2.013), 1e-6);
        }
    }

    void aFighterThatDropsOntoOthersEndsBesideThem() {
        QStringList faults;
        for (std::uint64_t seed = 0; seed < terrainSeeds(); ++seed) {
            Random random(seed, "drop");
            Project project = sceneWith(wideFloor, "", "", 4);
            if (random.chance(0.5)) {
                project.solids.add({.name = "wall", .shape = BoxShape{{1, 40, 40}}, .position = {1.1, 0, 0}});
            }
            const Vec3 offset = seed % 5 == 0 ? Vec3(0) : Vec3(random.between(-0.6, 0.2), 0, random.between(-0.5, 0.5));
            project =
                withActors(project, {{.name = "a", .position = offset + worldUp * random.between(1.8, 15)},
                                     {.name = "b", .kind = random.chance(0.5) ? ActorKind::Fighter : ActorKind::Dummy},
                                     {.name = "c", .position = {0, 0, random.between(0.7, 1.5)}}});
            for (const double rate : terrainTickRates) {
                const ScenarioRun result(atTickRate(project, rate));
                const std::vector<Body>& bodies = result.world.bodies;
                const double apart = std::min(glm::distance(bodies[0].position, bodies[1].position),
                                              glm::distance(bodies[0].position, bodies[2].position));
                if (apart < 0.699 || bodies[0].position.y > 1e-3 || bodies[1].position != Vec3(0)) {
                    faults << describeRun(seed, rate, apart);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

TILTYARD_TEST(TerrainTest)
#include "TerrainTest.moc"
