#include "core/animation/Skin.h"
#include "core/exchange/models/TrackBaker.h"
#include "core/geometry/Slerp.h"
#include "core/model/Rig.h"
#include "tests/core/exchange/Consumers.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/core/exchange/SimulatedMoves.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QtEndian>

#include <memory>

using namespace tiltyard;
using namespace tiltyard::test;

class CharacterModelsTest : public QObject {
    Q_OBJECT

    /// An export with the simulation's samples of each of its characters.
    struct Subject {
        Project project;
        std::unique_ptr<TempExport> exported;
        std::map<std::string, std::vector<SocketSample>> samples;
    };

    static Project withKeyedMove(Project project) {
        const KeyPose raised{.at = 0.3, .rightHand = {-0.2, 1.7, 0.2}, .rightBlade = {0, 1, 0}, .rightEdge = {0, 0, 1}};
        project.keyedClips.add({.name = "keyed", .keys = {KeyPose{}, raised, KeyPose{.at = 0.6}}});
        project.attacks.add({.name = "keyed", .clip = "keyed", .aim = {-15, 10}});
        return project;
    }

    /// With the real models, also a GLB with rigid parts, an FBX in centimetres with joints at scale 100, and a rig
    /// whose swing turns by 88 degrees in a frame. Each has one clip of its own, and a built-in and a keyed one that
    /// are fitted to it.
    static Subject makeSubject() {
        Subject subject{withKeyedMove(movesProject())};
        Project& project = subject.project;
        subject.samples["hero"] = simulatedSamples(project, "hero");
        if (hasRealAssets()) {
            const auto add = [&](const char* name, const char* file, double scale, const char* hand, const char* clip) {
                project.characters.add({.name = name,
                                        .source = realAsset(file).toStdString(),
                                        .scale = scale,
                                        .sockets = {{hand, {0, 0.05, 0.02}}},
                                        .clips = {{"own", clip}},
                                        .clipSources = {"builtin:mannequin"}});
            };
            add("kaykit", "kaykit/characters/Knight.glb", 0.75, "handslot.r", "1H_Melee_Attack_Chop");
            add("fbx", "quaternius/knight/KnightCharacter.fbx", 0.32, "Palm.R", "Run_swordAttack");
            add("fast", "quaternius/ual/AnimationLibrary_Godot_Standard.gltf", 1, "DEF-hand.R", "Sword_Attack");
            project.characters.edit(1).hiddenMeshes = {"1H_Sword", "2H_Sword"};
            Project few = project;
            few.attacks = {project.attacks[0], *project.attacks.find("keyed"),
                           project.attacks.add({.name = "own", .clip = "own"})};
            few.attacks.edit(0).links.clear();
            few.guards = {};
            for (const char* name : {"kaykit", "fbx", "fast"}) {
                subject.samples[name] = simulatedSamples(few, name);
            }
        }
        subject.exported = std::make_unique<TempExport>(ExportFormat::Gltf, project);
        return subject;
    }

    void compareWith(const QString& program, const QStringList& arguments, const char* node) const {
        QJsonObject questions;
        for (const auto& [name, samples] : subject_.samples) {
            questions[name.c_str()] = questionsAbout(samples, node);
        }
        const QString folder = subject_.exported->folder.path();
        writeFileBytes(folder + "/questions.json", QJsonDocument(questions).toJson());
        const QJsonObject answer =
            answerOf(runProgram(program, arguments, folder, {"NODE_PATH=" + nodeModules(), "HOME=" + folder}));
        QVERIFY2(!answer.contains("failure"), qPrintable(answer["failure"].toString()));
        for (const auto& [name, samples] : subject_.samples) {
            const QString mismatch = socketMismatch(samples, answer[name.c_str()]);
            QVERIFY2(mismatch.isEmpty(), qPrintable(name.c_str() + (": " + mismatch)));
        }
    }

    using Records = std::map<QByteArray, QByteArrayList>;

    static Records chunksOf(const QByteArray& bytes) {
        Records chunks;
        for (qsizetype at = 0; at < bytes.size();) {
            QByteArrayList& records = chunks[bytes.constData() + at];
            const qint32 size = qFromLittleEndian<qint32>(bytes.constData() + at + 24);
            const qint32 count = qFromLittleEndian<qint32>(bytes.constData() + at + 28);
            for (at += 32; records.size() < count; at += size) {
                records += bytes.mid(at, size);
            }
        }
        return chunks;
    }

    template <class Number>
    static Number numberAt(const QByteArray& record, int offset) {
        return qFromLittleEndian<Number>(record.constData() + offset);
    }

    static Vec3 pointAt(const QByteArray& record, int offset) {
        return {numberAt<float>(record, offset), numberAt<float>(record, offset + 4),
                numberAt<float>(record, offset + 8)};
    }

    /// A bone of a PSA in the file's space, between two of its frames.
    static Transform psaBone(const Records& psa, const QByteArray& info, int bone, double time) {
        const int frames = numberAt<qint32>(info, 164);
        const double frame = std::min(time * numberAt<float>(info, 152), frames - 1.0);
        const auto key = [&](int index) {
            const int first = (numberAt<qint32>(info, 160) + std::min(index, frames - 1)) * numberAt<qint32>(info, 128);
            const QByteArray& record = psa.at("ANIMKEYS").at(first + bone);
            return Transform{pointAt(record, 0),
                             Quat(numberAt<float>(record, 24), pointAt(record, 12) * (bone == 0 ? 1.0 : -1.0))};
        };
        const Transform before = key(static_cast<int>(frame));
        const Transform after = key(static_cast<int>(frame) + 1);
        const double share = frame - std::floor(frame);
        const Transform local{glm::mix(before.position, after.position, share),
                              slerp(before.rotation, after.rotation, share)};
        return bone == 0 ? local : psaBone(psa, info, numberAt<qint32>(psa.at("BONENAMES").at(bone), 72), time) * local;
    }

