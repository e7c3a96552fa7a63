#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/retarget/FitReport.h"
#include "tests/core/retarget/FitMeasures.h"
#include "tests/core/retarget/Humanoids.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;

class FittingTest : public QObject {
    Q_OBJECT

    static constexpr const char* builtIn = "builtin:mannequin";
    static constexpr const char* kayKit = "kaykit/characters/Knight.glb";
    static constexpr const char* kayKitMelee = "kaykit/animations/Med_CombatMelee.glb";
    static constexpr const char* human = "quaternius/human/Animated Human.fbx";
    static constexpr const char* knight = "quaternius/knight/KnightCharacter.fbx";
    static constexpr const char* library = "quaternius/ual/AnimationLibrary_Godot_Standard.gltf";

    static bool isFull() { return qEnvironmentVariableIsSet("TILTYARD_TEST_FULL"); }

    static SharedModel load(const QString& name) {
        return *io::loadModel((name == builtIn ? name : test::realAsset(name)).toStdString());
    }

    static SharedModel shared(Model model) { return std::make_shared<const Model>(std::move(model)); }

    /// The limits of a good fit that it is over.
    static QStringList missesOf(const test::FitMeasures& fit) {
        QStringList misses;
        const auto check = [&](const char* name, double value, double limit) {
            if (!(value <= limit)) {
                misses << name;
            }
        };
        check("blade", fit.blade, 5);
        check("offHand", fit.offHand, 0.03);
        check("footGap", fit.footGap, 0.02);
        check("footSlide", fit.footSlide, 0.05);
        check("boneStretch", fit.boneStretch, 0.01);
        check("travel", fit.travel, 0.04);
        check("bladeInBody", fit.bladeInBody, 0.05);
        check("openFingers", fit.openFingers, 0);
        return misses;
    }

    static QString faultsOf(const test::FittedPair& pair, const Model& source,
                            std::initializer_list<const char*> clips) {
        QString faults;
        for (const char* clip : clips) {
            const QStringList misses = missesOf(pair.measure(*source.findClip(clip)));
            faults += misses.empty() ? QString() : QString("%1: %2. ").arg(clip, misses.join(' '));
        }
        return faults;
    }

private slots:
    void theMeasuresSeeAClipThatIsNotFitted() {
        // The measures take the fitted clip by its name, and compare it with whatever they are given.
        const SharedModel source = load(builtIn);
        const test::FittedPair pair(source, shared(test::builtHumanoid({})));
        Clip other = *source->findClip("heavySweep");
        other.name = "run";
        const QStringList misses = missesOf(pair.measure(other));
        QVERIFY(misses.contains("blade") && misses.contains("offHand") && misses.contains("footGap"));
    }

    void fitsGeneratedBuildsWhateverTheirAxesUnitsAndFacing() {
        const SharedModel source = load(builtIn);
        for (unsigned variant = 0; variant < (isFull() ? 32U : 6U); ++variant) {
            const Model built = test::builtHumanoid({.spineJoints = 1 + static_cast<int>(variant % 5),
                                                     .legLength = 0.5 + 0.11 * (variant % 6),
                                                     .armLength = 0.45 + 0.07 * (variant % 4),
                                                     .armDrop = 25.0 * (variant % 4),
                                                     .twistJoints = variant % 3 == 1,
                                                     .looseFeet = variant % 6 == 3,
                                                     .siblingTwists = variant % 3 == 2,
                                                     .biped = variant % 5 == 4});
            const test::FittedPair pair(
                source, shared(test::disguised(built, {variant, variant % 2 == 0 ? 100 : 0.3, 45.0 * variant})));
            const QString place = QString::number(variant) + ": ";
            QCOMPARE(place + faultsOf(pair, *source, {"walk", "lunge", "heavySweep"}), place);
        }
    }

    void fitsLimbsThatHangFromTheRoot() {
        const SharedModel source = load(builtIn);
        const Model target = test::renamed(test::builtHumanoid({.twistJoints = true, .looseLimbs = true}), "Rigify");
        QCOMPARE(faultsOf(test::FittedPair(source, shared(target)), *source, {"walk", "lunge", "heavySweep"}), "");
    }

    void aSourceFitsAlikeWhateverItsNamesAxesUnitsAndFacing() {
        const SharedModel source = load(builtIn);
        const SharedModel target = shared(test::builtHumanoid({.legLength = 0.7}));
        const test::FittedPair plain(source, target);
        for (const double yaw : {90.0, 180.0, 45.0}) {
            const test::FittedPair pair(shared(test::disguised(*source, {3, 100, yaw})), target);
            for (const double time : {0.0, 0.3, 0.5}) {
                const Layer one{plain.rig().clip("slash"), time};
                const Layer two{pair.rig().clip("slash"), time};
                const Vec3 tip(0, 1, 0);
                COMPARE_NEAR(pair.rig().socket({&two, 1}, Hand::Right) * tip,
                             plain.rig().socket({&one, 1}, Hand::Right) * tip, 0.05);
            }
        }
    }

    void aNodePoseThatIsNotTheBindPoseChangesNothing() {
        const SharedModel source = load(builtIn);
        Model posed = test::builtHumanoid({});
        for (Joint& joint : posed.skeleton.joints) {
            joint.rest.rotation = rotationFromDegrees(joint.parent == noJoint ? Vec3(0, 45, 0) : Vec3(9, -12, 7));
        }
        QCOMPARE(faultsOf(test::FittedPair(source, shared(posed)), *source, {"walk", "heavySweep"}), "");
    }

