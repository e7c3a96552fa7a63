#include "core/animation/Model.h"
#include "core/codec/ModelCodec.h"
#include "core/runtime/Bundle.h"
#include "tests/core/exchange/Consumers.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QJsonArray>

#include <set>

using namespace tiltyard;
using namespace tiltyard::test;

class MaterialsTest : public QObject {
    Q_OBJECT

    /// A PNG of one pixel. The tag after its end tells the images apart.
    static QByteArray image(const QByteArray& tag) {
        return QByteArray::fromBase64(
                   "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==") +
               tag;
    }

    static Project projectOf(const QString& source) { return {.weapons = {{"blade", source.toStdString()}}}; }

    /// `tests/data/materials.gltf` is a triangle under a mirroring node, with a material that uses everything.
    Project richProject() const {
        const float numbers[] = {0,   0,    0,    1,   0,   0,    0, 1, 0,           // positions
                                 0,   0,    1,    0,   0,   1,    0, 0, 1,           // normals
                                 0,   0,    1,    0,   0,   1,                       // UV set 0
                                 0.5, 0.5,  0.75, 0.5, 0.5, 0.25,                    // UV set 1
                                 1,   0,    0,    1,   1,   0,    0, 1, 1, 0, 0, 1,  // tangents
                                 0.5, 0.25, 1,    0.5, 1,   1,    1, 1, 0, 0, 0, 1}; // colours
        writeFileBytes(folder_.filePath("materials.bin"),
                       QByteArray(reinterpret_cast<const char*>(numbers), sizeof numbers));
        for (const char* name : {"colour", "rough", "normal", "coat"}) {
            writeFileBytes(folder_.filePath(name) + ".png", image(name));
        }
        writeFileBytes(folder_.filePath("materials.gltf"), readFileBytes(sourceFile("tests/data/materials.gltf")));
        return projectOf(folder_.filePath("materials.gltf"));
    }

    /// A texture's information, with its image's tag and its sampler in place of its index.
    static QJsonObject resolved(const QByteArray& glb, const QJsonValue& info) {
        const QJsonValue json = jsonOfGlb(glb);
        QJsonObject object = info.toObject();
        const QJsonValue texture = json["textures"][object.take("index").toInt(-1)];
        const QJsonValue view =
            json["bufferViews"][json["images"][texture["source"].toInt(-1)]["bufferView"].toInt(-1)];
        const qsizetype binary = 28 + qFromLittleEndian<qint32>(glb.constData() + 12);
        object["image"] =
            QString(glb.mid(binary + view["byteOffset"].toInt(), view["byteLength"].toInt()).mid(image("").size()));
        object["sampler"] = json["samplers"][texture["sampler"].toInt(-1)];
        return object;
    }

