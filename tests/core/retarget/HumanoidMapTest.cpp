#include "core/retarget/HumanoidMap.h"

#include "core/io/ModelLibrary.h"
#include "tests/core/retarget/Humanoids.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace tiltyard;
using namespace tiltyard::retarget;

class HumanoidMapTest : public QObject {
    Q_OBJECT

    static QString jointName(const Model& model, int joint) {
        return joint == noJoint ? "-" : QString::fromStdString(model.skeleton[joint].name);
    }

    /// The bones that `map` does not have on the joints that `built` names after them.
    static QString wrongBones(const Model& built, const HumanoidMap& map) {
        QString wrong;
        for (const HumanBone bone : allHumanBones()) {
            const int joint = built.skeleton.find("key_" + nameOf(bone));
            if (joint != noJoint && map[bone] != joint) {
                wrong += QString::fromStdString(nameOf(bone)) + "=" + jointName(built, map[bone]) + " ";
            }
        }
        return wrong;
    }

    static QString jointsOf(const Model& model, const HumanoidMap& map, std::initializer_list<HumanBone> bones) {
        QStringList names;
        for (const HumanBone bone : bones) {
            names.append(jointName(model, map[bone]).section(':', -1));
        }
        return names.join(',');
    }

private slots:
    void namesEachBoneOnce() {
        for (const HumanBone bone : allHumanBones()) {
            QVERIFY(humanBoneNamed(nameOf(bone)) == bone);
        }
        QCOMPARE(nameOf(allHumanBones().back()), "rightLittleDistal");
        QVERIFY(parentOf(fingerBone(BodySide::Right, Finger::Ring, 0)) == HumanBone::RightHand);
    }

    void mapsAnyBuildWithOrWithoutNames() {
        for (unsigned variant = 0; variant < 64; ++variant) {
            const auto has = [&](unsigned bit) { return (variant >> bit & 1U) != 0; };
            const Model built = test::builtHumanoid({.spineJoints = 1 + static_cast<int>(variant % 5),
                                                     .legLength = has(0) ? 0.45 : 0.84,
                                                     .armDrop = has(1) ? 60.0 : 0.0,
                                                     .twistJoints = has(2),
                                                     .looseFeet = has(3) && !has(2) && !has(5),
                                                     .extras = has(4),
                                                     .hasMesh = !has(5)});
            const Model other = test::disguised(built, {variant, has(1) ? 100 : 0.3, 45.0 * variant});
            const QString place = QString::number(variant) + ": ";
            QCOMPARE(place + wrongBones(built, mapHumanoid(built)), place);
            QCOMPARE(place + wrongBones(built, mapHumanoid(other)), place);
        }
    }

