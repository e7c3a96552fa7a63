#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/melee/SwingPath.h"
#include "core/sim/ActionSystem.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::melee;
using namespace tiltyard::test;

class ActorPoseTest : public QObject {
    Q_OBJECT

    static MeleeFixture armouryFixture() {
        MeleeFixture fixture{.project = io::armoury(), .models = io::loadModels(io::armoury())};
        fixture.project.solids = pivotProject().solids;
        return fixture;
    }

    /// The clips that show on the first body at the end of the run. One on the upper body alone has "^" before it.
    static QString clipsAt(MeleeFixture fixture, const std::vector<Actor>& actors, double t) {
        fixture.duration = t;
        const sim::WorldDef worldDef = fixture.worldDefOf(actors);
        const sim::World world = sim::run(worldDef, nullptr);
        QStringList names;
        for (const Layer& layer : sim::actorPoseOf(worldDef, world.bodies[0], world.time).layers) {
            if (layer.weight >= 1 && layer.maskRoot == noJoint) {
                names.clear();
            }
            names << (layer.maskRoot == noJoint ? "" : "^") + QString::fromStdString(layer.clip->name);
        }
        return names.join(' ');
    }

    static void compareWithMirrorImage(const Rig& rig, const std::string& clip) {
        const Weapon sword{.bones = {{"base", {0, 0.1, 0}}, {"tip", {0, 1, 0}}}};
        const SwingPath plain = swingPathOf(rig, {.clip = clip}, sword);
        const SwingPath mirrored = swingPathOf(rig, {.clip = clip, .mirror = true}, sword);
        QVERIFY(plain.samples.size() > 10);
        for (std::size_t i = 0; i < plain.samples.size(); ++i) {
            COMPARE_NEAR(mirrored.samples.at(i).bones[1], plain.samples[i].bones[1] * Vec3(-1, 1, 1), 0.02);
        }
    }

private slots:
    void theClipFollowsTheState() {
        MeleeFixture fixture = armouryFixture();
        const auto after = [&](const ScriptStep& step, double t) {
            return clipsAt(fixture, {{.name = "a", .script = {step}}}, t);
        };
        QCOMPARE(after({}, 0.3), "idle");
        QCOMPARE(after({.move = Movement::Forward}, 0.3), "run");
        QCOMPARE(after({.at = 0.25, .move = Movement::Forward}, 0.3), "idle run");
        QCOMPARE(after({.move = Movement::Back, .walk = true}, 0.3), "walk");
        QCOMPARE(after({.crouch = true}, 0.3), "crouch");
        QCOMPARE(after({.move = Movement::Left, .crouch = true}, 0.3), "crouchWalk");
        QCOMPARE(after({.jump = true}, 0.2), "jump");
        QCOMPARE(after({.teleport = Vec3(0, 9, 0)}, 0.4), "fall");
        fixture.project.volumes.add({.name = "lake", .shape = BoxShape{Vec3(9)}, .water = true});
        QCOMPARE(after({}, 0.4), "swim");
    }

    void theLegsGoOnWalkingUnderASwing() {
        const Actor standing = attacking({.name = "a", .weapon = "sword"});
        Actor running = standing;
        running.script.push_back({.at = 0.01, .move = Movement::Forward});
        QCOMPARE(clipsAt(armouryFixture(), {standing}, 0.3), "slash");
        QCOMPARE(clipsAt(armouryFixture(), {running}, 0.3), "run ^slash");
    }

    void aTargetFlinchesOrDies() {
        const MeleeFixture fixture = armouryFixture();
        std::vector<Actor> actors{{.name = "a", .position = {0, 0, 1.2}, .yaw = 180},
                                  attacking({.name = "b", .weapon = "sword"})};
        const double hit = timeOf(fixture.run(actors), EventKind::Hit);
        QCOMPARE(clipsAt(fixture, actors, hit + 0.15), "hit");
        QCOMPARE(clipsAt(fixture, actors, hit + 1), "idle");
        actors[0].health = 1;
        QCOMPARE(clipsAt(fixture, actors, hit + 3), "death");
    }

    void aPoseDoesNotDependOnTheTickRate() {
        MeleeFixture fixture = armouryFixture();
        Actor fighter = attacking(guarding(attacking({.name = "a", .weapon = "sword"}, 0.013), 0.31), 1.317);
        fighter.script.push_back({.at = 1.36, .move = Movement::Left});
        fixture.duration = 1.4;
        std::vector<Vec3> tips;
        for (const double rate : {10, 240}) {
            fixture.project.settings.tickRate = rate;
            const sim::WorldDef worldDef = fixture.worldDefOf({fighter});
            const ActorPose pose = sim::actorPoseOf(worldDef, sim::run(worldDef, nullptr).bodies[0], 1.4);
            tips.push_back(pose.transform.inverse() * pose.weapons.at(0).bones.back());
        }
        COMPARE_NEAR(tips[0], tips[1], 1e-9);
    }

    void aMirroredAttackIsTheMirrorImage() {
        compareWithMirrorImage(Rig(io::armoury().characters[0], io::loadModels(io::armoury())), "slash");

        MeleeFixture fixture = armouryFixture();
        fixture.project.attacks.add({.name = "mirrored", .clip = "slash", .blend = 0, .mirror = true});
        fixture.project.attacks.add({.name = "plain", .clip = "slash", .blend = 0});
        std::vector<Vec3> points;
        for (const char* attack : {"plain", "mirrored"}) {
            fixture.project.tables.edit(*fixture.project.tables.indexOf("sword")).attacks = {{.attack = attack}};
            const auto events =
                fixture.run({attacking({.name = "a", .weapon = "sword"}), dummyAt("post", {0, 0, 1.3})});
            points.push_back(*pointOf(eventsOfKind(events, EventKind::Hit).at(0)));
        }
        COMPARE_NEAR(points[1], points[0] * Vec3(-1, 1, 1), 0.005);
    }

    void aMirroredAttackIsTheMirrorImageOnARealRig() {
        SKIP_WITHOUT_REAL_ASSETS();
        const std::string source = realAsset("kaykit/characters/Knight.glb").toStdString();
        ModelSet models;
        models.set(source, io::loadModel(source));
        compareWithMirrorImage(Rig(io::guessCharacter(*models.find(source), source), models),
                               "1H_Melee_Attack_Slice_Diagonal");
    }
};

TILTYARD_TEST(ActorPoseTest)
#include "ActorPoseTest.moc"
