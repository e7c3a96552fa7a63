#include "core/io/import/Importer.h"

#include "core/io/import/AssimpScene.h"
#include "core/io/import/FaceCounts.h"
#include "core/io/import/GltfFile.h"
#include "core/io/import/Limits.h"
#include "core/io/import/PostProcess.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace tiltyard::io {
namespace {

enum class ModelFormat : std::uint8_t { Gltf, Fbx, Collada, Obj };

/// Assimp reads nothing but what `ModelFiles` gives it.
class AssimpFiles : public Assimp::IOSystem {
public:
    AssimpFiles(ModelFiles& files, std::vector<Message>& warnings) : files_(files), warnings_(warnings) {}

    bool Exists(const char* name) const override { return files_.read(pathOf(name)).has_value(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const QString path = pathOf(name);
        const bool materials = path.endsWith(u".mtl", Qt::CaseInsensitive);
        const std::optional<QByteArray> bytes = files_.read(path);
        if (!bytes) {
            if (materials && warnings_.empty()) {
                warnings_.push_back(
                    say(TY_TEXT("Import", "The material file \"%1\" is missing. Put it beside the model."),
                        path.toStdString()));
            }
            return nullptr;
        }
        const QByteArray& held = open_.emplace_back(materials ? recodedModelText(*bytes) : *bytes);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(held.constData()),
                                          static_cast<std::size_t>(held.size()));
    }

private:
    static QString pathOf(const char* name) { return QDir::cleanPath(QString::fromUtf8(name).replace('\\', '/')); }

    ModelFiles& files_;
    std::vector<Message>& warnings_;
    std::vector<QByteArray> open_;
};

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
    if (suffix == u"fbx" || suffix == u"dae" || suffix == u"obj") {
        return suffix == u"fbx" ? ModelFormat::Fbx : suffix == u"dae" ? ModelFormat::Collada : ModelFormat::Obj;
    }
    throw ImportError{
        say(TY_TEXT("Import", "This is no glTF, GLB, FBX, Collada or OBJ model. Export it as one of those."))};
}

/// The file extension that makes Assimp choose the format's reader.
const char* extensionOf(ModelFormat format) {
    constexpr const char* extensions[] = {".gltf", ".fbx", ".dae", ".obj"};
    return extensions[static_cast<std::size_t>(format)];
}

/// Names are what the artist sees, but a Collada node need only have an id.
bool namesEveryNode(const QByteArray& collada) {
    static const QRegularExpression unnamed(R"(<node\b(?![^>]*\sname\s*=))");
    return !unnamed.match(QString::fromLatin1(collada)).hasMatch();
}

[[noreturn]] void rejectEmptyModel() {
    throw ImportError{
        say(TY_TEXT("Import", "It holds no triangles, joints or clips. Export it again with the model selected."))};
}

const aiScene& sceneOf(Assimp::Importer& assimp, const QString& name) {
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = assimp.ReadFile(name.toStdString(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        const QString detail = QString::fromUtf8(assimp.GetErrorString()).simplified().left(200);
        if (detail.contains(u"bad_alloc")) {
            throw std::bad_alloc();
        }
        if (detail.contains(u"Draco") && detail.contains(u"not supported")) {
            throw ImportError{say(TY_TEXT("Import", "Its meshes are compressed with Draco, which this build of Assimp "
                                                    "cannot read. Export it again without compression."))};
        }
        if (detail.contains(u"mNumMeshes is 0")) {
            rejectEmptyModel();
        }
        throw ImportError{say(TY_TEXT("Import", "The file is damaged or cut short (%1). Export or copy it again."),
                              detail.toStdString())};
    }
    return *scene;
}

Model readModelFile(const QFileInfo& file, ModelFiles& files) {
    const std::optional<QByteArray> bytes = files.read(file.fileName());
    if (!bytes) {
        throw ImportError{say(
            file.exists() ? TY_TEXT("Import", "It cannot be read. Check that it is a file and that you may open it.")
                          : TY_TEXT("Import", "There is no such file. Locate it, or put it back."))};
    }
    const ModelFormat format = formatOfModel(*bytes, file.suffix().toLower());
    const QString name = file.completeBaseName() + extensionOf(format);
    std::vector<Message> warnings;
    Assimp::Importer assimp;
    assimp.SetIOHandler(new AssimpFiles(files, warnings));
    std::optional<GltfFile> gltf;
    if (format == ModelFormat::Gltf) {
        gltf.emplace(*bytes, files).simplifyInto(files, name);
    } else {
        const QByteArray text = recodedModelText(*bytes);
        const auto minTriangles = format == ModelFormat::Obj   ? minTrianglesInObj
                                  : format == ModelFormat::Fbx ? minTrianglesInFbx
                                                               : minTrianglesInCollada;
        checkTriangleLimit(minTriangles({text.begin(), text.end()}));
        files.substitute(name, text);
        assimp.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES,
                               format == ModelFormat::Collada && namesEveryNode(text));
    }

    const aiScene& scene = sceneOf(assimp, name);
    Model model = modelOfScene(scene);
    model.warnings = warnings;
    addMaterials(scene, files, model);
    if (gltf) {
        gltf->complete(model);
    } else {
        markUnweightedJoints(model);
    }
    // The root is Assimp's own. Later versions put the axes into it, but scale it to centimetres.
    if (format == ModelFormat::Fbx) {
        model.skeleton.joints.front().rest = fbxSpaceOf(scene);
    }
    if (model.meshes.empty() && model.clips.empty() && model.skeleton.size() < 2) {
        rejectEmptyModel();
    }
    rejectBadNumbers(model);
    postProcessMeshes(model);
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
        result.model = Error{{},
                             {},
                             say(TY_TEXT("Import", "The file is damaged or cut short (%1). Export or copy it again."),
                                 QString::fromUtf8(exception.what()).left(200).toStdString())};
    }
    result.files = files.requested();
    result.files.removeAll(file.fileName());
    return result;
}

} // namespace tiltyard::io
