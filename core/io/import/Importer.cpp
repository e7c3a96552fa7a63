#include "core/io/import/Importer.h"

#include "core/io/import/AssimpReader.h"
#include "core/io/import/BvhReader.h"
#include "core/io/import/FaceCounts.h"
#include "core/io/import/Limits.h"
#include "core/io/import/ModelBuilding.h"
#include "core/io/import/PostProcess.h"
#include "core/io/import/TextureConversion.h"
#include "core/io/import/collada/ColladaDocument.h"
#include "core/io/import/collada/ColladaModel.h"
#include "core/io/import/fbx/FbxTransforms.h"
#include "core/io/import/gltf/GltfModel.h"

#include <QFileInfo>

namespace tiltyard::io {
namespace {

enum class ModelFormat : std::uint8_t { Gltf, Fbx, Collada, Obj, Bvh };

/// The content decides where it can, since files get renamed.
ModelFormat formatOfModel(const QByteArray& bytes, const QString& suffix) {
    if (bytes.isEmpty()) {
        throw ImportError{say(TY_TEXT("Import", "The file is empty. Export or copy it again."))};
    }
    if (bytes.startsWith("version https://git-lfs")) {
        throw ImportError{say(TY_TEXT("Import", "This is a Git LFS pointer, not the model. Run \"git lfs pull\"."))};
    }
    if (bytes.startsWith("Kaydara FBX")) {
        return ModelFormat::Fbx;
    }
    if (bytes.startsWith("glTF") || suffix == u"gltf") {
        return ModelFormat::Gltf;
    }
    if (bytes.startsWith("HIERARCHY") || suffix == u"bvh") {
        return ModelFormat::Bvh;
    }
    if (suffix == u"fbx" || suffix == u"dae" || suffix == u"obj") {
        return suffix == u"fbx" ? ModelFormat::Fbx : suffix == u"dae" ? ModelFormat::Collada : ModelFormat::Obj;
    }
    throw ImportError{say(
        TY_TEXT("Import", "This is not a glTF, GLB, VRM, FBX, Collada, OBJ or BVH file. Export it as one of those."))};
}

Model readInFormat(ModelFormat format, const QByteArray& bytes, const QString& stem, ModelFiles& files) {
    if (format == ModelFormat::Gltf) {
        return readGltfModel(bytes, files);
    }
    const QByteArray text = recodedModelText(format == ModelFormat::Collada ? withDeclaredEncodingRead(bytes) : bytes);
    const std::string_view view(text.begin(), text.end());
    if (format == ModelFormat::Bvh) {
        return readBvh(view);
    }
    Model model;
    if (format == ModelFormat::Fbx) {
        rejectOldFbx(view);
        checkTriangleLimit(minTrianglesInFbx(view));
        model = readWithAssimp(text, AssimpFormat::Fbx, files);
        correctFbxTransforms(view, model);
    } else if (format == ModelFormat::Collada) {
        checkTriangleLimit(minTrianglesInCollada(view));
        model = readColladaModel(text, files);
    } else {
        checkTriangleLimit(minTrianglesInObj(view));
        model = readWithAssimp(text, AssimpFormat::Obj, files, stem);
    }
    markUnweightedJoints(model);
    warnOfLatin1Names(model, text);
    return model;
}

Model readModelFile(const QFileInfo& file, ModelFiles& files) {
    const std::optional<QByteArray> bytes = files.read(file.fileName());
    if (!bytes) {
        throw ImportError{say(
            file.exists() ? TY_TEXT("Import", "It cannot be read. Check that it is a file and that you may open it.")
                          : TY_TEXT("Import", "There is no such file. Locate it, or put it back."))};
    }
    Model model = readInFormat(formatOfModel(*bytes, file.suffix().toLower()), *bytes, file.completeBaseName(), files);
    if (model.meshes.empty() && model.clips.empty() && model.skeleton.size() < 2) {
        rejectEmptyModel();
    }
    rejectBadNumbers(model);
    postProcessMeshes(model);
    convertTexturesToPng(model);
    postProcessClips(model, file.completeBaseName().toStdString());
    warnOfOddSize(model);
    return model;
}

} // namespace

ImportResult importModel(const QString& path) {
    const QFileInfo file(path);
    ModelFiles files(file.dir());
    ImportResult result;
    try {
        result.model = readModelFile(file, files);
    } catch (const ImportError& error) {
        result.model = Error{{}, error.location, error.cause};
    } catch (const std::bad_alloc&) {
        result.model =
            Error{{},
                  {},
                  say(TY_TEXT("Import", "Reading it takes more than %1 MB of memory. It is damaged or too large."),
                      importLimits::memoryBytes / importLimits::megabyte)};
    } catch (const std::exception& exception) {
        result.model = Error{{}, {}, damagedFile(QString::fromUtf8(exception.what()))};
    }
    result.files = files.requested();
    result.files.removeAll(file.fileName());
    return result;
}

} // namespace tiltyard::io
