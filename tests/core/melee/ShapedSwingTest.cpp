#include "core/geometry/Random.h"
#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/melee/CombatAssets.h"
#include "core/melee/SwingPath.h"
#include "core/melee/shaping/ShapedAttack.h"
#include "core/model/Defaults.h"
#include "core/sim/ActionSystem.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/PivotRig.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/ShortEnemy.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::test;

class ShapedSwingTest : public QObject {
    Q_OBJECT

    static constexpr const char* builtIn = "builtin:mannequin";

    /// An attack on a rig, with and without its shape.
    struct Played {
        Played(Rig playing, Attack shaped)
            : rig(std::move(playing)), attack(std::move(shaped)), resolved(melee::resolveAttack(rig, attack)),
              source(melee::sourceClipOf(rig, attack)) {}

        Transform jointIn(const Clip* clip, int joint, double time) const {
            const Layer layer{clip, time};
            return rig.joint({&layer, 1}, joint);
        }
        Vec3 bone(const std::string& name, double time, bool shaped = true) const {
            return jointIn(shaped ? resolved.clip : source, rig.jointOfBone(name), time).position;
        }
        Transform socket(double time, bool shaped = true, Hand hand = Hand::Right) const {
            const WeaponAttachment held = rig.attachment(hand, attack.mirror, {});
            return jointIn(shaped ? resolved.clip : source, held.joint, time) * held.offset;
        }
        const melee::BakedSwing& baked() const { return resolved.shaped->baked(); }

        Rig rig;
        Attack attack;
        melee::ResolvedAttack resolved;
        const Clip* source;
    };

    static Rig rigOf(const Character& character) {
        Project project;
        project.characters.add(character);
        return {character, io::loadModels(project)};
    }

    static Rig realRig(const QString& file) {
        const std::string source = realAsset(file).toStdString();
        Character character = io::guessCharacter(**io::loadModel(source), source);
        character.clipSources = {builtIn};
        return rigOf(character);
    }

    static Attack builtInAttack(const char* name) { return *io::armoury().attacks.find(name); }

    static double degreesBetween(const Quat& a, const Quat& b) {
        return glm::degrees(2 * std::acos(std::min(1.0, std::abs(glm::dot(a, b)))));
    }

