#include "core/animation/Skin.h"
#include "core/codec/ModelCodec.h"
#include "core/io/ImportGuesses.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <meshoptimizer.h>

using namespace tiltyard;
using namespace tiltyard::io;
using namespace tiltyard::test;

class ImportGltfTest : public QObject {
    Q_OBJECT

    ImportFolder folder_;

    Model imported(const GltfBuilder& draft) const { return folder_.imported("sword.gltf", draft.text()); }
    QString refusal(const GltfBuilder& draft) const { return folder_.importError("sword.gltf", draft.text()); }

private slots:
    void stepKeysStaySteps() {
        GltfBuilder draft;
        draft.addClip("hop", "translation", "STEP", {0.25, 1}, {1, 0, 0, 3, 0, 0});
        const Model model = imported(draft);
        COMPARE_NEAR(jointPosition(model, "arm", 0), {1, 0, 0}, 0);
        COMPARE_NEAR(jointPosition(model, "arm", 0.99), {1, 0, 0}, 0);
        COMPARE_NEAR(jointPosition(model, "arm", 1), {3, 0, 0}, 0);
    }

    void cubicKeysKeepTheirSlopes() {
        GltfBuilder draft;
        draft.addClip("cube", "translation", "CUBICSPLINE", {0, 2},
                      {0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 0, 0, 0});
        COMPARE_NEAR(jointPosition(imported(draft), "arm", 1.5), {3.375, 0, 0}, 1e-12);
    }

    void clipsGetUsefulNamesOfTheirOwnAndMayLastNoTime() {
        GltfBuilder draft;
        for (const char* name : {"", "Armature|Run", "Run", "Armature|mixamo.com|Layer0"}) {
            draft.addClip(name, "scale", "LINEAR", {0}, {2, 2, 2});
        }
        const Model model = imported(draft);
        std::vector<std::string> names;
        for (const Clip& clip : model.clips) {
            names.push_back(clip.name);
        }
        QCOMPARE(names, (std::vector<std::string>{"sword", "Run", "Run.2", "sword.2"}));
        QCOMPARE(model.clips[0].duration, 0);
        COMPARE_NEAR(jointPosition(model, "tip", 5), {0, 2, 0}, 0);
    }

    void aFileOfClipsAloneLoads() {
        GltfBuilder draft;
        draft.set("meshes", "[]");
        draft.set("nodes", R"([{"name": "arm"}])");
        draft.addClip("slide", "translation", "LINEAR", {0, 1}, {0, 0, 0, 2, 0, 0});
        COMPARE_NEAR(jointPosition(imported(draft), "arm", 0.25), {0.5, 0, 0}, 0);
    }

    void nodesOfOneNameStayApart() {
        GltfBuilder draft;
        draft.set("scenes", R"([{"nodes": [1]}])");
        draft.set("nodes",
                  R"([{"name": "bone", "mesh": 0}, {"name": "bone", "children": [0], "translation": [0, 5, 0]}])");
        draft.addClip("slide", "translation", "LINEAR", {0}, {1, 0, 0});
        const Model model = imported(draft);
        COMPARE_NEAR(jointPosition(model, "bone", 0), {1, 5, 0}, 0);
        COMPARE_NEAR(jointPosition(model, "bone.2", 0), {0, 5, 0}, 0);
    }

