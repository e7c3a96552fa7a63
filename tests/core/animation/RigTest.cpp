#include "core/model/Rig.h"

#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class RigTest : public QObject {
    Q_OBJECT

    static Clip lifting(const std::string& name, double height) {
        Clip clip{name, 1, std::vector<Track>(2)};
        clip.tracks[1].position = {Interpolation::Linear, {0}, {{0, height, 0}}};
        return clip;
    }

    static ModelSet models() {
        Model body{{{{"root"}, {"hand", 0, {{-2, 4, 0}, yawRotation(90), Vec3(100)}}}}};
        body.clips = {lifting("Idle", 1), lifting("Chop", 2), lifting("slice", 3), lifting("walk", 4)};
        Model pack{body.skeleton};
        pack.clips = {lifting("Chop", 5), lifting("Kick", 6)};
        ModelSet set;
        set.set("body", std::make_shared<const Model>(body));
        set.set("pack", std::make_shared<const Model>(pack));
        return set;
    }

    static double heightIn(const Clip* clip) { return clip ? clip->tracks[1].position.values[0].y : 0; }

private slots:
    void placesAWeaponByJointSocketAndGrip() {
        Character character{.source = "body", .scale = 0.5, .sockets = {.right = {"hand", {0, 0, 1}, {90, 0, 0}}}};
        const Weapon weapon{.grip = {{0, 2, 0}, {0, 0, 90}}};
        // (1, 0, 0) is (0, 3, 0) after the grip, (0, 0, 4) after the socket, and (4, 0, 0) from the joint at (-1, 2,
        // 0).
        COMPARE_NEAR(Rig(character, models()).weapon({}, Hand::Right, weapon) * Vec3(1, 0, 0), {3, 2, 0}, 1e-12);
        character.facing = 90;
        COMPARE_NEAR(Rig(character, models()).weapon({}, Hand::Right, weapon) * Vec3(1, 0, 0), {0, 2, -3}, 1e-12);
    }

    void looksInItsOwnNamesThenItsModelThenFurtherFiles() {
        const Rig rig({.source = "body", .clips = {{"slice", "Kick"}}, .clipSources = {"lost", "pack"}}, models());
        QCOMPARE(heightIn(rig.clip("slice")), 6);
        QCOMPARE(heightIn(rig.clip("Chop")), 2);
        QCOMPARE(heightIn(rig.clip("Armature|Chop")), 2);
        QCOMPARE(rig.clip("chop"), nullptr);
        QCOMPARE(rig.clipNames(), (std::vector<std::string>{"Idle", "Chop", "slice", "walk", "Kick"}));
    }

    void aMissingLocomotionClipFallsBackButAMissingDeathDoesNot() {
        const Rig rig({.source = "body", .clips = {{"idle", "Idle"}}}, models());
        QCOMPARE(heightIn(rig.clip(ClipRole::Run)), 4);
        QCOMPARE(heightIn(rig.clip(ClipRole::Swim)), 1);
        QCOMPARE(rig.clip(ClipRole::Death), nullptr);
    }

    void aMissingModelLeavesTheSocketAlone() {
        const Rig rig({.source = "lost", .sockets = {.left = {"hand", {1, 2, 3}}}}, models());
        QVERIFY(!rig.hasModel());
        COMPARE_NEAR(rig.socket({}, Hand::Left).position, {1, 2, 3}, 0);
    }
};

TILTYARD_TEST(RigTest)
#include "RigTest.moc"