    static Vec3 randomDirection(Random& random) {
        return normalisedOr({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)}, worldUp);
    }

    /// Empty if every bone keeps its length, the elbow keeps to its range, and nothing jumps from key to key.
    /// `allowance` is in degrees a key, for a correction that itself moves fast. None excuses more than 30.
    static QString faultOfArm(const Played& played, const std::string& side, double allowance = 0) {
        constexpr double step = 1.0 / 120;
        const std::array names{side + "UpperArm", side + "LowerArm", side + "Hand"};
        std::array<Quat, 3> last{};
        std::array<Quat, 3> lastOwn{};
        for (int frame = 0; frame * step <= played.source->duration; ++frame) {
            const double t = frame * step;
            std::array<Vec3, 3> now{};
            std::array<Vec3, 3> own{};
            double forearmTurned = 0; // A wrist at its limit takes the hand along.
            for (std::size_t i = 0; i < 3; ++i) {
                const Transform joint = played.jointIn(played.resolved.clip, played.rig.jointOfBone(names[i]), t);
                const Transform ownJoint = played.jointIn(played.source, played.rig.jointOfBone(names[i]), t);
                const double turned = degreesBetween(last[i], joint.rotation);
                const double byClip = 2 * degreesBetween(lastOwn[i], ownJoint.rotation);
                const double most = std::max(12 + forearmTurned, std::min(12 + allowance, 30.0) + byClip);
                forearmTurned = i == 1 ? turned : 0;
                if (frame > 0 && !(turned < most)) {
                    return QString("%1 flips by %2 degrees at %3 s").arg(names[i].c_str()).arg(turned).arg(t);
                }
                now[i] = joint.position;
                own[i] = ownJoint.position;
                last[i] = joint.rotation;
                lastOwn[i] = ownJoint.rotation;
            }
            for (std::size_t i = 1; i < 3; ++i) {
                if (!(std::abs(glm::distance(now[i], now[i - 1]) - glm::distance(own[i], own[i - 1])) < 0.002)) {
                    return QString("%1 stretches at %2 s").arg(names[i - 1].c_str()).arg(t);
                }
            }
            const auto bendOf = [](const std::array<Vec3, 3>& arm) {
                return glm::degrees(std::acos(
                    std::clamp(glm::dot(glm::normalize(arm[1] - arm[0]), glm::normalize(arm[2] - arm[1])), -1.0, 1.0)));
            };
            if (bendOf(now) > std::max(150.0, bendOf(own)) + 3) {
                return QString("the elbow bends %1 degrees at %2 s").arg(bendOf(now)).arg(t);
            }
        }
        return {};
    }

    /// A correction is within reach if the wrist that it asks for is between 40 and 97% of the arm from the shoulder.
    static void checkRandomCorrections(const Rig& rig, const std::vector<std::string>& clips, int count) {
        count *= qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 10 : 1;
        int reachable = 0;
        double worst = 0;
        QStringList faults;
        for (int seed = 0; seed < count; ++seed) {
            Random random(static_cast<std::uint64_t>(seed), rig.character().name);
            Attack attack{.clip = clips[random.below(clips.size())], .mirror = random.chance(0.25)};
            const Played plain(rig, attack);
            QVERIFY2(plain.source, attack.clip.c_str());
            const std::string side = attack.mirror ? "left" : "right";
            const double at = plain.source->duration * random.between(0.25, 0.75);
            const Vec3 shoulder = plain.bone(side + "UpperArm", at);
            const Vec3 elbow = plain.bone(side + "LowerArm", at);
            const Vec3 wrist = plain.bone(side + "Hand", at);
            const double length = glm::distance(shoulder, elbow) + glm::distance(elbow, wrist);
            const bool wild = seed % 4 == 3;
            const Vec3 offset = randomDirection(random) * length * random.between(0.05, wild ? 2.5 : 0.5);
            const Vec3 turn = randomDirection(random) * random.between(0, wild ? 170 : 20);
            attack.corrections = {{at, offset, turn}};
            const Played played(rig, attack);
            const QString where = QString("%1, seed %2, %3: ")
                                      .arg(QString(rig.character().source.c_str()).section('/', -1))
                                      .arg(seed)
                                      .arg(attack.clip.c_str());
            // An eased key peaks at one and a half times its mean speed. A straight arm bends most for a given step.
            const double peak = 1.5 / 120 / std::min(at, plain.source->duration - at);
            const double allowance = glm::degrees(std::acos(std::max(0.0, 1 - peak * glm::length(offset) / length)));
            const QString fault = faultOfArm(played, side, allowance + peak * glm::length(turn));
            if (!fault.isEmpty()) {
                faults << where + fault;
            }

            const Vec3 flip(attack.mirror ? -1 : 1, 1, 1);
            const Transform before = plain.socket(at);
            const Vec3 wanted = before.position + offset * flip;
            const double error = glm::distance(played.socket(at).position, wanted);
            COMPARE_NEAR(played.baked().errors.at(0).metres, error, 0.001);
            const Quat playedTurn = rotationFromDegrees(turn * Vec3(1, flip.x, flip.x));
            const double span = glm::distance(wanted + playedTurn * (wrist - before.position), shoulder) / length;
            if (!wild && !played.baked().twoHanded && span > 0.4 && span < 0.97) {
                if (!(error < 0.01)) {
                    faults << where + QString("is %1 m off").arg(error);
                }
                worst = std::max(worst, error);
                ++reachable;
            }
        }
        qInfo("%s: %d within reach, worst by %.2f mm", rig.character().source.c_str(), reachable, worst * 1000);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(reachable > count / 8);
    }

    static void checkGrip(const Rig& rig, Attack attack) {
        const HitWindow window = attack.windows->front();
        attack.aim = {-25, 15};
        attack.corrections = {{(window.from + window.to) / 2, {0.08, -0.12, -0.1}, {15, 0, 0}}};
        const Played played(rig, attack);
        QVERIFY2(played.baked().twoHanded, attack.clip.c_str());
        for (int step = 0; step <= 10; ++step) {
            const double t = std::lerp(window.from, window.to, step / 10.0);
            const auto gripOf = [&](bool shaped) {
                return played.socket(t, shaped).inverse() * played.socket(t, shaped, Hand::Left).position;
            };
            COMPARE_NEAR(gripOf(true), gripOf(false), 0.01);
            QVERIFY(glm::distance(played.socket(t).position, played.socket(t, false).position) > 0.05);
        }
        QCOMPARE(faultOfArm(played, "left") + faultOfArm(played, "right"), QString());
    }

