#include "core/io/ModelLibrary.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class ImportVrmTest : public QObject {
    Q_OBJECT

    /// Through the importing process and its cache, as the editor loads it.
    Model load(const QString& extension, const QString& bones) {
        GltfBuilder gltf;
        gltf.set("nodes", R"([{"name": "tip"}, {"name": "arm", "mesh": 0, "children": [0]}, {"name": "apart"}])");
        gltf.set("scenes", R"([{"nodes": [1]}])");
        gltf.set("extensionsRequired", QString(R"(["%1"])").arg(extension));
        gltf.set("extensions", QString(R"({"%1": {"humanoid": {"humanBones": %2}}})").arg(extension, bones));
        return **io::loadModel(folder_.write(QString::number(++files_) + ".gltf", gltf.text()).toStdString());
    }

    ImportFolder folder_;
    int files_ = 0;

private slots:
    void readsVersion0() {
        const Model model = load("VRM", R"([{"bone": "hips", "node": 1}, {"bone": "jaw", "node": -1},
                                            {"bone": "leftThumbProximal", "node": 0}])");
        QVERIFY(model.declaredBones == (std::vector<DeclaredBone>{{"hips", 0}, {"leftThumbProximal", 1}}));
        QCOMPARE(warningsOf(model), "");
    }

    void readsVersion1WithItsOtherNamesForTheThumb() {
        const Model model =
            load("VRMC_vrm", R"({"leftThumbMetacarpal": {"node": 1}, "leftThumbProximal": {"node": 0}})");
        QVERIFY(model.declaredBones ==
                (std::vector<DeclaredBone>{{"leftThumbProximal", 0}, {"leftThumbIntermediate", 1}}));
    }

    void warnsOfABoneOutsideTheScene() {
        const Model model = load("VRMC_vrm", R"({"head": {"node": 2}, "hips": {"node": 99}})");
        QVERIFY(model.declaredBones.empty());
        QVERIFY(warningsOf(model).contains("\"head\"") && warningsOf(model).contains("\"hips\""));
    }

    void aMapOfAnotherFormIsLeftToTheGuess() {
        for (const char* bones : {"7", "[1, null, {}]", R"({"hips": "arm"})"}) {
            QVERIFY(load("VRM", bones).declaredBones.empty());
            QVERIFY(load("VRMC_vrm", bones).declaredBones.empty());
        }
    }
};

TILTYARD_TEST(ImportVrmTest)
#include "ImportVrmTest.moc"
