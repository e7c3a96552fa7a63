#include "core/animation/Skin.h"
#include "core/io/ImportGuesses.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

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
        if (refusal(draft).contains("compressed with Draco")) {
            QSKIP("This Assimp was built without Draco.");
        }
        COMPARE_NEAR(restSkin(imported(draft)).high, {0.5, 2, 0}, 1e-6);
    }

    void anExtensionThatCannotBeReadIsNamed() {
        GltfBuilder draft;
        draft.set("extensionsRequired", R"(["EXT_meshopt_compression"])");
        QVERIFY(refusal(draft).contains("EXT_meshopt_compression"));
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
        GltfBuilder circular;
        circular.set("nodes", R"([{"children": [1]}, {"children": [0]}])");
        QVERIFY(refusal(circular).contains("damaged"));
    }
};

TILTYARD_TEST(ImportGltfTest)
#include "ImportGltfTest.moc"
