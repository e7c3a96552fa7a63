#include "core/animation/Model.h"
#include "core/io/ModelLibrary.h"
#include "core/io/import/ChildImport.h"
#include "tests/bench/Bench.h"

#include <QDir>
#include <QTemporaryDir>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace tiltyard::bench {
namespace {

/// Copies of a model and its data file, each under a path that this process has not loaded.
std::vector<std::string> freshCopies(const QFileInfo& model, const QString& under, int count) {
    std::vector<std::string> paths;
    for (int copy = 0; copy < count; ++copy) {
        const QDir folder(under + '/' + QString::number(copy));
        folder.mkpath(".");
        for (const QString& name : {model.fileName(), model.completeBaseName() + ".bin"}) {
            QFile::copy(model.dir().filePath(name), folder.filePath(name));
        }
        paths.push_back(folder.filePath(model.fileName()).toStdString());
    }
    return paths;
}

void measureImport(const QFileInfo& model) {
    constexpr int runs = 5;
    constexpr int projectModels = 20;
    const QTemporaryDir scratch;
    const std::vector<std::string> paths = freshCopies(model, scratch.path(), runs + 3 * projectModels);
    const std::string name = model.fileName().toStdString();

    std::size_t faces = 0;
    const double assimp = wallSeconds([&] {
        Assimp::Importer importer;
        importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
        const aiScene* scene = importer.ReadFile(paths[0], aiProcess_ValidateDataStructure | aiProcess_Triangulate);
        faces = 0;
        for (unsigned mesh = 0; scene && mesh < scene->mNumMeshes; ++mesh) {
            faces += scene->mMeshes[mesh]->mNumFaces;
        }
    });

    std::size_t next = 0;
    const auto loadNext = [&] {
        const Result<SharedModel> loaded = io::loadModel(paths.at(next++));
        require(loaded && (*loaded)->triangleCount() == faces, name + " has as many triangles as Assimp finds");
    };
    const double first = wallSeconds(
        [&] {
            qputenv("TILTYARD_CACHE", scratch.filePath("cache" + QString::number(next)).toLocal8Bit());
            loadNext();
        },
        runs);
    const double cached = wallSeconds(
        [&] {
            for (int each = 0; each < projectModels; ++each) {
                loadNext();
            }
        },
        3);
    report(name + ", Assimp alone", 1000 * assimp, "ms");
    reportAtMost(name + ", first import", 1000 * first, "ms", 1500 * assimp + 50);
    reportAtMost(name + ", 20 from the cache", 1000 * cached, "ms", 1000);
}

} // namespace

TILTYARD_BENCH(imports) {
    require(!io::importerExecutable().isEmpty(), "tiltyard-import is built");
    measureImport(QFileInfo(":/armoury/mannequin.glb"));
    const QDir assets(qEnvironmentVariable("TILTYARD_TEST_ASSETS"));
    for (const char* name : {"kaykit/characters/Knight.glb", "quaternius/knight/KnightCharacter.fbx",
                             "quaternius/ual/AnimationLibrary_Godot_Standard.gltf"}) {
        if (assets.exists(name)) {
            measureImport(QFileInfo(assets, name));
        }
    }
}

} // namespace tiltyard::bench
