#include "core/animation/Skin.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QStringEncoder>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class ImportFormatsTest : public QObject {
    Q_OBJECT

    ImportFolder folder_;

private slots:
    void everyFormatUnitAxisAndFrameRateGivesOneModel_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        for (const int rate : {24, 30, 60}) {
            QTest::addRow("glTF %d", rate) << "a.gltf" << gltfText({.frameRate = rate});
            for (const int units : {1, 100}) {
                for (const bool zUp : {false, true}) {
                    const SampleOptions how{static_cast<double>(units), zUp, rate};
                    QTest::addRow("FBX %d %d %d", rate, units, zUp) << "a.FBX" << fbxText(how);
                    QTest::addRow("Collada %d %d %d", rate, units, zUp) << "a.dae" << colladaText(how);
                }
            }
        }
    }

    void everyFormatUnitAxisAndFrameRateGivesOneModel() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Model model = folder_.imported(name, bytes);
        const Skin skin = restSkin(model);
        QCOMPARE(skin.triangles.size(), 1U);
        COMPARE_NEAR(skin.low, {0, 0, 0}, 1e-6);
        COMPARE_NEAR(skin.high, {0.25, 1, 0}, 1e-6);
        QVERIFY(model.warnings.empty());
        QCOMPARE(model.clips.size(), 1U);
        QCOMPARE(model.clips[0].name, "swing");
        COMPARE_NEAR(model.clips[0].duration, 1, 1e-6);
        COMPARE_NEAR(jointPosition(model, "tip"), {0, 1, 0}, 1e-6);
        COMPARE_NEAR(jointPosition(model, "tip", 1.0 / 3), {-0.5, std::sqrt(0.75), 0}, 1e-5);
        COMPARE_NEAR(jointPosition(model, "tip", 1), {-1, 0, 0}, 1e-5);
    }

    void anFbxPreRotationActsOutsideTheKeys() {
        const Model model = folder_.imported("a.fbx", fbxText({.preRotation = 90}));
        QCOMPARE(model.skeleton.size(), 3);
        COMPARE_NEAR(jointPosition(model, "tip"), {0, 0, 1}, 1e-6);
        COMPARE_NEAR(jointPosition(model, "tip", 1.0 / 3), {-0.5, 0, std::sqrt(0.75)}, 1e-5);
    }

    void aFileOfClipsAloneHasNoMeshMadeUpForIt() {
        const Model model = folder_.imported("Great Slash.fbx", fbxText({.clipName = "mixamo.com", .withMesh = false}));
        QVERIFY(model.meshes.empty());
        QCOMPARE(model.clips.at(0).name, "Great Slash");
        COMPARE_NEAR(jointPosition(model, "tip", 1), {-1, 0, 0}, 1e-5);
    }

    void aTextureIsFoundByItsBareNameOrReportedMissing() {
        const QByteArray fbx = fbxText({.texture = R"(C:\Users\artist\Desktop\rust.png)"});
        const Model without = folder_.imported("a.fbx", fbx);
        QCOMPARE(without.warnings.size(), 1U);
        QVERIFY(toString(without.warnings[0]).find("\"rust.png\"") != std::string::npos);
        folder_.write("rust.png", "pixels");
        const Model with = folder_.imported("a.fbx", fbx);
        QVERIFY(with.warnings.empty());
        QCOMPARE(with.textures.at(0).bytes, "pixels");
    }

    void aBlackMaterialWhoseTextureIsMissingIsGrey() {
        folder_.write("coat.mtl", "newmtl coat\nKd 0 0 0\nmap_Kd gone.png\n");
        const Model model =
            folder_.imported("coat.obj", "mtllib coat.mtl\nusemtl coat\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        QCOMPARE(model.materials.at(static_cast<std::size_t>(model.meshes.at(0).material)).colour.r, 0.8F);
    }

    void textFormatsReadInAnyUnicodeEncoding() {
        const std::pair<QString, QByteArray> files[] = {
            {"Schwért 1.obj", objText()}, {"a.dae", colladaText({})}, {"a.gltf", gltfText({})}, {"a.fbx", fbxText({})}};
        for (const auto& [name, bytes] : files) {
            const Model plain = folder_.imported(name, bytes);
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                for (const auto mark : {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default}) {
                    const QString text = QString::fromUtf8(bytes).replace("\n", "\r\n");
                    QVERIFY2(folder_.imported(name, QStringEncoder(encoding, mark).encode(text)) == plain,
                             qPrintable(name));
                }
            }
        }
    }

    void anObjWithoutNormalsOrItsMaterialFileStillLoads() {
        const Model model = folder_.imported("bare.obj", "mtllib gone.mtl\n" + objText());
        COMPARE_NEAR(Vec3(model.meshes.at(0).vertices[0].normal), {0, 0, 1}, 1e-6);
        QVERIFY(toString(model.warnings.at(0)).find("gone.mtl") != std::string::npos);
    }

    void anUnusableFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "a.glb" << QByteArray() << "empty";
        QTest::newRow("pointer") << "a.obj" << QByteArray("version https://git-lfs.github.com/spec/v1\nsize 9\n")
                                 << "Git LFS";
        QTest::newRow("other format") << "a.psk" << QByteArray("ACTRHEAD") << "not a glTF, GLB, VRM, FBX";
        QTest::newRow("cut glTF") << "a.gltf" << gltfText({}).left(300) << "line ";
        QTest::newRow("cut GLB") << "a.glb" << QByteArray("glTF\2\0\0\0\xFF\0\0\0\x40\0\0\0JSON{}", 22)
                                 << "byte 22: The file is cut short";
        QTest::newRow("cut FBX") << "a.fbx" << fbxText({}).left(900) << "cut short";
        QTest::newRow("cut Collada") << "a.dae" << colladaText({}).left(900) << "cut short";
        QTest::newRow("old FBX") << "a.fbx" << fbxText({}).replace("7400", "6100") << "FBX 6.1, which is too old";
        QTest::newRow("old binary FBX") << "a.fbx"
                                        << "Kaydara FBX Binary  " + QByteArray::fromHex("001a00 d4170000")
                                        << "FBX 6.1, which is too old";
        QTest::newRow("old Collada") << "a.dae" << colladaText({}).replace("1.4.1", "1.3.0")
                                     << "Collada 1.3.0, which is too old";
        QTest::newRow("no faces") << "a.obj" << QByteArray("# nothing but a remark\n") << "no triangles";
        QTest::newRow("not a number") << "a.obj" << objText().replace("0.25", "nan")
                                      << "mesh \"arm\": A number is not finite";
        QTest::newRow("huge") << "a.obj" << objText() + QByteArray("f 1 2 3\n").repeated(5'000'000)
                              << "more than 5000000 triangles";
        // These only announce their faces, so a reader that parsed them first would call them damaged.
        QTest::newRow("huge Collada") << "a.dae"
                                      << colladaText({}).replace(R"(<triangles count="1")",
                                                                 "<triangles material='m' count='5000001'")
                                      << "more than 5000000 triangles";
        QTest::newRow("huge FBX") << "a.fbx"
                                  << fbxText({}).replace("PolygonVertexIndex: *3", "PolygonVertexIndex: *15000003")
                                  << "more than 5000000 triangles";
        QTest::newRow("huge binary FBX") << "a.fbx"
                                         << "Kaydara FBX Binary  \x12PolygonVertexIndexi" +
                                                QByteArray::fromHex("c3e1e400 01000000")
                                         << "more than 5000000 triangles";
        QTest::newRow("deep") << "a.gltf" << QByteArray(100'000, '[') << "nested";
    }

    void anUnusableFileIsRefusedWithItsCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString refusal = folder_.importError(name, bytes);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

TILTYARD_TEST(ImportFormatsTest)
#include "ImportFormatsTest.moc"