    void quantisedVerticesAreRead() {
        GltfBuilder draft;
        const std::int16_t corners[] = {0, 0, 0, -32767, 0, 0, 0, 16384, 0};
        draft.addAccessor({reinterpret_cast<const char*>(corners), sizeof corners}, 3,
                          R"("componentType": 5122, "type": "VEC3", "normalized": true)");
        draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 1}}]}])");
        draft.set("extensionsRequired", R"(["KHR_mesh_quantization"])");
        const Skin skin = restSkin(imported(draft));
        COMPARE_NEAR(skin.low, {-1, 0, 0}, 1e-6);
        COMPARE_NEAR(skin.high, {0, 0.5, 0}, 1e-4);
    }

    void dracoMeshesAreRead() {
        GltfBuilder draft;
        // The triangle (0, 0, 0), (0.5, 0, 0), (0, 2, 0), from Draco's own encoder.
        const QByteArray packed = QByteArray::fromBase64(
            "RFJBQ08CAgEBAAAAAwEAAQAAAQf/AREB/wAAAQAJAwAAAAAAAD8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAA==");
        draft.addAccessor(packed, 1, R"("componentType": 5121, "type": "SCALAR")");
        draft.add("accessors", R"({"componentType": 5126, "type": "VEC3", "count": 3})");
        draft.add("accessors", R"({"componentType": 5123, "type": "SCALAR", "count": 3})");
        draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 2}, "indices": 3, "extensions":
                                {"KHR_draco_mesh_compression": {"bufferView": 1, "attributes": {"POSITION": 0}}}}]}])");
        draft.set("extensionsUsed", R"(["KHR_draco_mesh_compression"])");
        draft.set("extensionsRequired", R"(["KHR_draco_mesh_compression"])");
        COMPARE_NEAR(restSkin(imported(draft)).high, {0.5, 2, 0}, 1e-6);
    }

    void meshoptMeshesAndKeysAreRead() {
        GltfBuilder draft;
        const auto addPacked = [&](const QString& format, int count, int stride, const QString& type,
                                   const auto& encode) {
            std::array<unsigned char, 1024> packed{};
            const auto size = static_cast<qsizetype>(encode(packed.data(), packed.size()));
            const qsizetype offset = draft.data().size();
            draft.addAccessor({reinterpret_cast<const char*>(packed.data()), size}, 1,
                              R"("componentType": 5121, "type": "SCALAR")");
            const int view = draft.add(
                "bufferViews", QString(R"({"buffer": 1, "byteLength": %1, "extensions": {"EXT_meshopt_compression":
                {"buffer": 0, "byteOffset": %2, "byteLength": %3, "count": %4, "byteStride": %5, %6}}})")
                                   .arg(count * stride)
                                   .arg(offset)
                                   .arg(size)
                                   .arg(count)
                                   .arg(stride)
                                   .arg(format));
            return draft.add("accessors",
                             QString(R"({"bufferView": %1, "count": %2, %3})").arg(view).arg(count).arg(type));
        };
        const std::array<float, 9> corners{0, 0, 0, 0.5, 0, 0, 0, 2, 0};
        const int positions =
            addPacked(R"("mode": "ATTRIBUTES", "filter": "EXPONENTIAL")", 3, 12,
                      R"("componentType": 5126, "type": "VEC3")", [&](unsigned char* into, std::size_t room) {
                          std::array<std::uint32_t, 9> filtered{};
                          for (std::size_t i = 0; i < corners.size(); ++i) {
                              filtered[i] =
                                  0xFF000000U | static_cast<std::uint32_t>(2 * corners[i]); // An exponent of -1.
                          }
                          return meshopt_encodeVertexBuffer(into, room, filtered.data(), 3, 12);
                      });
        const int indices = addPacked(R"("mode": "TRIANGLES")", 3, 2, R"("componentType": 5123, "type": "SCALAR")",
                                      [](unsigned char* into, std::size_t room) {
                                          const std::array<unsigned, 3> triangle{0, 1, 2};
                                          return meshopt_encodeIndexBuffer(into, room, triangle.data(), 3);
                                      });
        const int turn = addPacked(R"("mode": "ATTRIBUTES", "filter": "QUATERNION")", 1, 8,
                                   R"("componentType": 5122, "normalized": true, "type": "VEC4")",
                                   [](unsigned char* into, std::size_t room) {
                                       const std::array<float, 4> sixtyAboutZ{0, 0, 0.5F, std::sqrt(0.75F)};
                                       std::array<std::int16_t, 4> filtered{};
                                       meshopt_encodeFilterQuat(filtered.data(), 1, 8, 16, sixtyAboutZ.data());
                                       return meshopt_encodeVertexBuffer(into, room, filtered.data(), 1, 8);
                                   });
        draft.set("meshes", QString(R"([{"primitives": [{"attributes": {"POSITION": %1}, "indices": %2}]}])")
                                .arg(positions)
                                .arg(indices));
        draft.add("animations", QString(R"({"channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}],
                                            "samplers": [{"input": %1, "output": %2}]})")
                                    .arg(draft.addFloats({0}, 1))
                                    .arg(turn));
        draft.add("buffers", R"({"byteLength": 36, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
        draft.set("extensionsRequired", R"(["EXT_meshopt_compression"])");
        const Model model = imported(draft);
        COMPARE_NEAR(restSkin(model).high, {0.5, 2, 0}, 0);
        COMPARE_NEAR(jointPosition(model, "tip", 0), {-std::sqrt(0.75), 0.5, 0}, 1e-4);
        QVERIFY(folder_.importError("a.gltf", draft.text().replace("TRIANGLES", "INDICES"))
                    .startsWith("bufferViews, entry 4"));
    }

    void anExtensionThatCannotBeReadIsNamed() {
        GltfBuilder draft;
        draft.set("extensionsRequired", R"(["EXT_mesh_gpu_instancing"])");
        QVERIFY(refusal(draft).contains("EXT_mesh_gpu_instancing"));
    }

    void stripsAndFansKeepTheirFronts() {
        for (const int mode : {5, 6}) {
            GltfBuilder draft;
            const float third = mode == 5 ? 0 : 1;
            draft.addFloats({0, 0, 0, 1, 0, 0, third, 1, 0, 1 - third, 1, 0}, 3);
            draft.set("meshes",
                      QString(R"([{"primitives": [{"attributes": {"POSITION": 1}, "mode": %1}]}])").arg(mode));
            const Skin skin = restSkin(imported(draft));
            QCOMPARE(skin.triangles.size(), 2U);
            for (const auto& [a, b, c] : skin.triangles) {
                COMPARE_NEAR(glm::cross(skin.points[b] - skin.points[a], skin.points[c] - skin.points[a]), {0, 0, 1},
                             0);
            }
        }
    }

    void keysThatMoveNoJointAreNamed() {
        GltfBuilder draft;
        draft.set("scenes", R"([{"nodes": [1]}])");
        draft.addClip("slide", "translation", "LINEAR", {0}, {1, 0, 0});
        draft.add(
            "animations",
            R"({"channels": [{"sampler": 0, "target": {"path": "pointer"}}], "samplers": [{"input": 1, "output": 2}]})");
        const QString warnings = warningsOf(imported(draft));
        QVERIFY2(warnings.contains("\"arm\"") && warnings.contains("\"pointer\""), qPrintable(warnings));
    }

    void vertexColoursTransparencyAndSidesAreRead() {
        GltfBuilder draft;
        draft.addFloats({1, 0, 0, 1, 0, 0.25, 0, 1, 0, 0, 1, 0.2F}, 4);
        draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "material": 0}]}])");
        draft.set("materials", R"([{}, {"alphaMode": "MASK", "alphaCutoff": 0.75, "doubleSided": true},
                                   {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.25]}}])");
        const Model model = imported(draft);
        using Bytes = std::array<std::uint8_t, 4>;
        QVERIFY(model.meshes[0].vertices[1].colour == (Bytes{0, 136, 0, 255})); // 255 * 0.25 ^ (1 / 2.2)
        QVERIFY(model.meshes[0].vertices[2].colour == (Bytes{0, 0, 255, 51}));
        const std::vector<Material>& materials = model.materials;
        QVERIFY(materials[0].alphaMode == AlphaMode::Opaque && !materials[0].doubleSided);
        QVERIFY(materials[1].alphaMode == AlphaMode::Mask && materials[1].alphaCutoff == 0.75F &&
                materials[1].doubleSided);
        QVERIFY(materials[2].alphaMode == AlphaMode::Blend && materials[2].colour.a == 0.25F);
        QVERIFY(*codec::decodeModel(codec::encodeModel(model)) == model);
    }

    void percentEncodedPathsAreDecoded() {
        GltfBuilder draft;
        draft.addFloats({0, 0, 1, 0, 0.5, 0.25}, 2);
        draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}])");
        draft.add("images", R"({"uri": "gr%C3%BCn%20matt.png"})");
        draft.add("textures", R"({"source": 0})");
        draft.add("materials", R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
                                    "extensions": {"KHR_texture_transform": {"offset": [0.125, 0.25], "scale": [0.5, 2]}}}}})");
        draft.set("extensionsUsed", R"(["KHR_texture_transform"])");
        const QByteArray text = draft.text("my%20dagger.bin");
        QVERIFY(folder_.importError("a.gltf", text).contains("\"my dagger.bin\" is missing"));
        folder_.write("my dagger.bin", draft.data().chopped(1));
        QVERIFY(folder_.importError("a.gltf", text).contains("\"my dagger.bin\": The file is cut short"));
        folder_.write("my dagger.bin", draft.data());
        folder_.write("grün matt.png", "pixels");
        const Model model = folder_.imported("a.gltf", text);
        QCOMPARE(model.textures.at(0).bytes, "pixels");
        COMPARE_NEAR(Vec3(model.meshes[0].vertices[2].uv, 0), {0.375, 0.75, 0}, 1e-6);
    }

    void aSkinIsSizedByItsJointsAndKeepsOneThatMovesNothing() {
        GltfBuilder draft;
        draft.addAccessor(QByteArray(12, '\0'), 3, R"("componentType": 5121, "type": "VEC4")");
        draft.addFloats({0.5, 0, 0, 0, 0.5, 0, 0, 0, 3, 0, 0, 0}, 4);
        draft.addFloats(
            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -9, 0, 1}, 16);
        draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}])");
        draft.set("skins", R"([{"joints": [0, 1], "inverseBindMatrices": 3}])");
        draft.set("scenes", R"([{"nodes": [0, 2]}])");
        draft.set(
            "nodes",
            R"([{"name": "arm", "scale": [2, 2, 2], "children": [1]}, {"name": "socket", "translation": [0, 1.5, 0]},
                               {"name": "body", "mesh": 0, "skin": 0, "translation": [7, 7, 7]}])");
        const Model model = imported(draft);
        COMPARE_NEAR(restSkin(model).high, {0.5, 2, 0}, 1e-6);
        QVERIFY(model.skeleton[model.skeleton.find("socket")].inSkin);
        COMPARE_NEAR(jointPosition(model, "socket"), {0, 3, 0}, 1e-6);
    }

    void aSkinWithoutBindMatricesTakesTheIdentity() {
        GltfBuilder draft;
        draft.addAccessor(QByteArray(12, '\1'), 3, R"("componentType": 5121, "type": "VEC4")");
        draft.addFloats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, 4);
        draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}])");
        draft.set("skins", R"([{"joints": [0]}, {"joints": [0, 1]}])");
        draft.set("scenes", R"([{"nodes": [0, 2]}])");
        draft.set("nodes", R"([{"name": "arm", "children": [1]}, {"name": "hand", "translation": [0, 2, 0]},
                               {"name": "body", "mesh": 0, "skin": 1}])");
        COMPARE_NEAR(restSkin(imported(draft)).high, {0.25, 3, 0}, 1e-6);
    }

    void aNodeNamedLikeTheAddedRootKeepsItsNameAndItsKeys() {
        GltfBuilder draft;
        draft.set("scenes", R"([{"nodes": [0, 1]}])");
        draft.set("nodes", R"([{"name": "ROOT", "translation": [0, 5, 0]}, {"name": "body", "mesh": 0}])");
        draft.addClip("slide", "translation", "LINEAR", {0}, {1, 0, 0});
        const Model model = imported(draft);
        COMPARE_NEAR(jointPosition(model, "ROOT"), {0, 5, 0}, 0);
        COMPARE_NEAR(jointPosition(model, "ROOT", 0), {1, 0, 0}, 0);
        COMPARE_NEAR(jointPosition(model, "body", 0), {0, 0, 0}, 0);
    }

    void oneSwordInThreeUnitsHasOneLengthOrAWarningAndAFix() {
        const auto inCentimetres = [&](const QString& scale) {
            GltfBuilder draft;
            draft.addFloats({0, 0, 0, 25, 0, 0, 0, 100, 0}, 3);
            draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 1}}]}])");
            draft.set("nodes", QString(R"([{"mesh": 0, "scale": [%1, %1, %1]}])").arg(scale));
            return imported(draft);
        };
        for (const Model& model : {imported({}), inCentimetres("0.01"), inCentimetres("1")}) {
            const double length = restSkin(model).size().y;
            QCOMPARE(model.warnings.size(), length > 2 ? 1U : 0U);
            COMPARE_NEAR(length * guessWeapon(model, "sword.gltf").scale, 1, 1e-6);
        }
    }

    void aLopsidedShapeUnderATurnedOrMirroredNodeKeepsItsSideAndItsFront() {
        GltfBuilder draft;
        draft.set("nodes", R"([{"mesh": 0, "rotation": [0, 0.70710678, 0, 0.70710678]}])");
        COMPARE_NEAR(restSkin(imported(draft)).points[1], {0, 0, -0.25}, 1e-6);
        draft.set("nodes", R"([{"mesh": 0, "scale": [1, -1, 1]}])");
        const Skin skin = restSkin(imported(draft));
        const auto corner = [&](std::size_t i) { return skin.points[skin.triangles[0][i]]; };
        COMPARE_NEAR(skin.low, {0, -1, 0}, 1e-6);
        COMPARE_NEAR(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), {0, 0, 0.25}, 1e-6);
    }

    void brokenPartsAreRefusedByName() {
        GltfBuilder backward;
        backward.addClip("rewind", "scale", "LINEAR", {1, 0}, {1, 1, 1, 2, 2, 2});
        QVERIFY(refusal(backward).startsWith("clip \"rewind\""));
        GltfBuilder uneven;
        uneven.addClip("short", "scale", "LINEAR", {0, 1}, {1, 1, 1});
        QVERIFY(refusal(uneven).startsWith("accessors, entry 2"));
        GltfBuilder huge;
        huge.set("accessors", R"([{"componentType": 5126, "type": "VEC3", "count": 4000000000}])");
        QVERIFY(refusal(huge).startsWith("accessors, entry 0"));
        GltfBuilder farImage;
        farImage.add("materials", R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
        farImage.add("textures", R"({"extensions": {"EXT_texture_webp": {"source": 1e19}}})");
        QVERIFY(refusal(farImage).startsWith("images, entry 2147483647"));
        GltfBuilder circular;
        circular.set("nodes", R"([{"children": [1]}, {"children": [0]}])");
        QVERIFY(refusal(circular).contains("damaged"));
    }
};

TILTYARD_TEST(ImportGltfTest)
#include "ImportGltfTest.moc"
