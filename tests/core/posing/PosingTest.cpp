#include "core/animation/RootMotionTrack.h"
#include "core/animation/TwoBoneIk.h"
#include "core/posing/Controls.h"
#include "core/posing/KeyEdits.h"
#include "core/posing/KeyPoses.h"
#include "core/posing/MannequinSkeleton.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace tiltyard;

class PosingTest : public QObject {
    Q_OBJECT

    using Control = posing::Control;

    static Transform jointIn(const posing::ControlPose& controls, posing::Limb limb, posing::Side side) {
        return posing::mannequinJoint(posing::solvePose(controls), posing::jointOf(limb, side));
    }

    static std::vector<double> timesOf(const KeyedClip& clip) {
        std::vector<double> times;
        std::ranges::transform(clip.keys, std::back_inserter(times), &KeyPose::at);
        return times;
    }

private slots:
    void twoBonesMakeTheTriangleOfTheirLengths() {
        // A 3-4-5 triangle, whose height over the long side is 2.4.
        const TwoBoneSolution bent = solveTwoBoneIk({3, 4}, {5, 0, 0}, worldUp);
        COMPARE_NEAR(bent.upper, Vec3(1.8, 2.4, 0), 1e-12);
        COMPARE_NEAR(bent.lower, Vec3(3.2, -2.4, 0), 1e-12);
        COMPARE_NEAR(bent.shortfall, 0.0, 1e-12);
        COMPARE_NEAR(solveTwoBoneIk({3, 4}, {10, 0, 0}, worldUp).shortfall, 3.0, 1e-12);
        for (const Vec3& target : {Vec3(0), Vec3(0, 5, 0)}) {
            const TwoBoneSolution degenerate = solveTwoBoneIk({3, 4}, target, worldUp);
            COMPARE_NEAR(glm::length(degenerate.upper), 3.0, 1e-9);
            COMPARE_NEAR(glm::length(degenerate.lower), 4.0, 1e-9);
        }
    }

    void eachEasingHasItsCurve() {
        // The share of the way that is covered in a quarter of the time.
        for (const auto& [easing, share] :
             {std::pair(Easing::Linear, 0.25), std::pair(Easing::EaseIn, 0.0625), std::pair(Easing::EaseOut, 0.4375),
              std::pair(Easing::EaseInOut, 0.15625)}) {
            const KeyedClip clip{
                .keys = {{.easing = easing, .spin = 0}, {.at = 2, .spin = 100}, {.at = 3, .spin = 150}}};
            COMPARE_NEAR(posing::keyframesOf(clip).curves()(0.5).spin, 100 * share, 1e-9);
        }
        // Auto goes through a key on a straight run at full speed, and stops at the ends.
        const auto curves = posing::keyframesOf({.keys = {{}, {.at = 1, .spin = 50}, {.at = 2, .spin = 100}}}).curves();
        COMPARE_NEAR((curves(1.001).spin - curves(0.999).spin) / 0.002, 50.0, 0.1);
        COMPARE_NEAR(curves(0.001).spin / 0.001, 0.0, 0.2);
        QCOMPARE(curves(9).spin, 100.0);
    }

    void keysOfAnyOrderAndNumberAreBaked() {
        QCOMPARE(posing::bakeClip(KeyedClip{}).duration, 0.0);
        QCOMPARE(posing::bakeClip({.keys = {{.at = 0.5}}}).duration, 0.5);
        const KeyedClip jumbled{.keys = {{.at = 1, .spin = 90}, {.at = 0}, {.at = 1, .spin = 10}}};
        QVERIFY(posing::bakeClip(jumbled) == posing::bakeClip({.keys = {{.at = 0}, {.at = 1, .spin = 90}}}));
    }

    void travelIsRootMotion() {
        const Clip clip = posing::bakeClip({.keys = {{}, {.at = 1, .travel = {0, 0, 2}}}});
        COMPARE_NEAR(RootMotionTrack(posing::mannequinSkeleton(), clip).at(1), Vec3(0, 0, 2), 1e-9);
    }

    void aMovedHandOrFootArrivesWhateverTheBodyDoes() {
        std::mt19937 random(7);
        const auto within = [&](double most) { return most * (static_cast<double>(random() % 2001) / 1000 - 1); };
        for (int round = 0; round < 50; ++round) {
            KeyPose key{.hips = {0, -0.25, 0}, .rightHand = {-0.25, 1.2, 0.3}, .rightFoot = {-0.15, 0.2, 0}};
            key.spin = within(400);
            key.tumble = within(200);
            const Vec3 offset(within(0.05), within(0.05), within(0.05));
            for (const auto& [control, limb] : {std::pair(Control::RightHand, posing::Limb::Socket),
                                                std::pair(Control::RightFoot, posing::Limb::Foot)}) {
                posing::ControlPose controls = posing::controlsOf(key);
                const Vec3 before = jointIn(controls, limb, posing::Right).position;
                posing::moveControl(controls, control, offset);
                KeyPose stored = key;
                posing::storeControls(stored, controls);
                COMPARE_NEAR(jointIn(posing::controlsOf(stored), limb, posing::Right).position, before + offset, 0.002);
            }
            posing::ControlPose controls = posing::controlsOf(key);
            const Vec3 before = posing::mannequinJoint(posing::solvePose(controls), posing::Hips).position;
            posing::moveControl(controls, Control::Hips, offset);
            COMPARE_NEAR(posing::mannequinJoint(posing::solvePose(controls), posing::Hips).position, before + offset,
                         1e-9);
        }
    }