    void mapsEachNamingSchemeOnEachHierarchy() {
        QStringList faults;
        for (const std::string& scheme : test::namingSchemes()) {
            for (unsigned variant = 0; variant < 8; ++variant) {
                const Model built = test::builtHumanoid({.spineJoints = 2 + static_cast<int>(variant % 4),
                                                         .armDrop = 7.0 * variant,
                                                         .twistJoints = variant % 4 == 1,
                                                         .extras = variant == 6,
                                                         .hasMesh = variant < 4,
                                                         .siblingTwists = variant % 4 == 2,
                                                         .metacarpals = variant % 4 == 2,
                                                         .biped = variant % 4 == 3});
                const Model named = test::disguised(test::renamed(built, scheme), {variant, 100, 90.0 * variant, true});
                for (const Model& model : {named, test::disguised(built, {variant})}) {
                    if (const QString wrong = wrongBones(built, mapHumanoid(model)); !wrong.isEmpty()) {
                        faults << QString("%1 %2: %3")
                                      .arg(model.skeleton[1].name.c_str())
                                      .arg(variant)
                                      .arg(wrong.left(150));
                    }
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void aSkirtAndBraidsAreNoLimbs() {
        for (unsigned variant = 0; variant < 8; ++variant) {
            const Model built = test::builtHumanoid({.legLength = variant % 2 == 0 ? 0.84 : 0.5,
                                                     .armDrop = 8.0 * variant,
                                                     .twistJoints = variant % 4 > 1,
                                                     .hasMesh = variant < 4,
                                                     .cloth = true});
            const QString place = QString::number(variant) + ": ";
            QCOMPARE(place + wrongBones(built, mapHumanoid(built)), place);
            QCOMPARE(place + wrongBones(built, mapHumanoid(test::disguised(built, {variant}))), place);
        }
    }

    void mapsLimbsThatHangFromTheRoot() {
        const Model built = test::builtHumanoid({.spineJoints = 4, .twistJoints = true, .looseLimbs = true});
        QCOMPARE(wrongBones(built, mapHumanoid(test::renamed(built, "Rigify"))), "");
        QCOMPARE(wrongBones(built, mapHumanoid(test::renamed(built, "Unreal"))), "");
    }

    void theGuessForAVrmAgreesWithItsOwnMap() {
        SKIP_WITHOUT_REAL_ASSETS();
        const Model model = **io::loadModel(test::realAsset("rigs/vrm/Crimsom.vrm").toStdString());
        QCOMPARE(model.declaredBones.size(), 52U);
        for (const bool keepsNames : {true, false}) {
            const HumanoidMap guessed = mapHumanoid(test::disguised(model, {.keepsNames = keepsNames}));
            for (const DeclaredBone& declared : model.declaredBones) {
                QCOMPARE(jointName(model, guessed[humanBoneNamed(declared.bone).value()]),
                         jointName(model, declared.joint));
            }
        }
    }

    void aDeclaredMapComesBeforeTheGuess() {
        Model model = test::builtHumanoid({});
        const HumanoidMap guessed = mapHumanoid(model);
        for (const HumanBone bone : allHumanBones()) {
            if (isRequired(bone)) {
                model.declaredBones.push_back(
                    {nameOf(bone), guessed[bone == HumanBone::Head ? HumanBone::Neck : bone]});
            }
        }
        QCOMPARE(jointsOf(model, mapHumanoid(model), {HumanBone::Head, HumanBone::LeftToes}), "key_neck,-");
    }

    void isNotMisledByShuffledNames() {
        const Model built = test::builtHumanoid({});
        for (unsigned seed = 1; seed <= 10; ++seed) {
            Model shuffled = built;
            std::mt19937 random(seed);
            for (Joint& joint : shuffled.skeleton.joints) {
                std::swap(joint.name, shuffled.skeleton.joints[random() % built.skeleton.joints.size()].name);
            }
            const HumanoidMap map = mapHumanoid(shuffled);
            for (const HumanBone bone : allHumanBones()) {
                QVERIFY(!isRequired(bone) || map[bone] == built.skeleton.find("key_" + nameOf(bone)));
            }
        }
    }

    void findsNoHumanoidInOtherThings() {
        for (const char* source : {"builtin:flyer", "builtin:dummy"}) {
            QVERIFY(!mapHumanoid(**io::loadModel(source)).isComplete());
        }
        QVERIFY(!mapHumanoid(Model()).isComplete());
        Model horse = test::builtHumanoid({.armDrop = 90, .hasMesh = false});
        const auto turn = [&](const char* name, double degrees) {
            horse.skeleton.joints[static_cast<std::size_t>(horse.skeleton.find(name))].rest.rotation =
                rotationFromDegrees({degrees, 0, 0});
        };
        turn("key_spine", 95);
        turn("key_leftShoulder", -95);
        turn("key_rightShoulder", -95);
        QVERIFY(!mapHumanoid(horse).isComplete());
        QVERIFY(!mapHumanoid(test::disguised(horse, {})).isComplete());
    }

    void namesWhatIsMissing() {
        Model oneArmed = test::builtHumanoid({.hasMesh = false});
        std::vector<Joint>& joints = oneArmed.skeleton.joints;
        joints.resize(static_cast<std::size_t>(oneArmed.skeleton.find("key_rightLowerLeg")));
        QVERIFY(mapHumanoid(oneArmed).missing() == (std::vector{HumanBone::RightLowerLeg, HumanBone::RightFoot}));
    }

    void takesOverrides() {
        const Model built = test::builtHumanoid({});
        const std::vector<BoneOverride> overrides{
            {"head", "key_neck"}, {"leftToes", ""}, {"tail", "root"}, {"hips", "no such joint"}};
        using enum HumanBone;
        QCOMPARE(jointsOf(built, mapHumanoid(built, overrides), {Head, Neck, LeftToes, RightToes, Hips}),
                 "key_neck,-,-,key_rightToes,key_hips");
    }

    void mapsRealRigs_data() {
        QTest::addColumn<QString>("limbs");
        QTest::addColumn<QString>("rest");
        QTest::newRow("kaykit/characters/Knight.glb") << "upperarm.r,lowerarm.r,hand.r,upperleg.l,lowerleg.l,foot.l"
                                                      << "hips,spine,-,head,-,toes.l,-";
        QTest::newRow("kaykit/animations/Med_General.glb")
            << "upperarm.r,lowerarm.r,hand.r,upperleg.l,lowerleg.l,foot.l"
            << "hips,spine,-,head,-,toes.l,-";
        QTest::newRow("quaternius/human/Animated Human.fbx")
            << "RightArm,RightForeArm,RightHand,LeftUpLeg,LeftLeg,LeftFoot"
            << "Hips,Spine,Neck,Head,RightShoulder,LeftToeBase,RightHandIndex1";
        QTest::newRow("quaternius/knight/KnightCharacter.fbx")
            << "UpperArm.R,LowerArm.R,Palm.R,UpperLeg.L,LowerLeg.L,Foot.L"
            << "Body,Abdomen,Neck,Head,Shoulder.R,-,-";
        QTest::newRow("quaternius/ual/AnimationLibrary_Godot_Standard.gltf")
            << "DEF-upper_arm.R,DEF-forearm.R,DEF-hand.R,DEF-thigh.L,DEF-shin.L,DEF-foot.L"
            << "DEF-hips,DEF-spine.001,DEF-neck,DEF-head,DEF-shoulder.R,DEF-toe.L,DEF-f_index.01.R";
        QTest::newRow("rigs/cmu/02_09.bvh") << "RightArm,RightForeArm,RightHand,LeftUpLeg,LeftLeg,LeftFoot"
                                            << "Hips,LowerBack,Neck,Head,RightShoulder,LeftToeBase,RightHandIndex1";
        QTest::newRow("rigs/mesh2motion/human-zombie.glb")
            << "upperarm_r,lowerarm_r,hand_r,thigh_l,calf_l,foot_l"
            << "pelvis,spine_01,neck_01,head,clavicle_r,ball_l,index_01_r";
        QTest::newRow("rigs/rocketbox/Male_Adult_01.fbx")
            << "Bip01 R UpperArm,Bip01 R Forearm,Bip01 R Hand,Bip01 L Thigh,Bip01 L Calf,Bip01 L Foot"
            << "Bip01 Pelvis,Bip01 Spine,Bip01 Neck,Bip01 Head,Bip01 R Clavicle,Bip01 L Toe0,Bip01 R Finger1";
    }

    void mapsRealRigs() {
        SKIP_WITHOUT_REAL_ASSETS();
        using enum HumanBone;
        QFETCH(QString, limbs);
        QFETCH(QString, rest);
        const Model model = **io::loadModel(test::realAsset(QTest::currentDataTag()).toStdString());
        const auto limbBones = {RightUpperArm, RightLowerArm, RightHand, LeftUpperLeg, LeftLowerLeg, LeftFoot};
        const HumanoidMap map = mapHumanoid(model);
        QCOMPARE(jointsOf(model, map, limbBones), limbs);
        QCOMPARE(
            jointsOf(model, map,
                     {Hips, Spine, Neck, Head, RightShoulder, LeftToes, fingerBone(BodySide::Right, Finger::Index, 0)}),
            rest);

        // KayKit has a wrist and a hand, and without names either will do.
        const HumanoidMap blind = mapHumanoid(test::disguised(model, {7, 0.01, 90}));
        QCOMPARE(jointsOf(model, blind, limbBones).replace("wrist", "hand"), limbs);
        QCOMPARE(jointsOf(model, blind, {Hips, Head}), jointsOf(model, map, {Hips, Head}));
    }
};

TILTYARD_TEST(HumanoidMapTest)
#include "HumanoidMapTest.moc"
