#include "core/io/ModelLibrary.h"

#include "core/animation/Pose.h"
#include "core/animation/Skin.h"
#include "core/codec/ModelCodec.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/import/ChildImport.h"
#include "core/io/import/ImportCache.h"
#include "core/model/Project.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>
#include <QUuid>

using namespace tiltyard;
using namespace tiltyard::io;
using namespace tiltyard::test;

class ModelLibraryTest : public QObject {
    Q_OBJECT

    ImportFolder folder_;

    /// A stand-in for the importing program.
    QString fakeImporter(const QByteArray& script) const {
        const QString path = folder_.write("stand-in", "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

    static std::string causeOf(const ImportResult& result) {
        return result.model ? "" : toString(result.model.error().cause);
    }

private slots:
    void aFileIsReadAgainOnlyWhenItOrItsDataChanges() {
        GltfBuilder draft;
        const QString data = folder_.write("blade.bin", draft.data());
        const QString path = folder_.write("blade.gltf", draft.text("blade.bin"));
        const QString folder = QFileInfo(path).path();
        const SharedModel first = *loadModel("blade.gltf", folder);
        QCOMPARE(*loadModel(path.toStdString()), first);
        QCOMPARE(filesOfModel("blade.gltf", folder), (QStringList{path, data}));

        const float corners[] = {0, 0, 0, 1, 0, 0, 0, 2, 0, 0};
        folder_.write("blade.bin", {reinterpret_cast<const char*>(corners), sizeof corners});
        COMPARE_NEAR(restSkin(**loadModel("blade.gltf", folder)).high, {1, 2, 0}, 0);
    }

    void aProjectsMissingModelIsAnErrorBesideTheOthers() {
        Project project;
        project.weapons = {{"a", "builtin:sword"}, {"b", "gone.glb"}, {"c", "builtin:spoon"}, {"bare"}};
        const ModelSet models = loadModels(project, QFileInfo(folder_.write("x", "")).path());
        QVERIFY(models.find("builtin:sword") && models.find("builtin:mannequin"));
        QCOMPARE(models.errors().size(), 2U);
        QVERIFY(toString(models.errorOf("gone.glb")->message()).starts_with("gone.glb: There is no such file"));
        QVERIFY(toString(models.errorOf("builtin:spoon")->cause).find("builtin:mace") != std::string::npos);
    }

    void theChildGivesWhatThisProcessWould() {
        QVERIFY(!importerExecutable().isEmpty());
        const QString good = folder_.write("good.fbx", fbxText({.texture = "lost.png"}));
        QVERIFY(*importInChild(good, importerExecutable()).model == *importModel(good).model);
        const QString bad = folder_.write("bad.gltf", "{\n\n?");
        QCOMPARE(importInChild(bad, importerExecutable()).model.error(), importModel(bad).model.error());
    }

    void aChildThatCrashesHangsOrPrintsGarbageGivesOneError() {
        QVERIFY(causeOf(importInChild("a.glb", fakeImporter("kill -SEGV $$"))).find("crashed") != std::string::npos);
        QVERIFY(causeOf(importInChild("a.glb", fakeImporter("echo nonsense"))).find("crashed") != std::string::npos);
        QVERIFY(causeOf(importInChild("a.glb", fakeImporter("exec sleep 60"), {}, std::chrono::milliseconds(100)))
                    .starts_with("Reading it takes more than 0.1 s"));
    }

    void cancellingEndsTheChildAndLeavesNoTrace() {
        int looks = 0;
        QCOMPARE(causeOf(importInChild("a.glb", fakeImporter("exec sleep 600"), [&] { return ++looks == 3; })),
                 "Reading it was cancelled.");
        QCOMPARE(looks, 3);

        // The comment keeps an earlier run's entry in the cache from answering.
        const QByteArray remark = "# " + QUuid::createUuid().toByteArray() + '\n';
        const std::string source = folder_.write("slow.obj", remark + objText()).toStdString();
        QVERIFY(!loadModel(source, {}, [] { return true; }));
        QVERIFY(loadModel(source));
    }

#ifdef Q_OS_UNIX
    void aFileThatAsksForTooMuchMemoryCostsOneMessage() {
        // Assimp makes room for all the numbers before it reads one: 6 GB.
        const QByteArray text = colladaText({}).replace(R"(count="9")", R"(count="1500000000")");
        QCOMPARE(causeOf(importInChild(folder_.write("greedy.dae", text), importerExecutable())),
                 "Reading it takes more than 2000 MB of memory. It is damaged or too large.");
    }
#endif

    void damagedFilesAreRefusedOrWhole() {
        QRandomGenerator random(7);
        const std::pair<QString, QByteArray> files[] = {
            {"a.glb", QByteArray::fromStdString(gltf::writeGlb(**loadModel("builtin:flyer")))},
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
                const ImportResult result = importInChild(folder_.write(name, bytes), importerExecutable());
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
        const Model first = get(folder_.write("one/a.fbx", fbx));
        const QString copy = folder_.write("two/a.fbx", fbx);
        QVERIFY(get(copy) == first);
        QCOMPARE(imports, 1);

        folder_.write("two/skin.png", "old");
        QCOMPARE(get(copy).textures.at(0).bytes, "old");
        folder_.write("two/skin.png", "new");
        QCOMPARE(get(copy).textures.at(0).bytes, "new");
        QCOMPARE(imports, 3);

        const QString entry = QDir(store.path()).entryInfoList(QDir::Files).at(0).filePath();
        writeFileBytes(entry, readFileBytes(entry).replace("new", "now"));
        QCOMPARE(get(copy).textures.at(0).bytes, "new");
        get(copy, "2");
        QCOMPARE(imports, 5);
    }

    void theCacheKeepsWithinItsCapacity() {
        const QTemporaryDir store;
        for (int i = 0; i < 10; ++i) {
            const QString path = folder_.write(QString("n%1.obj").arg(i), objText());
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
        const std::string bytes = codec::encodeModel(flyer);
        QVERIFY(*codec::decodeModel(bytes) == flyer);
        for (std::size_t size = 0; size < bytes.size(); size += 97) {
            QVERIFY(!codec::decodeModel(std::string_view(bytes).substr(0, size)));
        }
        Model unsound = flyer;
        unsound.meshes[0].indices[0] = 1'000'000;
        QVERIFY(!codec::decodeModel(codec::encodeModel(unsound)));
        unsound = flyer;
        unsound.skeleton.joints[1].parent = 1;
        QVERIFY(!codec::decodeModel(codec::encodeModel(unsound)));
    }

    void aWrittenGlbMovesAsItsModelDoes() {
        std::vector<Model> models{**loadModel("builtin:flyer"), folder_.imported("a.fbx", fbxText({100, true}))};
        if (hasRealAssets()) {
            models.push_back(**loadModel(realAsset("quaternius/knight/KnightCharacter.fbx").toStdString()));
        }
        for (const Model& model : models) {
            const Model again = folder_.imported("again.glb", QByteArray::fromStdString(gltf::writeGlb(model)));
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