    QTemporaryDir folder_;

private slots:
    void aWeaponKeepsWhatItsGltfHad() {
        const TempExport exported(ExportFormat::Gltf, richProject());
        const QByteArray glb = exported.bytes("blade.glb");
        const QJsonValue source = QJsonDocument::fromJson(readFileBytes(folder_.filePath("materials.gltf"))).object();
        const QJsonValue given = source["materials"][0];
        const QJsonValue material = jsonOfGlb(glb)["materials"][0];
        for (const char* key : {"name", "alphaMode", "alphaCutoff", "doubleSided", "emissiveFactor"}) {
            QCOMPARE(material[key], given[key]);
        }
        const QJsonValue pbr = material["pbrMetallicRoughness"];
        QCOMPARE(resolved(glb, pbr["baseColorTexture"]),
                 QJsonObject({{"image", "colour"},
                              {"sampler", source["samplers"][0]},
                              {"extensions", given["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]}}));
        QCOMPARE(resolved(glb, pbr["metallicRoughnessTexture"]), QJsonObject({{"image", "rough"}}));
        QCOMPARE(resolved(glb, material["normalTexture"]), QJsonObject({{"image", "normal"}, {"scale", 0.5}}));
        QCOMPARE(resolved(glb, material["occlusionTexture"]),
                 QJsonObject({{"image", "rough"}, {"texCoord", 1}, {"strength", 0.25}}));
        const QJsonValue coat = material["extensions"]["KHR_materials_clearcoat"];
        QCOMPARE(coat["clearcoatFactor"].toDouble(), 0.75);
        QCOMPARE(resolved(glb, coat["clearcoatTexture"]), QJsonObject({{"image", "coat"}}));

        // The node's mirroring is baked in, which turns the triangle over and with it the tangents.
        const Mesh mesh = (*io::loadModel(exported.path("blade.glb").toStdString()))->meshes.at(0);
        QCOMPARE(mesh.vertices.at(2).position, glm::vec3(-1, 0, 0));
        QCOMPARE(mesh.forExport.uvSets.at(0).at(2), glm::vec2(1, 0));
        QCOMPARE(mesh.forExport.uvSets.at(1).at(2), glm::vec2(0.75, 0.5));
        QCOMPARE(mesh.forExport.tangents.at(2), glm::vec4(-1, 0, 0, -1));
        QVERIFY((mesh.vertices.at(0).colour == std::array<std::uint8_t, 4>{186, 136, 255, 128}));

        for (const char* loss : {"\"glow.png\", which was not found", "extension ACME_toon", "morph targets"}) {
            QVERIFY2(exported.notes().contains(loss), loss);
        }
        SKIP_WITHOUT_NODE_PACKAGE("gltf-validator");
        QCOMPARE(validatorErrors(exported.folder.path()), "");
    }

    void anObjKeepsItsNormalMapAndNamesWhatGltfCannotHold() {
        writeFileBytes(folder_.filePath("a.obj"),
                       "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        writeFileBytes(folder_.filePath("a.mtl"),
                       "newmtl m\nd 0.5\nmap_Kd skin.tga\nnorm -clamp on bumps.png\nmap_Ks shine.png\n");
        writeFileBytes(folder_.filePath("skin.tga"), "pixels");
        writeFileBytes(folder_.filePath("bumps.png"), image("bumps"));
        const TempExport exported(ExportFormat::Gltf, projectOf(folder_.filePath("a.obj")));
        const QJsonValue material = jsonOfGlb(exported.bytes("blade.glb"))["materials"][0];
        QCOMPARE(material["alphaMode"].toString(), "BLEND");
        QCOMPARE(resolved(exported.bytes("blade.glb"), material["normalTexture"]),
                 QJsonObject({{"image", "bumps"}, {"sampler", QJsonObject{{"wrapS", 33071}, {"wrapT", 33071}}}}));
        QVERIFY(exported.notes().contains("\"skin.tga\", which is no PNG"));
        QVERIFY(exported.notes().contains("\"shine.png\", for which glTF has no slot"));
    }

    /// Each is one column, stored from the bottom up: blue under red. The TGA has an alpha that is all zero.
    void tgaAndBmpTexturesBecomePngs() {
        writeFileBytes(folder_.filePath("b.obj"),
                       "mtllib b.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        writeFileBytes(folder_.filePath("b.mtl"), "newmtl m\nmap_Kd b.tga\nnorm b.bmp\n");
        writeFileBytes(folder_.filePath("b.tga"),
                       QByteArray::fromHex("000002 0000000000 00000000 0100 0200 2008 ff000000 0000ff00"));
        writeFileBytes(
            folder_.filePath("b.bmp"),
            QByteArray::fromHex("424d 3e000000 00000000 36000000 28000000 01000000 02000000 0100 1800 00000000 "
                                "08000000 00000000 00000000 00000000 00000000 ff000000 0000ff00"));
        const TempExport exported(ExportFormat::Gltf, projectOf(folder_.filePath("b.obj")));
        QVERIFY(!exported.notes().contains("the texture"));
        const SharedModel model = *io::loadModel(exported.path("blade.glb").toStdString());
        std::set<QByteArray> rows;
        for (const Texture& texture : model->textures) {
            // One row's filter byte and pixel. Against no row above and no pixel before, a filter changes nothing.
            const QByteArray png = QByteArray::fromStdString(texture.bytes);
            const QByteArray data = qUncompress(QByteArray::fromHex("00000010") + png.mid(png.indexOf("IDAT") + 4));
            rows.insert(data.left(data.size() / 2).mid(1).toHex());
        }
        QCOMPARE(rows, std::set<QByteArray>({"ff0000", "ff0000ff"}));
    }

    void theCacheHasItAllAndABundleNone() {
        Project project = richProject();
        const std::string source = project.weapons[0].source;
        project.solids.add({"wall", ModelShape{source}});
        const ModelSet models = io::loadModels(project);
        const Model& model = *models.find(source);
        QVERIFY(model.warnings.empty());
        QVERIFY(*codec::decodeModel(codec::encodeModel(model)) == model);
        const Result<runtime::Bundle> bundle = runtime::readBundle(runtime::writeBundle(project, models));
        const Model& shipped = *bundle->models.find(source);
        QVERIFY(shipped.meshes.at(0).forExport == ExportAttributes() &&
                shipped.materials.at(0).forExport == ExportMaterial());
    }
};

TILTYARD_TEST(MaterialsTest)
#include "MaterialsTest.moc"
