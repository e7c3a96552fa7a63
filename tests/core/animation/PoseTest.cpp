#include "core/animation/Pose.h"

#include "core/animation/RootMotionTrack.h"
#include "core/animation/Skin.h"
#include "core/geometry/Random.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class PoseTest : public QObject {
    Q_OBJECT

    enum ArmJoint : std::uint8_t { Base, Shoulder, Elbow, Tip };

    /// An arm along +X from (0, 1, 0), of two bones 1 m long.
    const Skeleton arm_{{{"base"},
                         {"shoulder", Base, {{0, 1, 0}}, true},
                         {"elbow", Shoulder, {{1, 0, 0}}, true},
                         {"tip", Elbow, {{1, 0, 0}}, true}}};

    static Quat aboutZ(double degrees) { return rotationFromDegrees({0, 0, degrees}); }

    static Clip raising(ArmJoint joint, Interpolation how = Interpolation::Linear) {
        Clip clip{"raise", 1.5, std::vector<Track>(4)};
        clip.tracks[joint].rotation = {how, {0.5, 1.5}, {noRotation, aboutZ(90)}};
        return clip;
    }

    Vec3 tipUnder(const std::vector<Layer>& layers) const { return modelMatrix(arm_, layers, Tip)[3]; }

private slots:
    void turnsAtAnEvenRateAndHoldsOutsideItsKeys() {
        const Clip clip = raising(Shoulder);
        COMPARE_NEAR(tipUnder({{&clip, 0.1}}), {2, 1, 0}, 1e-12);
        COMPARE_NEAR(tipUnder({{&clip, 0.5 + 1.0 / 3}}), {std::sqrt(3.0), 2, 0}, 1e-12);
        COMPARE_NEAR(tipUnder({{&clip, 9}}), {0, 3, 0}, 1e-12);
    }

    void turnsTheShortWayWhateverTheSignOfAKey() {
        Clip clip = raising(Shoulder);
        clip.tracks[Shoulder].rotation.values[1] = -aboutZ(90);
        COMPARE_NEAR(tipUnder({{&clip, 1}}), {std::sqrt(2.0), 1 + std::sqrt(2.0), 0}, 1e-12);
    }

    void aStepKeyHoldsUntilTheNext() {
        const Clip clip = raising(Shoulder, Interpolation::Step);
        COMPARE_NEAR(tipUnder({{&clip, 1.499}}), {2, 1, 0}, 1e-12);
        COMPARE_NEAR(tipUnder({{&clip, 1.5}}), {0, 3, 0}, 1e-12);
    }

    void cubicKeysFollowTheirSlopes() {
        // x = t^3 from 0 to 2 has the slopes 0 and 12.
        Clip clip{"cube", 2, std::vector<Track>(4)};
        clip.tracks[Base].position = {
            Interpolation::Cubic, {0, 2}, {Vec3(7), Vec3(0), Vec3(0), {12, 0, 0}, {8, 0, 0}, Vec3(7)}};
        COMPARE_NEAR(sampleJoint(arm_, clip, Base, 0.5).position, {0.125, 0, 0}, 1e-12);
        COMPARE_NEAR(sampleJoint(arm_, clip, Base, 1.5).position, {3.375, 0, 0}, 1e-12);
    }

    void aLayerBlendsOverThoseBelowAndOnlyFromItsJoint() {
        const Clip shoulder = raising(Shoulder);
        const Clip elbow = raising(Elbow);
        COMPARE_NEAR(tipUnder({{&shoulder, 2}, {&elbow, 2}}), {1, 2, 0}, 1e-12);
        COMPARE_NEAR(tipUnder({{&shoulder, 2}, {&elbow, 2, 1, Elbow}}), {-1, 2, 0}, 1e-12);
        COMPARE_NEAR(tipUnder({{&shoulder, 2}, {&elbow, 2, 0.5}}), {std::sqrt(0.5), 2 + std::sqrt(0.5), 0}, 1e-12);
    }

    void oneChainAgreesWithTheWholePose() {
        const Clip shoulder = raising(Shoulder);
        const Clip elbow = raising(Elbow);
        const std::vector<Layer> layers{{&shoulder, 0.8}, {&elbow, 1.2, 0.3}};
        QVERIFY(modelMatrices(arm_, poseOf(arm_, layers))[Tip] == modelMatrix(arm_, layers, Tip));
    }

    void aJointsTransformAgreesWithItsMatrixUnderAnyScales() {
        Random random(4);
        const auto anyVector = [&](double low, double high) {
            return Vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
        };
        for (int round = 0; round < 300; ++round) {
            Skeleton scaled = arm_;
            for (Joint& joint : scaled.joints) {
                const double kind = random.between(0, 1);
                const Vec3 scale =
                    kind < 0.2 ? anyVector(0.5, 2) : Vec3(random.between(0.5, 2) * (kind < 0.3 ? -1 : 1));
                joint.rest = {anyVector(-1, 1), rotationFromDegrees(anyVector(-180, 180)), scale};
            }
            const Vec3 point = anyVector(-1, 1);
            COMPARE_NEAR(modelTransform(scaled, {}, Tip) * point, withoutScale(modelMatrix(scaled, {}, Tip)) * point,
                         1e-11);
        }
    }

    void findsTheKeyHoweverTheKeysAreSpaced() {
        const Channel<Vec3> uneven{.times = {1, 1.1, 1.1, 1.2, 5}};
        const std::pair<double, std::size_t> cases[] = {{0, 0}, {1, 0},   {1.1, 2}, {1.15, 2},
                                                        {3, 3}, {4.5, 3}, {5, 4},   {9, 4}};
        for (const auto& [time, key] : cases) {
            QCOMPARE(uneven.keyAt(time), key);
        }
        QCOMPARE((Channel<Vec3>{.times = {0, 1, 2, 3}}.keyAt(2)), 2U);
        QCOMPARE((Channel<Vec3>{.times = {2}}.keyAt(2)), 0U);
    }

    void aScaleCarriesChildrenButLeavesTheJointsFrame() {
        Skeleton scaled = arm_;
        scaled.joints[Shoulder].rest = {{0, 1, 0}, aboutZ(90), Vec3(100)};
        const Transform tip = withoutScale(modelMatrix(scaled, {}, Tip));
        COMPARE_NEAR(tip * Vec3(1, 0, 0), {0, 202, 0}, 1e-9);
    }

    void aVertexFollowsItsJointsByWeight() {
        Model model{arm_};
        const Mat4 toElbow = Transform{{-1, -1, 0}}.matrix();
        const Mat4 toShoulder = Transform{{0, -1, 0}}.matrix();
        model.meshes.push_back({"sleeve",
                                Base,
                                0,
                                true,
                                {{{2, 1, 0}, {}, {}, {0.25, 0.75, 0, 0}, {0, 1}}},
                                {},
                                {{Shoulder, toShoulder}, {Elbow, toElbow}}});
        const Skin skin = skinOf(model, modelMatrices(arm_, poseOf(arm_, raising(Elbow), 2)));
        COMPARE_NEAR(skin.points[0], {1.25, 1.75, 0}, 1e-7);
    }

    void rootMotionIsTheLevelTravelInModelSpace() {
        Skeleton turned = arm_;
        turned.joints[Base].rest = {Vec3(0), yawRotation(90), Vec3(0.5)};
        Clip clip{"leap", 1, std::vector<Track>(4)};
        clip.tracks[Shoulder].position = {Interpolation::Linear, {0, 1}, {{0, 1, 1}, {0, 3, 5}}};
        COMPARE_NEAR(RootMotionTrack(turned, clip).at(0.5), {1, 0, 0}, 1e-12);
        COMPARE_NEAR(sampleJoint(turned, withoutRootMotion(turned, clip), Shoulder, 1).position, {0, 3, 1}, 1e-12);
    }

    void aHandThatSlidesIsNoRootMotion() {
        Clip clip{"reach", 1, std::vector<Track>(4)};
        clip.tracks[Tip].position = {Interpolation::Linear, {0, 1}, {{1, 0, 0}, {2, 0, 0}}};
        COMPARE_NEAR(RootMotionTrack(arm_, clip).at(1), Vec3(0), 0);
    }

    void aClipOfAnotherFileKeepsItsMotionAcrossUnitsAxesAndPrefixes() {
        // The same arm in centimetres with Z up, its joints prefixed, after a node that the first file lacks.
        const Quat zUp = rotationFromDegrees({-90, 0, 0});
        const Skeleton other{{{"scene", noJoint, {Vec3(0), zUp, Vec3(0.01)}},
                              {"camera", 0},
                              {"rig:shoulder", 0, {{0, 0, 100}, glm::conjugate(zUp)}, true},
                              {"rig:elbow", 2, {{100, 0, 0}}, true}}};
        Clip clip{"raise", 1, std::vector<Track>(4)};
        clip.tracks[2].position = {Interpolation::Linear, {1}, {{0, 0, 150}}};
        clip.tracks[2].rotation = {Interpolation::Linear, {1}, {glm::conjugate(zUp) * aboutZ(90)}};
        clip.tracks[3].position = {Interpolation::Linear, {1}, {{100, 0, 0}}};
        const Clip ours = retargeted(clip, other, arm_);
        COMPARE_NEAR(tipUnder({{&ours, 1}}), {0, 3.5, 0}, 1e-12);
    }
};

TILTYARD_TEST(PoseTest)
#include "PoseTest.moc"