    Subject subject_;

private slots:
    void initTestCase() { subject_ = makeSubject(); }

    void theKhronosValidatorFindsNoError() {
        SKIP_WITHOUT_NODE_PACKAGE("gltf-validator");
        QCOMPARE(validatorErrors(subject_.exported->folder.path()), "");
    }

    void threeJsHasTheSocketAndTheWeaponWhereTheSimulationDoes() {
        SKIP_WITHOUT_NODE_PACKAGE("three");
        compareWith("node", {consumerScript("pose-three.mjs")}, nullptr);
        compareWith("node", {consumerScript("pose-three.mjs")}, "weapon_main");
    }

    void soHasBlender() {
        SKIP_WITHOUT_PROGRAM("blender");
        compareWith("blender", {"--background", "--factory-startup", "--python", consumerScript("pose-blender.py")},
                    nullptr);
    }

    void theSkinMovesAsTheSourcesDoes() {
        const ModelSet models = io::loadModels(subject_.project);
        for (const Character& character : subject_.project.characters) {
            const Rig rig(character, models);
            std::vector<Mat4> joints =
                modelMatrices(rig.skeleton(), poseOf(rig.skeleton(), *rig.clip("overhead"), 0.5));
            for (Mat4& joint : joints) {
                joint = rig.modelToActor() * joint;
            }
            const Skin expected = skinOf(rig.model(), joints, {.hidden = character.hiddenMeshes});
            const SharedModel model =
                *io::loadModel(subject_.exported->path("characters/").toStdString() + character.name + ".glb");
            const Skin skin = skinOf(
                *model, modelMatrices(model->skeleton, poseOf(model->skeleton, *model->findClip("reversed"), 0.3)));
            QCOMPARE(skin.triangles.size(), expected.triangles.size());
            for (std::size_t i = 0; i < skin.triangles.size(); i += 7) {
                COMPARE_NEAR(skin.points[skin.triangles[i][1]], expected.points[expected.triangles[i][1]], 0.002);
            }
            QVERIFY(model->findClip("idle") != nullptr);
        }
    }

    /// The file has our (x, y, z) as (x, -z, y), at 50 units to a metre.
    void aPsaHasTheSocketWhereTheSimulationDoes() {
        const TempExport exported(ExportFormat::Psk, withKeyedMove(movesProject()));
        const Records psk = chunksOf(exported.bytes("characters/hero.psk"));
        const Records psa = chunksOf(exported.bytes("characters/hero.psa"));
        QCOMPARE(psa.at("BONENAMES"), psk.at("REFSKELT"));
        const auto indexOf = [&](const char* chunk, const QByteArray& name) {
            const QByteArrayList& records = psa.at(chunk);
            return static_cast<int>(
                std::ranges::find(records, name, [](const QByteArray& it) { return QByteArray(it.constData()); }) -
                records.begin());
        };
        for (const SocketSample& sample : subject_.samples.at("hero")) {
            const int sequence = indexOf("ANIMINFO", QByteArray::fromStdString(sample.animation).replace(' ', '_'));
            const Transform socket =
                psaBone(psa, psa.at("ANIMINFO").at(sequence),
                        indexOf("BONENAMES", sample.mirrored ? "socket_left" : "socket_right"), sample.time);
            COMPARE_NEAR(socket.position / 50.0, {sample.base.x, -sample.base.z, sample.base.y}, 0.005);
            COMPARE_NEAR(socket * Vec3(0, 50, 0) / 50.0, {sample.tip.x, -sample.tip.z, sample.tip.y}, 0.02);
        }
        std::vector<double> sums(static_cast<std::size_t>(psk.at("PNTS0000").size()));
        for (const QByteArray& weight : psk.at("RAWWEIGHTS")) {
            sums.at(numberAt<quint32>(weight, 4)) += numberAt<float>(weight, 0);
        }
        double top = 0;
        for (std::size_t point = 0; point < sums.size(); ++point) {
            COMPARE_NEAR(sums[point], 1, 1e-5);
            top = std::max(top, pointAt(psk.at("PNTS0000").at(static_cast<qsizetype>(point)), 0).z);
        }
        COMPARE_NEAR(top, 1.8 * 1.2 * 50, 0.1);
    }

    void stepsAndCurvesBecomeLinearKeys() {
        const auto poseAt = [](double t) { return JointPose{{t * t, t < 0.5 ? 0 : 1, 0}, yawRotation(700 * t)}; };
        const Clip clip{.tracks = {exchange::bakeTrack(poseAt, 1, {0.5})}};
        QCOMPARE(clip.tracks[0].scale.times, std::vector({0.0, 1.0}));
        for (const double time : {0.013, 0.31, 0.4998, 0.5002, 0.77, 1.0}) {
            const JointPose pose = sampleJoint(Skeleton{{Joint()}}, clip, 0, time);
            COMPARE_NEAR(pose.position, poseAt(time).position, 2e-4);
            COMPARE_NEAR(pose.rotation * Vec3(1, 0, 0), poseAt(time).rotation * Vec3(1, 0, 0), 3e-4);
        }
    }
};

TILTYARD_TEST(CharacterModelsTest)
#include "CharacterModelsTest.moc"
