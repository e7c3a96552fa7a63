#include "core/io/ModelLibrary.h"

#include "core/animation/Pose.h"
#include "core/animation/Skin.h"
#include "core/codec/GlbWriter.h"
#include "core/codec/ModelCodec.h"
#include "core/io/import/ChildImport.h"
#include "core/io/import/ImportCache.h"
#include "core/model/Project.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/Files.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>
#include <QUuid>

using namespace tiltyard;
using namespace tiltyard::test;

class ModelLibraryTest : public QObject {
    Q_OBJECT

    ImportFolder folder_;

    /// A stand-in for the importing program.
    QString program(const QByteArray& script) const {
        const QString path = folder_.put("stand-in", "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

    static std::string causeOf(const Import& result) { return result.model ? "" : render(result.model.error().cause); }

private slots:
    void aFileIsReadAgainOnlyWhenItOrItsDataChanges() {
        GltfDraft draft;
        const QString data = folder_.put("blade.bin", draft.data());
        const QString path = folder_.put("blade.gltf", draft.text("blade.bin"));
        const QString folder = QFileInfo(path).path();
        const SharedModel first = *loadModel("blade.gltf", folder);
        QCOMPARE(*loadModel(path.toStdString()), first);
        QCOMPARE(filesOfModel("blade.gltf", folder), (QStringList{path, data}));

        const float corners[] = {0, 0, 0, 1, 0, 0, 0, 2, 0, 0};
        folder_.put("blade.bin", {reinterpret_cast<const char*>(corners), sizeof corners});
        COMPARE_NEAR(restSkin(**loadModel("blade.gltf", folder)).high, {1, 2, 0}, 0);
    }

    void aProjectsMissingModelIsAnErrorBesideTheOthers() {
        Project project;
        project.weapons = {{"a", "builtin:sword"}, {"b", "gone.glb"}, {"c", "builtin:spoon"}, {"bare"}};
        const ModelSet models = loadModels(project, QFileInfo(folder_.put("x", "")).path());
        QVERIFY(models.find("builtin:sword") && models.find("builtin:mannequin"));
        QCOMPARE(models.errors().size(), 2U);
        QVERIFY(render(models.errorOf("gone.glb")->message()).starts_with("gone.glb: There is no such file"));
        QVERIFY(render(models.errorOf("builtin:spoon")->cause).find("builtin:mace") != std::string::npos);
    }

    void theChildGivesWhatThisProcessWould() {
        QVERIFY(!importingProgram().isEmpty());
        const QString good = folder_.put("good.fbx", fbxText({.texture = "lost.png"}));
        QVERIFY(*importInChild(good, importingProgram()).model == *importModel(good).model);
        const QString bad = folder_.put("bad.gltf", "{\n\n?");
        QCOMPARE(importInChild(bad, importingProgram()).model.error(), importModel(bad).model.error());
    }

    void aChildThatCrashesHangsOrBabblesCostsOneMessage() {
        QVERIFY(causeOf(importInChild("a.glb", program("kill -SEGV $$"))).find("crashed") != std::string::npos);
        QVERIFY(causeOf(importInChild("a.glb", program("echo nonsense"))).find("crashed") != std::string::npos);
        QVERIFY(causeOf(importInChild("a.glb", program("exec sleep 60"), {}, std::chrono::milliseconds(100)))
                    .starts_with("Reading it takes more than 0.1 s"));
    }

    void cancellingEndsTheChildAndLeavesNoTrace() {
        int looks = 0;
        QCOMPARE(causeOf(importInChild("a.glb", program("exec sleep 600"), [&] { return ++looks == 3; })),
                 "Reading it was cancelled.");
        QCOMPARE(looks, 3);

        // The comment keeps an earlier run's entry in the cache from answering.
        const QByteArray remark = "# " + QUuid::createUuid().toByteArray() + '\n';
        const std::string source = folder_.put("slow.obj", remark + objText()).toStdString();
        QVERIFY(!loadModel(source, {}, [] { return true; }));
        QVERIFY(loadModel(source));
    }

#ifdef Q_OS_UNIX
    void aFileThatAsksForTooMuchMemoryCostsOneMessage() {
        // Assimp makes room for all the numbers before it reads one: 6 GB.
        const QByteArray text = colladaText({}).replace(R"(count="9")", R"(count="1500000000")");
        QCOMPARE(causeOf(importInChild(folder_.put("greedy.dae", text), importingProgram())),
                 "Reading it takes more than 2000 MB of memory. It is damaged or too large.");
    }
#endif

    void damagedFilesAreRefusedOrWhole() {
        QRandomGenerator random(7);
        const std::pair<QString, QByteArray> files[] = {
            {"a.glb", QByteArray::fromStdString(writeGlb(**loadModel("builtin:flyer")))},
            {"a.fbx", fbxText({})},
            {"a.dae", colladaText({})},
            {"a.obj", objText()}};
        const int rounds = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 250 : 8;
        for (const auto& [name, whole] : files) {
            for (int round = 0; round < rounds; ++round) {
                QByteArray bytes = whole;
                for (int change = 0; change <= round % 4; ++change) {
                    bytes[random.bounded(bytes.size())] =
                        static_cast<char>(round % 2 ? '0' + random.bounded(10) : random.bounded(256));
                }
                const Import result = importInChild(folder_.put(name, bytes), importingProgram());
                QVERIFY(result.model ? std::isfinite(restSkin(*result.model).size().y)
                                     : !result.model.error().cause.empty());
            }
        }
    }

    void theCacheGoesByContent() {
        const QTemporaryDir store;
        int imports = 0;
        const auto get = [&](const QString& path, const QByteArray& importer = "1") {
            return *ImportCache(store.path(), importer)
                        .get(path,
                             [&] {
                                 ++imports;
                                 return importModel(path);
                             })
                        .model;
        };
        const QByteArray fbx = fbxText({.texture = "skin.png"});
        const Model first = get(folder_.put("one/a.fbx", fbx));
        const QString copy = folder_.put("two/a.fbx", fbx);
        QVERIFY(get(copy) == first);
        QCOMPARE(imports, 1);

        folder_.put("two/skin.png", "old");
        QCOMPARE(get(copy).textures.at(0).bytes, "old");
        folder_.put("two/skin.png", "new");
        QCOMPARE(get(copy).textures.at(0).bytes, "new");
        QCOMPARE(imports, 3);

        const QString entry = QDir(store.path()).entryInfoList(QDir::Files).at(0).filePath();
        putBytes(entry, bytesOf(entry).replace("new", "now"));
        QCOMPARE(get(copy).textures.at(0).bytes, "new");
        get(copy, "2");
        QCOMPARE(imports, 5);
    }

    void theCacheKeepsWithinItsCapacity() {
        const QTemporaryDir store;
        for (int i = 0; i < 10; ++i) {
            const QString path = folder_.put(QString("n%1.obj").arg(i), objText());
            QVERIFY(ImportCache(store.path(), "1", 3000).get(path, [&] { return importModel(path); }).model);
        }
        qint64 used = 0;
        for (const QFileInfo& entry : QDir(store.path()).entryInfoList(QDir::Files)) {
            used += entry.size();
        }
        QVERIFY(used > 0 && used <= 3000);
    }

    void storedBytesReadBackOrAreRefused() {
        const Model flyer = **loadModel("builtin:flyer");
        const std::string bytes = encodeModel(flyer);
        QVERIFY(*decodeModel(bytes) == flyer);
        for (std::size_t size = 0; size < bytes.size(); size += 97) {
            QVERIFY(!decodeModel(std::string_view(bytes).substr(0, size)));
        }
        Model unsound = flyer;
        unsound.meshes[0].indices[0] = 1'000'000;
        QVERIFY(!decodeModel(encodeModel(unsound)));
        unsound = flyer;
        unsound.skeleton.joints[1].parent = 1;
        QVERIFY(!decodeModel(encodeModel(unsound)));
    }

    void aWrittenGlbMovesAsItsModelDoes() {
        std::vector<Model> models{**loadModel("builtin:flyer"), folder_.imported("a.fbx", fbxText({100, true}))};
        if (hasRealAssets()) {
            models.push_back(**loadModel(realAsset("quaternius/knight/KnightCharacter.fbx").toStdString()));
        }
        for (const Model& model : models) {
            const Model again = folder_.imported("again.glb", QByteArray::fromStdString(writeGlb(model)));
            const auto posed = [](const Model& m) {
                return skinOf(m, modelMatrices(m.skeleton, poseOf(m.skeleton, m.clips.at(0), 0.41)));
            };
            QCOMPARE(again.triangleCount(), model.triangleCount());
            COMPARE_NEAR(posed(again).low, posed(model).low, 1e-4);
            COMPARE_NEAR(posed(again).high, posed(model).high, 1e-4);
        }
    }
};

TILTYARD_TEST(ModelLibraryTest)
#include "ModelLibraryTest.moc"
