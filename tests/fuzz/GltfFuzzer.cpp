#include "core/gltf/GlbWriter.h"
#include "core/io/ModelLibrary.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "tests/support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <meshoptimizer.h>

namespace tiltyard::test {
namespace {

std::string withDataInside(QJsonObject gltf, const QByteArray& data) {
    const QString uri = "data:application/octet-stream;base64," + QString::fromLatin1(data.toBase64());
    gltf["buffers"] = QJsonArray{QJsonObject{{"uri", uri}, {"byteLength", data.size()}}};
    return QJsonDocument(gltf).toJson(QJsonDocument::Compact).replace("},", "},\n").toStdString();
}

/// As text, with the humanoid map of VRM 0.x or 1.0.
std::string asVrm(const QByteArray& glb, const char* extensions) {
    const qsizetype size = qFromLittleEndian<quint32>(glb.constData() + 12);
    QJsonObject gltf = QJsonDocument::fromJson(glb.mid(20, size)).object();
    gltf["extensions"] = QJsonDocument::fromJson(extensions).object();
    return withDataInside(gltf, glb.mid(28 + size));
}

std::string materialsSeed() {
    QJsonObject gltf = QJsonDocument::fromJson(readFileBytes(sourceFile("tests/data/materials.gltf"))).object();
    QJsonArray images = gltf["images"].toArray();
    // A TGA of one pixel, and an image that lies in the buffer.
    images[0] = QJsonObject{{"uri", "data:image/tga;base64,AAACAAAAAAAAAAAAAQABACAIAQIDAA=="}};
    images[1] = QJsonObject{{"bufferView", 0}, {"mimeType", "image/png"}};
    gltf["images"] = images;
    GltfBuilder numbers;
    numbers.addFloats(std::vector<float>(45, 0.5F), 1);
    return withDataInside(gltf, numbers.data());
}

std::string accessorsSeed() {
    GltfBuilder draft;
    draft.addAccessor(QByteArray("\0\1\2\1", 4), 4, R"("componentType": 5121, "type": "SCALAR")");
    draft.add("accessors", R"({"componentType": 5126, "type": "VEC3", "count": 3, "sparse": {"count": 3, "indices":
        {"bufferView": 1, "byteOffset": 0, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 0}}})");
    draft.add("bufferViews", R"({"buffer": 0, "byteLength": 36, "byteStride": 12})");
    draft.add("accessors",
              R"({"bufferView": 2, "componentType": 5122, "normalized": true, "type": "VEC4", "count": 3})");
    draft.add("materials", R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"glossinessFactor": 0.5,
        "diffuseFactor": [1, 0, 0, 1], "diffuseTexture": {"index": 0, "texCoord": 0}}}})");
    draft.add("textures", R"({"extensions": {"EXT_texture_webp": {"source": 0}}})");
    draft.add("images", R"({"uri": "paint.webp"})");
    draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 2, "COLOR_0": 3}, "indices": 1, "mode": 5},
        {"attributes": {"POSITION": 0}, "mode": 6, "material": 0}]}])");
    draft.addClip("hop", "translation", "STEP", {0.25, 1}, {1, 0, 0, 3, 0, 0});
    draft.addClip("turn", "rotation", "CUBICSPLINE", {0}, {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0});
    return draft.text().simplified().toStdString();
}

std::string compressedSeed() {
    GltfBuilder draft;
    const QString bytes = R"("componentType": 5121, "type": "SCALAR")";
    // One triangle, from Draco's own encoder.
    draft.addAccessor(
        QByteArray::fromBase64(
            "RFJBQ08CAgEBAAAAAwEAAQAAAQf/AREB/wAAAQAJAwAAAAAAAD8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAA=="),
        1, bytes);
    const qsizetype offset = draft.data().size();
    QByteArray packed(1024, '\0');
    packed.resize(static_cast<qsizetype>(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()),
                                                                    1024, draft.data().constData(), 3, 12)));
    draft.addAccessor(packed, 1, bytes);
    draft.add("bufferViews", QString(R"({"buffer": 0, "byteLength": 36, "extensions": {"EXT_meshopt_compression":
        {"buffer": 0, "byteOffset": %1, "byteLength": %2, "count": 3, "byteStride": 12, "mode": "ATTRIBUTES",
         "filter": "NONE", "others": ["TRIANGLES", "INDICES", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"]}}})")
                                 .arg(offset)
                                 .arg(packed.size()));
    draft.add("accessors", R"({"bufferView": 3, "componentType": 5126, "type": "VEC3", "count": 3})");
    draft.set("meshes", R"([{"primitives": [{"attributes": {"POSITION": 3}}, {"attributes": {"POSITION": 0},
        "extensions": {"KHR_draco_mesh_compression": {"bufferView": 1, "attributes": {"POSITION": 0}}}}]}])");
    return draft.text().simplified().toStdString();
}

} // namespace

std::vector<std::string> makeSeeds() {
    const std::string humanoid = gltf::writeGlb(reduced(**io::loadModel("builtin:mannequin"), {"death"}));
    const QByteArray glb = QByteArray::fromStdString(humanoid);
    return {humanoid,
            asVrm(glb, R"({"VRM": {"humanoid": {"humanBones": [{"bone": "hips", "node": 2}]}}})"),
            asVrm(glb, R"({"VRMC_vrm": {"humanoid": {"humanBones": {"hips": {"node": 2}, "head": {"node": 6}}}}})"),
            gltf::writeGlb(reduced(**io::loadModel("builtin:sword"), {})),
            materialsSeed(),
            accessorsSeed(),
            compressedSeed()};
}

void fuzzOne(std::string_view input) {
    importAndUse("model.gltf", input);
}

} // namespace tiltyard::test
