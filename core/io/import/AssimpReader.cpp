#include "core/io/import/AssimpReader.h"

#include "core/io/import/AssimpScene.h"

#include <QRegularExpression>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace tiltyard::io {
namespace {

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

[[noreturn]] void throwAssimpError(const QString& detail) {
    if (detail.contains(u"bad_alloc")) {
        throw std::bad_alloc();
    }
    if (detail.contains(u"mNumMeshes is 0")) {
        rejectEmptyModel();
    }
    static const QRegularExpression unsupported("unsupported|not supported|not implemented",
                                                QRegularExpression::CaseInsensitiveOption);
    if (detail.contains(unsupported)) {
        throw ImportError{
            say(TY_TEXT("Import",
                        "It uses a part of its format that cannot be read (%1). Export it again, as glTF if you can."),
                detail.simplified().left(200).toStdString())};
    }
    rejectAsDamaged(detail);
}

} // namespace

Model readWithAssimp(const QByteArray& bytes, AssimpFormat format, ModelFiles& files, const QString& stem) {
    // The extension makes Assimp choose the format's reader.
    const QString name = stem + (format == AssimpFormat::Fbx ? ".fbx" : format == AssimpFormat::Obj ? ".obj" : ".dae");
    files.substitute(name, bytes);
    std::vector<Message> warnings;
    Assimp::Importer assimp;
    assimp.SetIOHandler(new AssimpFiles(files, warnings));
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = assimp.ReadFile(name.toStdString(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        throwAssimpError(QString::fromUtf8(assimp.GetErrorString()));
    }
    Model model = modelOfScene(*scene);
    model.warnings.insert(model.warnings.begin(), warnings.begin(), warnings.end());
    addMaterials(*scene, files, model);
    // The root is Assimp's own. Later versions put the axes into it, but scale it to centimetres.
    if (format == AssimpFormat::Fbx) {
        model.skeleton.joints.front().rest = fbxSpaceOf(*scene);
    }
    return model;
}

} // namespace tiltyard::io