    void aClipOnItsOwnSkeletonIsLeftAsItIs() {
        const SharedModel source = load(builtIn);
        Model bare = *source;
        bare.clips.clear();
        const test::FittedPair pair(source, shared(bare));
        QVERIFY(!pair.isFitted());
        for (const Clip& clip : source->clips) {
            QVERIFY(pair.fitted(clip) == retargeted(clip, source->skeleton, bare.skeleton));
            QVERIFY(!retarget::measureFit(pair.rig(), clip.name));
        }

        const SharedModel other = shared(test::builtHumanoid({}));
        ModelSet models = io::emptyModelSet();
        models.set("own", source);
        models.set("other", other);
        const Rig rig({.source = "own", .clipSources = {"other"}}, models);
        QCOMPARE(rig.clip("slash"), source->findClip("slash"));
    }

    void theReportTellsOfASocketThatPointsAstray() {
        ModelSet models = io::emptyModelSet();
        models.set("own", shared(test::builtHumanoid({})));
        models.set(builtIn, load(builtIn));
        Character character = io::guessCharacter(*models.find("own"), "own");
        character.clipSources = {builtIn};
        const Quat guessed = rotationFromDegrees(character.sockets.right.rotation);
        for (const auto& [tilt, error] : {std::pair(0.0, 0.0), std::pair(30.0, 0.0), std::pair(90.0, 90.0)}) {
            character.sockets.right.rotation = degreesFromRotation(guessed * rotationFromDegrees({0, 0, tilt}));
            COMPARE_NEAR(retarget::measureFit(Rig(character, models), "slash").value().bladeError, error, 1);
        }
    }

    void aBladeGoesRoundAHeadThatIsWiderThanTheShoulders() {
        SKIP_WITHOUT_REAL_ASSETS();
        const SharedModel source = load(builtIn);
        QCOMPARE(faultsOf(test::FittedPair(source, load(kayKit)), *source, {"overhead", "heavyChop"}), "");
    }

    void fitsEveryPairOfRealRigs_data() {
        QTest::addColumn<QString>("typicalClip");
        QTest::newRow(builtIn) << "heavySweep";
        QTest::newRow(kayKit) << "Running_A";
        QTest::newRow(kayKitMelee) << "Melee_2H_Attack_Chop";
        QTest::newRow("kaykit/animations/Med_General.glb") << "Hit_A";
        QTest::newRow("kaykit/animations/Med_MovementAdvanced.glb") << "Walking_Backwards";
        QTest::newRow(human) << "Walk";
        QTest::newRow(knight) << "Walking";
        QTest::newRow(library) << "Walk_Loop";
        QTest::newRow("rigs/cmu/02_09.bvh") << "";
    }

    /// A typical clip meets every limit. Of all clips, the blade, the off hand and the fingers do, and the rest nearly.
    void fitsEveryPairOfRealRigs() {
        SKIP_WITHOUT_REAL_ASSETS();
        QFETCH(QString, typicalClip);
        const SharedModel source = load(QTest::currentDataTag());
        QStringList faults;
        QStringList misses;
        int fits = 0;
        int planted = 0;
        for (const char* target :
             {"rigs/mesh2motion/human-zombie.glb", builtIn, kayKit, human, knight, library,
              "rigs/mesh2motion/human-male.glb", "rigs/rocketbox/Male_Adult_01.fbx", "rigs/vrm/Crimsom.vrm"}) {
            const test::FittedPair pair(source, load(target));
            const QString from = QTest::currentDataTag();
            QCOMPARE(!pair.isFitted(), from == target || (from.startsWith("kaykit") && QString(target) == kayKit));
            for (const Clip& clip : source->clips) {
                const bool isTypical = typicalClip.isEmpty() || clip.name == typicalClip.toStdString();
                // The long capture is measured on one rig, unless all are asked for.
                if (!pair.isFitted() || (!isFull() && (!isTypical || (typicalClip.isEmpty() && fits > 0)))) {
                    continue;
                }
                const test::FitMeasures fit = pair.measure(clip);
                const QStringList missed = missesOf(fit);
                if (isTypical
                        ? !missed.empty()
                        : missed.contains("blade") || missed.contains("offHand") || missed.contains("openFingers") ||
                              missed.contains("travel") || !(fit.footGap < 0.04 && fit.boneStretch < 0.02)) {
                    faults << QString("%1 on %2: %3").arg(clip.name.c_str(), target, missed.join(' '));
                }
                misses += missed;
                planted += fit.plantedFrames;
                ++fits;
            }
        }
        QVERIFY(planted > 0);
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
        // These are not met in every clip. The shares keep them from getting worse.
        for (const auto& [name, share] :
             {std::pair("footGap", 0.04), std::pair("bladeInBody", source == load(builtIn) ? 0 : 0.1),
              std::pair("footSlide", 0.16)}) {
            if (isFull()) {
                qInfo("%s is over its limit in %d of %d fits", name, static_cast<int>(misses.count(name)), fits);
            }
            QVERIFY2(static_cast<double>(misses.count(name)) <= share * fits, name);
        }
    }
};

TILTYARD_TEST(FittingTest)
#include "FittingTest.moc"