private slots:
    void anAimTurnsTheStrikeByItsAnglesAndLeavesTheLegs() {
        Attack attack = builtInAttack("slash");
        attack.aim = {20, 30};
        const Played played(rigOf(mannequin()), attack);
        const Quat turn =
            glm::angleAxis(glm::radians(30.0), worldUp) * glm::angleAxis(glm::radians(20.0), Vec3(-1, 0, 0));
        for (const double t : {0.38, 0.47, 0.55}) {
            COMPARE_NEAR(degreesBetween(played.socket(t).rotation, turn * played.socket(t, false).rotation), 0.0, 0.3);
            COMPARE_NEAR(played.bone("leftFoot", t), played.bone("leftFoot", t, false), 1e-9);
            QVERIFY(played.bone("head", t).z < played.bone("head", t, false).z - 0.03);
        }
        for (const double end : {0.0, played.source->duration}) {
            COMPARE_NEAR(played.socket(end).position, played.socket(end, false).position, 1e-6);
        }
    }

    void aMirroredShapeIsTheMirrorImage() {
        Attack attack = builtInAttack("slash");
        attack.aim = {-15, 20};
        attack.corrections = {{0.45, {0.1, -0.05, -0.1}, {10, 20, -5}}};
        const Rig rig = rigOf(mannequin());
        const Played plain(rig, attack);
        attack.mirror = true;
        const Played mirrored(rig, attack);
        for (const double t : {0.2, 0.45, 0.7}) {
            COMPARE_NEAR(mirrored.socket(t) * worldUp, (plain.socket(t) * worldUp) * Vec3(-1, 1, 1), 0.001);
        }
    }

    void correctionsEaseIntoOneAnotherAndToNothing() {
        Attack attack = builtInAttack("slash");
        attack.corrections = {{0.5, {0, 0, -0.12}}, {0.4, {0, 0, -0.04}}};
        const Played played(rigOf(mannequin()), attack);
        const auto shift = [&](double t) { return played.socket(t).position - played.socket(t, false).position; };
        COMPARE_NEAR(shift(0), Vec3(0), 1e-4);
        COMPARE_NEAR(shift(0.4), Vec3(0, 0, -0.04), 0.001);
        COMPARE_NEAR(shift(0.45), Vec3(0, 0, -0.08), 0.002);
        COMPARE_NEAR(shift(0.5), Vec3(0, 0, -0.12), 0.001);
        COMPARE_NEAR(shift(played.source->duration), Vec3(0), 1e-4);
    }

    void aCorrectionIsInMetresOfActorSpaceHoweverTheClipPlays() {
        Character giant = mannequin();
        giant.scale = 2.5;
        giant.facing = 90;
        Attack attack = builtInAttack("lunge");
        attack.trimFrom = 0.15;
        attack.trimTo = 0.7;
        attack.reverse = true;
        attack.rootMotion = RootMotion::Move;
        attack.corrections = {{0.3, {-0.1, 0.1, 0.05}, {0, 10, 0}}};
        const Played played(rigOf(giant), attack);
        COMPARE_NEAR(played.socket(0.3).position - played.socket(0.3, false).position, Vec3(-0.1, 0.1, 0.05), 0.001);
        COMPARE_NEAR(degreesBetween(played.socket(0.3).rotation, yawRotation(10) * played.socket(0.3, false).rotation),
                     0.0, 0.1);
    }

    void aShapeAddsNoJumpToATightlyTrimmedAttack() {
        const auto longestStep = [](const Project& project) {
            const auto def = firstWorldDefOf(project);
            std::optional<Vec3> last;
            double longest = 0;
            sim::run(*def, [&](const sim::World& world, std::span<const Event>) {
                const Vec3 tip = sim::actorPoseOf(*def, *world.find("hero"), world.time).weapons.at(0).bones.back();
                longest = std::max(longest, glm::distance(tip, last.value_or(tip)));
                last = tip;
                return world.time < 0.6;
            });
            return longest;
        };
        Project project = shortEnemyProject(0.3);
        project.settings.tickRate = 240;
        slashOf(project).trimFrom = 0.37;
        slashOf(project).trimTo = 0.56;
        const double plain = longestStep(project);
        slashOf(project).corrections = {{0.45, {0, -0.15, -0.1}, {20, 0, 0}}};
        QVERIFY(longestStep(project) < 1.25 * plain);
        slashOf(project).corrections.clear();
        slashOf(project).aim.pitch = 30;
        QVERIFY(longestStep(project) < 1.25 * plain);
    }

    void aKeyedClipIsShapedLikeAnyOther() {
        Project project{.keyedClips = {*io::armouryKeys().find("slash")}};
        project.keyedClips.edit(0).name = "keyed";
        Attack attack = builtInAttack("slash");
        attack.clip = "keyed";
        attack.corrections = {{0.45, {0, -0.1, -0.1}}};
        const Played first(Rig(mannequin(), io::loadModels(project)), attack);
        COMPARE_NEAR(first.socket(0.45).position - first.socket(0.45, false).position, Vec3(0, -0.1, -0.1), 0.001);

        // The bake of the earlier keys is still in use, and must not be taken for the new ones.
        for (KeyPose& key : project.keyedClips.edit(0).keys) {
            key.hips.y -= 0.1;
        }
        const Played lowered(Rig(mannequin(), io::loadModels(project)), attack);
        COMPARE_NEAR(lowered.socket(0.45).position - first.socket(0.45).position, Vec3(0, -0.1, 0), 0.005);
    }

    void anImpossibleCorrectionStraightensTheArmTowardIt() {
        Attack attack = builtInAttack("slash");
        attack.corrections = {{0.46, {0, 0, 2}}};
        const Played played(rigOf(mannequin()), attack);
        const Vec3 arm = played.bone("rightHand", 0.46) - played.bone("rightUpperArm", 0.46);
        COMPARE_NEAR(glm::length(arm), 0.29 + 0.26, 0.002);
        QVERIFY(glm::normalize(arm).z > 0.97);
        QVERIFY(played.baked().errors.at(0).isOutOfReach());
    }

    void correctionsAreMetOnTheMannequin() {
        checkRandomCorrections(rigOf(mannequin()), {"slash", "backhand", "overhead", "lunge", "risingCut", "spin"}, 40);
    }

    void correctionsAreMetOnRealRigs() {
        SKIP_WITHOUT_REAL_ASSETS();
        checkRandomCorrections(realRig("kaykit/characters/Knight.glb"),
                               {"1H_Melee_Attack_Chop", "1H_Melee_Attack_Slice_Horizontal", "1H_Melee_Attack_Stab"},
                               16);
        checkRandomCorrections(realRig("quaternius/ual/AnimationLibrary_Godot_Standard.gltf"),
                               {"Sword_Attack", "slash"}, 16);
        for (const char* file :
             {"quaternius/knight/KnightCharacter.fbx", "rigs/rocketbox/Male_Adult_01.fbx", "rigs/vrm/Crimsom.vrm"}) {
            checkRandomCorrections(realRig(file), {"slash", "overhead"}, 16);
        }
    }

    void theOffHandKeepsItsGrip() {
        const Rig rig = rigOf(mannequin());
        for (const char* name : {"heavy sweep", "heavy chop"}) {
            checkGrip(rig, builtInAttack(name));
        }
        for (Attack attack : io::armoury().attacks) {
            attack.aim.pitch = 1;
            const bool twoHanded = attack.name.starts_with("heavy ") || attack.name == "overhead";
            QVERIFY2(Played(rig, attack).baked().twoHanded == twoHanded, attack.name.c_str());
        }
    }

    void theOffHandKeepsItsGripOnRealRigs() {
        SKIP_WITHOUT_REAL_ASSETS();
        checkGrip(realRig("rigs/rocketbox/Male_Adult_01.fbx"), builtInAttack("heavy sweep"));
        const Rig knight = realRig("kaykit/characters/Knight.glb");
        Attack attack{.clip = "2H_Melee_Attack_Slice", .windows = std::vector<HitWindow>{{0.35, 0.55}}};
        checkGrip(knight, attack);

        // The maker's names say which clips leave the off hand free.
        attack.aim.pitch = 1;
        for (const char* clip : {"1H_Melee_Attack_Chop", "1H_Melee_Attack_Slice_Diagonal", "1H_Melee_Attack_Stab",
                                 "Dualwield_Melee_Attack_Slice", "Dualwield_Melee_Attack_Stab", "Block_Attack"}) {
            attack.clip = clip;
            QVERIFY2(!Played(knight, attack).baked().twoHanded, clip);
        }
    }

    void anArmThatHangsFromTheRootGoesWithTheChest() {
        const Rig rig = rigOf(mannequin());
        Model loose = rig.model();
        Clip clip = *rig.clip("slash");
        for (const char* name : {"upperArm.r", "socket.r"}) {
            const int joint = loose.skeleton.find(name);
            const auto index = static_cast<std::size_t>(joint);
            Track track;
            for (int key = 0; key <= 120; ++key) {
                const Layer layer{rig.clip("slash"), key / 120.0};
                const Transform placed = rig.joint({&layer, 1}, joint);
                track.position.times.push_back(layer.time);
                track.position.values.push_back(placed.position);
                track.rotation.values.push_back(placed.rotation);
            }
            track.rotation.times = track.position.times;
            clip.tracks[index] = track;
            loose.skeleton.joints[index].parent = noJoint;
            loose.skeleton.joints[index].rest = {rig.joint({}, joint).position, rig.joint({}, joint).rotation};
        }
        loose.clips = {clip};
        ModelSet models;
        models.set(builtIn, SharedModel(std::make_shared<const Model>(std::move(loose))));
        Attack attack = builtInAttack("slash");
        attack.aim = {-30, 10};
        attack.corrections = {{0.45, {0, 0.1, -0.1}}};
        COMPARE_NEAR(Played(Rig(mannequin(), models), attack).socket(0.45) * worldUp,
                     Played(rig, attack).socket(0.45) * worldUp, 0.002);
    }

    void aRigWithNoArmPlaysItsClipAsItIs() {
        Attack attack = pivotProject().attacks[0];
        attack.aim.pitch = 30;
        const Played played(Rig(pivotProject().characters[0], pivotModels()), attack);
        QCOMPARE(played.resolved.clip, played.source);
    }

    void anEditBakesOnlyWhatItChanges() {
        Attack attack = builtInAttack("slash");
        attack.aim.pitch = -10;
        const Played first(rigOf(mannequin()), attack);
        attack.damageScale = 2;
        QCOMPARE(Played(rigOf(mannequin()), attack).resolved.clip, first.resolved.clip);
        attack.aim.pitch = -11;
        QVERIFY(Played(rigOf(mannequin()), attack).resolved.clip != first.resolved.clip);
    }
};

TILTYARD_TEST(ShapedSwingTest)
#include "ShapedSwingTest.moc"
