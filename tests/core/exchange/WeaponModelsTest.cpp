#include "core/animation/Pose.h"
#include "core/animation/Skin.h"
#include "core/io/Armoury.h"
#include "tests/core/exchange/Consumers.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QtEndian>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::test;

class WeaponModelsTest : public QObject {
    Q_OBJECT

    struct PskFile {
        QByteArrayList chunks;
        std::vector<Vec3> points;
        std::vector<quint32> wedges;
        double volume = 0; ///< Enclosed by the faces if they are anticlockwise.
        QMap<QByteArray, Vec3> bones;
        qint32 weights = 0;
    };

    static PskFile readPsk(const QByteArray& bytes) {
        PskFile psk;
        for (qsizetype at = 0; at < bytes.size();) {
            const auto whole = [&](qsizetype offset) {
                return qFromLittleEndian<qint32>(bytes.constData() + at + offset);
            };
            const auto vector = [&](qsizetype offset) {
                const auto real = [&](qsizetype part) {
                    return qFromLittleEndian<float>(bytes.constData() + at + offset + part);
                };
                return Vec3(real(0), real(4), real(8));
            };
            const auto corner = [&](qsizetype offset) {
                return psk.points.at(psk.wedges.at(static_cast<quint16>(whole(offset))));
            };
            const QByteArray id(bytes.constData() + at);
            const qint32 size = whole(24);
            const qint32 count = whole(28);
            psk.chunks += id + ' ' + QByteArray::number(whole(20)) + ' ' + QByteArray::number(size);
            at += 32;
            for (qint32 i = 0; i < count; ++i, at += size) {
                if (id == "PNTS0000") {
                    psk.points.push_back(vector(0));
                } else if (id == "VTXW0000") {
                    psk.wedges.push_back(static_cast<quint32>(whole(0)));
                } else if (id == "FACE0000") {
                    psk.volume += glm::dot(corner(0), glm::cross(corner(2), corner(4))) / 6;
                } else if (id == "REFSKELT") {
                    psk.bones[bytes.constData() + at] = vector(92);
                } else if (id == "RAWWEIGHTS") {
                    ++psk.weights;
                }
            }
        }
        return psk;
    }

    static void validateAll(const Project& project) {
        SKIP_WITHOUT_NODE_PACKAGE("gltf-validator");
        QCOMPARE(validatorErrors(TempExport(ExportFormat::Gltf, project).folder.path()), "");
    }

private slots:
    void aPskHasTheAxeUnmirroredWithZUp() {
        const PskFile psk = readPsk(TempExport(ExportFormat::Psk, asymmetricProject()).bytes("axe.psk"));
        QCOMPARE(psk.chunks.join(", "),
                 "ACTRHEAD 1999801 0, PNTS0000 1999801 12, VTXW0000 1999801 16, FACE0000 1999801 12, "
                 "MATT0000 1999801 88, REFSKELT 1999801 120, RAWWEIGHTS 1999801 12");
        QCOMPARE(psk.bones.keys(), QByteArrayList({"WeaponRoot", "edge", "haft"}));
        COMPARE_NEAR(psk.bones["edge"], {10, 20, 50}, 1e-4);
        QCOMPARE(psk.weights, std::ssize(psk.points));
        QVERIFY(psk.volume < 0);
        const Skin source = restSkin(**io::loadModel("builtin:axe"));
        for (const Vec3& point : source.points) {
            const Vec3 expected = Vec3(point.x, -point.z, point.y) * 100.0;
            QVERIFY(std::ranges::any_of(psk.points,
                                        [&](const Vec3& each) { return glm::distance(each, expected) < 1e-3; }));
        }
    }

    void aGlbHasANodeForEachBoneAtTheWeaponsScale() {
        const TempExport exported(ExportFormat::Gltf, asymmetricProject());
        const SharedModel model = *io::loadModel(exported.path("axe.glb").toStdString());
        const Skin source = restSkin(**io::loadModel("builtin:axe"));
        COMPARE_NEAR(Vec3(modelMatrix(model->skeleton, {}, model->skeleton.find("edge"))[3]), {0.2, 1, -0.4}, 1e-6);
        COMPARE_NEAR(Vec3(modelMatrix(model->skeleton, {}, model->skeleton.find("SOCKET_edge"))[3]), {0.2, 1, -0.4},
                     1e-6);
        COMPARE_NEAR(restSkin(*model).low, source.low * 2.0, 1e-5);
        COMPARE_NEAR(restSkin(*model).high, source.high * 2.0, 1e-5);
    }

    void aRowNamesTheModelAndTheNodesThatImportersKeep() {
        const Project project{.weapons = {{.name = "a/b", .bones = {{"edge.001"}, {"wheel", {0, 1, 0}}}}}};
        const QByteArray rows = TempExport(ExportFormat::Unreal, project).bytes("Weapons.json");
        const SharedModel model = *io::loadModel(TempExport(ExportFormat::Gltf, project).path("a_b.glb").toStdString());
        QVERIFY(rows.contains("a_b.glb"));
        for (const char* node : {"SOCKET_edge_001", "SOCKET_wheel_socket"}) {
            QVERIFY2(rows.contains(node) && model->skeleton.find(node) != noJoint, node);
        }
    }

    void anAxeUnderARotatedNodeIsExportedAsItWasSeen() {
        SKIP_WITHOUT_REAL_ASSETS();
        const Project project{.weapons = {{"axe", realAsset("quaternius/weapons/Axe.fbx").toStdString()}}};
        const TempExport exported(ExportFormat::Gltf, project);
        const Skin source = restSkin(**io::loadModel(project.weapons[0].source));
        const Skin again = restSkin(**io::loadModel(exported.path("axe.glb").toStdString()));
        COMPARE_NEAR(again.low, source.low, 1e-4);
        COMPARE_NEAR(again.high, source.high, 1e-4);
    }

    void theKhronosValidatorFindsNoError() {
        Project project = awkwardProject();
        for (Weapon weapon : io::armoury().weapons) {
            weapon.table.clear();
            project.weapons.add(weapon);
        }
        validateAll(project);
    }

    void norDoesItInRealWeapons() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project project;
        for (const char* file : {"kaykit/weapons/sword_1handed.gltf", "quaternius/weapons/Axe.fbx"}) {
            project.weapons.add({.name = file, .source = realAsset(file).toStdString(), .bones = {{"a"}, {"b"}}});
        }
        validateAll(project);
    }
};

TILTYARD_TEST(WeaponModelsTest)
#include "WeaponModelsTest.moc"
