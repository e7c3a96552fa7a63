#include "core/animation/Mirror.h"

#include "core/animation/Pose.h"
#include "core/animation/Skin.h"
#include "core/io/ModelLibrary.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;

class MirrorTest : public QObject {
    Q_OBJECT

    static Vec3 flipped(const Vec3& point) { return {-point.x, point.y, point.z}; }

private slots:
    void findsMirrorJointsUnderEveryUsualSpelling() {
        Skeleton skeleton{{{"root"}}};
        for (const char* name : {"hand.l", "hand.r", "mixamorig:LeftArm", "mixamorig:RightArm", "Bip01 R Foot",
                                 "Bip01 L Foot", "L_Toe2", "R_Toe2", "collar", "Ring_L"}) {
            skeleton.joints.push_back({name, 0});
        }
        QCOMPARE(mirrorJointsOf(skeleton), (std::vector<int>{0, 2, 1, 4, 3, 6, 5, 8, 7, 9, 10}));
    }

    void theOtherArmDoesTheSameWhateverItsAxes() {
        // The left arm runs along its own X, and the right along its own Y.
        const Model model{{{{"root"},
                            {"arm.l", 0, {{1, 0, 0}}},
                            {"hand.l", 1, {{1, 0, 0}}},
                            {"arm.r", 0, {{-1, 0, 0}, rotationFromDegrees({0, 0, 90})}},
                            {"hand.r", 3, {{0, 1, 0}}}}}};
        Clip clip{"reach", 1, std::vector<Track>(5)};
        clip.tracks[0].position = {Interpolation::Linear, {0}, {{0.5, 0, 0}}};
        clip.tracks[1].rotation = {Interpolation::Linear, {0}, {yawRotation(-90)}};
        const std::vector<Mat4> joints =
            modelMatrices(model.skeleton, poseOf(model.skeleton, mirrored(model, clip), 0));
        COMPARE_NEAR(Vec3(joints[4][3]), {-1.5, 0, 1}, 1e-12);
        COMPARE_NEAR(Vec3(joints[2][3]), {1.5, 0, 0}, 1e-12);
    }

    void aFileSavedInMidClipMirrorsTheSame() {
        const Model upright = **io::loadModel("builtin:mannequin");
        Clip clip = *upright.findClip("cleave");
        Model askew = upright;
        const Pose saved = poseOf(upright.skeleton, clip, 0.4);
        for (std::size_t joint = 0; joint < saved.size(); ++joint) {
            Track& track = clip.tracks[joint];
            track.rotation = {Interpolation::Linear,
                              {0},
                              {sampleJoint(upright.skeleton, clip, static_cast<int>(joint), 0.6).rotation}};
            askew.skeleton.joints[joint].rest.rotation =
                joint == static_cast<std::size_t>(upright.skeleton.find("root")) ? rotationFromDegrees({10, 25, 5})
                                                                                 : saved[joint].rotation;
        }
        const auto tipIn = [&](const Model& model) {
            const Clip image = mirrored(model, clip);
            return withoutScale(
                       modelMatrix(model.skeleton, std::array{Layer{&image, 0.6}}, model.skeleton.find("socket.l"))) *
                   worldUp;
        };
        COMPARE_NEAR(tipIn(askew), tipIn(upright), 1e-5);
    }

    void theSkinOfARigIsItsMirrorImage_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("hand");
        QTest::newRow("mannequin") << "builtin:mannequin"
                                   << "socket.r";
        QTest::newRow("kaykit") << "kaykit/characters/Knight.glb"
                                << "handslot.r";
        QTest::newRow("quaternius") << "quaternius/knight/KnightCharacter.fbx"
                                    << "Palm.R";
        QTest::newRow("ual") << "quaternius/ual/AnimationLibrary_Godot_Standard.gltf"
                             << "DEF-hand.R";
    }

    /// Points fixed to a hand in the bind pose, and their images fixed to the other hand, must stay images of each
    /// other.
    void theSkinOfARigIsItsMirrorImage() {
        QFETCH(QString, source);
        QFETCH(QString, hand);
        if (!io::isBuiltIn(source.toStdString())) {
            SKIP_WITHOUT_REAL_ASSETS();
            source = test::realAsset(source);
        }
        const SharedModel model = *io::loadModel(source.toStdString());
        const Skeleton& skeleton = model->skeleton;
        const int right = skeleton.find(hand.toStdString());
        const int left = skeleton.find((hand.chopped(1) + (hand.back().isUpper() ? 'L' : 'l')).toStdString());
        const std::vector<Mat4> bind = bindMatrices(*model);
        const auto carried = [&](const Clip& clip, double time, int joint, const Vec3& offset) {
            const Layer layers[] = {{&clip, time}};
            const Mat4& bound = bind[static_cast<std::size_t>(joint)];
            return Vec3(modelMatrix(skeleton, layers, joint) * glm::inverse(bound) *
                        (bound[3] + glm::dvec4(offset, 0)));
        };
        constexpr double tolerance = 0.001;
        for (const Clip& clip : model->clips) {
            const Clip image = mirrored(*model, clip);
            for (const double fraction : {0.0, 0.37, 0.61}) {
                for (const Vec3& offset : {Vec3(0), Vec3(1, 0, 0), Vec3(0, 0, 1)}) {

                    const double time = fraction * clip.duration;
                    COMPARE_NEAR(carried(image, time, left, flipped(offset)),
                                 flipped(carried(clip, time, right, offset)), tolerance);
                }
            }
        }
    }
};

TILTYARD_TEST(MirrorTest)
#include "MirrorTest.moc"