    void aTurnedControlTurnsItsJointByAsMuch() {
        const Quat turn = glm::angleAxis(0.5, glm::normalize(Vec3(1, 2, -1)));
        for (const auto& [control, joint] :
             {std::pair<Control, int>(Control::Hips, posing::Pelvis),
              std::pair<Control, int>(Control::Chest, posing::Chest),
              std::pair<Control, int>(Control::Head, posing::Head),
              std::pair(Control::LeftHand, posing::jointOf(posing::Limb::Socket, posing::Left))}) {
            posing::ControlPose controls = posing::controlsOf({.spin = 70, .tumble = 20});
            const Quat before = posing::mannequinJoint(posing::solvePose(controls), joint).rotation;
            posing::turnControl(controls, control, turn);
            const Quat after = posing::mannequinJoint(posing::solvePose(controls), joint).rotation;
            COMPARE_NEAR(std::abs(glm::dot(after, turn * before)), 1.0, 1e-9);
        }
    }

    void aHandOutOfReachStopsShortAndSaysHowFar() {
        const posing::ControlPose controls = posing::controlsOf({.rightHand = {-0.2, 1.4, 3}});
        const Vec3 shoulder = jointIn(controls, posing::Limb::UpperArm, posing::Right).position;
        const double span = glm::distance(shoulder, jointIn(controls, posing::Limb::Hand, posing::Right).position);
        QVERIFY(span > 0.53 && span <= 0.29 + 0.26);
        COMPARE_NEAR(posing::shortfallOf(controls, Control::RightHand), 2.3, 0.15);
    }

    void aMirroredKeyIsTheMirrorImage() {
        const KeyPose key{
            .hips = {0.1, -0.1, 0}, .chest = {10, 30, 5}, .rightHand = {-0.3, 1.6, 0.2}, .rightHeel = 20, .spin = 40};
        KeyPose mirrored = key;
        posing::mirrorKey(mirrored);
        for (const posing::Limb limb :
             {posing::Limb::Forearm, posing::Limb::Socket, posing::Limb::Shin, posing::Limb::Foot}) {
            COMPARE_NEAR(jointIn(posing::controlsOf(mirrored), limb, posing::Left).position,
                         jointIn(posing::controlsOf(key), limb, posing::Right).position * Vec3(-1, 1, 1), 1e-6);
        }
        posing::mirrorKey(mirrored);
        QVERIFY(mirrored == key);

        KeyPose twoHanded{.rightHand = {-0.2, 1.3, 0.3}, .bothHands = 1};
        posing::mirrorKey(twoHanded);
        QVERIFY(twoHanded.rightHand == Vec3(0.2, 1.3, 0.3));
    }

    void aNewKeyHasThePoseThatWasThere() {
        KeyedClip clip{.keys = {{.easing = Easing::Linear}, {.at = 1, .chest = {26, -8, 0}}}};
        QCOMPARE(posing::ensureKey(clip, 0.25), 1U);
        QVERIFY(clip.keys[1] == (KeyPose{.at = 0.25, .chest = {11, -8, 0}}));
        QCOMPARE(posing::ensureKey(clip, 0.2501), 1U);
        QCOMPARE(clip.keys.size(), 3U);
    }

    void retimingKeepsTheKeysInOrderAndApart() {
        KeyedClip clip{.keys = {{.at = 0}, {.at = 0.2, .spin = 5}, {.at = 0.5}, {.at = 1}}};
        QVERIFY(!posing::retimeKey(clip, 1, 0.5));
        QCOMPARE(posing::retimeKey(clip, 1, 0.7), std::optional<std::size_t>(2));
        QCOMPARE(clip.keys[2].spin, 5.0);
        posing::retimeKeysFrom(clip, 2, 0.9);
        QCOMPARE(timesOf(clip), (std::vector{0.0, 0.5, 0.9, 1.2}));
        posing::retimeKeysFrom(clip, 2, 0);
        QCOMPARE(timesOf(clip), (std::vector{0.0, 0.5, 0.5333, 0.8333}));
    }

    void aPastedPoseDoesNotUnwindASpin() {
        KeyedClip clip{.keys = {{}, {.at = 1, .easing = Easing::EaseIn, .chest = {40, 0, 0}, .spin = 350}}};
        posing::pastePose(clip, 1, {});
        QVERIFY(clip.keys[1] == (KeyPose{.at = 1, .easing = Easing::EaseIn, .spin = 360}));
    }

    void theEdgeLeadsADownwardCut() {
        const Vec3 flat(1, 0, 0);
        KeyedClip clip{.keys = {{},
                                {.at = 0.4, .rightBlade = {0, 1, 0}, .rightEdge = flat},
                                {.at = 0.6, .rightBlade = {0, 0, 1}, .rightEdge = flat},
                                {.at = 1}}};
        posing::alignEdges(clip, 0.5);
        COMPARE_NEAR(clip.keys[1].rightEdge, Vec3(0, 0, 1), 1e-3);
        COMPARE_NEAR(clip.keys[2].rightEdge, Vec3(0, -1, 0), 0.6);
        COMPARE_NEAR(clip.keys[2].rightBlade, Vec3(0, 0, 1), 1e-3);
        QVERIFY(clip.keys[0] == KeyPose{});
    }
};

TILTYARD_TEST(PosingTest)
#include "PosingTest.moc"
