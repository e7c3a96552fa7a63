#include "core/io/import/AssimpScene.h"

#include <QFileInfo>

#include <assimp/scene.h>

#include <algorithm>
#include <map>
#include <span>

namespace tiltyard::io {
namespace {

bool isImagePath(const QString& path) {
    static const QStringList suffixes{"png", "jpg", "jpeg", "bmp", "tga", "gif", "webp", "tif", "tiff"};
    return path.startsWith(u"#image") || suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// Files often give the path that a texture had on the artist's machine, so its bare name is tried too.
std::optional<QByteArray> imageAt(const aiScene& scene, const aiString& reference, ModelFiles& files) {
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(reference.C_Str()); embedded && embedded->mHeight == 0) {
        return QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
    }
    const QString path = QString::fromUtf8(reference.C_Str()).replace('\\', '/');
    const QString bare = path.section('/', -1);
    if (!isImagePath(path)) {
        return std::nullopt;
    }
    for (const QString& candidate :
         QStringList{path, bare, QString::fromUtf8(QByteArray::fromPercentEncoding(bare.toUtf8())), "textures/" + bare,
                     "Textures/" + bare, "../textures/" + bare, "../Textures/" + bare}) {
        if (auto bytes = candidate.startsWith(u"//") ? std::nullopt : files.read(candidate)) {
            return bytes;
        }
    }
    return std::nullopt;
}

int addTexture(const aiScene& scene, const aiString& reference, ModelFiles& files, Model& model) {
    const std::string name = QString::fromUtf8(reference.C_Str()).replace('\\', '/').section('/', -1).toStdString();
    const std::optional<QByteArray> bytes = imageAt(scene, reference, files);
    if (!bytes) {
        model.warnings.push_back(say(
            TY_TEXT("Import", "The texture \"%1\" is missing or is no common image. Put it beside the model."), name));
        return noTexture;
    }
    model.textures.push_back({name, bytes->toStdString()});
    return static_cast<int>(model.textures.size()) - 1;
}

} // namespace

void addMaterials(const aiScene& scene, ModelFiles& files, Model& model) {
    std::map<std::string, int> textureAt;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Material material;
        material.name = QString::fromUtf8(source->GetName().C_Str()).toStdString();
        aiColor4D colour(0.8F, 0.8F, 0.8F, 1);
        const bool isPbr = source->Get(AI_MATKEY_BASE_COLOR, colour) == aiReturn_SUCCESS;
        if (isPbr) {
            source->Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
            source->Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        } else {
            source->Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        }
        material.colour = {colour.r, colour.g, colour.b, 1};
        aiString reference;
        if (source->GetTexture(aiTextureType_BASE_COLOR, 0, &reference) == aiReturn_SUCCESS ||
            source->GetTexture(aiTextureType_DIFFUSE, 0, &reference) == aiReturn_SUCCESS) {
            const auto [entry, isNew] = textureAt.try_emplace(reference.C_Str());
            material.texture = entry->second = isNew ? addTexture(scene, reference, files, model) : entry->second;
        }
        if (!isPbr && material.texture != noTexture) {
            material.colour = glm::vec4(1); // In the older formats a texture stands in for the colour.
        }
        model.materials.push_back(std::move(material));
    }
}

} // namespace tiltyard::io
