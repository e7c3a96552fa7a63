#include "core/io/Armoury.h"
#include "core/io/Guesses.h"
#include "core/io/ModelLibrary.h"
#include "core/melee/SwingPath.h"
#include "core/sim/Fighting.h"
#include "tests/core/melee/Yard.h"
#include "tests/support/Files.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class FighterPoseTest : public QObject {
    Q_OBJECT

    static Yard armouryYard() {
        Yard yard{.project = armoury(), .models = loadModels(armoury())};
        yard.project.solids = pivotProject().solids;
        return yard;
    }

    /// The clips that show on the first body at the end of the run. One on the upper body alone has "^" before it.
    static QString clipsAt(Yard yard, const std::vector<Actor>& actors, double t) {
        yard.duration = t;
        const Stage stage = yard.stageOf(actors);
        const World world = run(stage, nullptr);
        QStringList names;
        for (const Layer& layer : postureOf(stage, world.bodies[0], world.time).layers) {
            if (layer.weight >= 1 && layer.from == noJoint) {
                names.clear();
            }
            names << (layer.from == noJoint ? "" : "^") + QString::fromStdString(layer.clip->name);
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
        Yard yard = armouryYard();
        const auto after = [&](const ScriptStep& step, double t) {
            return clipsAt(yard, {{.name = "a", .script = {step}}}, t);
        };
        QCOMPARE(after({}, 0.3), "idle");
        QCOMPARE(after({.move = Movement::Forward}, 0.3), "run");
        QCOMPARE(after({.at = 0.25, .move = Movement::Forward}, 0.3), "idle run");
        QCOMPARE(after({.move = Movement::Back, .walk = true}, 0.3), "walk");
        QCOMPARE(after({.crouch = true}, 0.3), "crouch");
        QCOMPARE(after({.move = Movement::Left, .crouch = true}, 0.3), "crouchWalk");
        QCOMPARE(after({.jump = true}, 0.2), "jump");
        QCOMPARE(after({.teleport = Vec3(0, 9, 0)}, 0.4), "fall");
        yard.project.volumes.add({.name = "lake", .shape = BoxShape{Vec3(9)}, .water = true});
        QCOMPARE(after({}, 0.4), "swim");
    }

    void theLegsGoOnWalkingUnderASwing() {
        const Actor standing = attacking({.name = "a", .weapon = "sword"});
        Actor running = standing;
        running.script.push_back({.at = 0.01, .move = Movement::Forward});
        QCOMPARE(clipsAt(armouryYard(), {standing}, 0.3), "slash");
        QCOMPARE(clipsAt(armouryYard(), {running}, 0.3), "run ^slash");
    }

    void aTargetFlinchesOrDies() {
        const Yard yard = armouryYard();
        std::vector<Actor> actors{{.name = "a", .position = {0, 0, 1.2}, .yaw = 180},
                                  attacking({.name = "b", .weapon = "sword"})};
        const double hit = timeOf(yard.run(actors), EventKind::Hit);
        QCOMPARE(clipsAt(yard, actors, hit + 0.15), "hit");
        QCOMPARE(clipsAt(yard, actors, hit + 1), "idle");
        actors[0].health = 1;
        QCOMPARE(clipsAt(yard, actors, hit + 3), "death");
    }

    void aPoseDoesNotDependOnTheTickRate() {
        Yard yard = armouryYard();
        Actor fighter = attacking(guarding(attacking({.name = "a", .weapon = "sword"}, 0.013), 0.31), 1.317);
        fighter.script.push_back({.at = 1.36, .move = Movement::Left});
        yard.duration = 1.4;
        std::vector<Vec3> tips;
        for (const double rate : {10, 240}) {
            yard.project.settings.tickRate = rate;
            const Stage stage = yard.stageOf({fighter});
            const Posture posture = postureOf(stage, run(stage, nullptr).bodies[0], 1.4);
            tips.push_back(posture.place.inverse() * posture.weapons.at(0).bones.back());
        }
        COMPARE_NEAR(tips[0], tips[1], 1e-9);
    }

    void aMirroredAttackIsTheMirrorImage() {
        compareWithMirrorImage(Rig(armoury().characters[0], loadModels(armoury())), "slash");

        Yard yard = armouryYard();
        yard.project.attacks.add({.name = "mirrored", .clip = "slash", .blend = 0, .mirror = true});
        yard.project.attacks.add({.name = "plain", .clip = "slash", .blend = 0});
        std::vector<Vec3> points;
        for (const char* attack : {"plain", "mirrored"}) {
            yard.project.tables.edit(*yard.project.tables.indexOf("sword")).attacks = {{.attack = attack}};
            const auto events = yard.run({attacking({.name = "a", .weapon = "sword"}), dummyAt("post", {0, 0, 1.3})});
            points.push_back(*pointOf(eventsOfKind(events, EventKind::Hit).at(0)));
        }
        COMPARE_NEAR(points[1], points[0] * Vec3(-1, 1, 1), 0.005);
    }

    void aMirroredAttackIsTheMirrorImageOnARealRig() {
        SKIP_WITHOUT_REAL_ASSETS();
        const std::string source = realAsset("kaykit/characters/Knight.glb").toStdString();
        ModelSet models;
        models.set(source, loadModel(source));
        compareWithMirrorImage(Rig(guessCharacter(*models.find(source), source), models),
                               "1H_Melee_Attack_Slice_Diagonal");
    }
};

TILTYARD_TEST(FighterPoseTest)
#include "FighterPoseTest.moc"
