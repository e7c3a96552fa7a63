#include "core/io/import/AssimpScene.h"
#include "core/io/import/ModelBuilding.h"

#include <assimp/scene.h>

#include <map>
#include <span>

namespace tiltyard::io {
namespace {

int addTexture(const aiScene& scene, const aiString& reference, ModelFiles& files, Model& model) {
    QString path = QString::fromUtf8(reference.C_Str());
    const aiTexture* embedded = scene.GetEmbeddedTexture(reference.C_Str());
    if (!embedded || embedded->mHeight != 0) {
        return addTextureFile(path, files, model);
    }
    model.textures.push_back({path.replace('\\', '/').section('/', -1).toStdString(),
                              {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}});
    return static_cast<int>(model.textures.size()) - 1;
}

/// These formats have no alpha mode. Exporters disagree on which of 0 and 1 is opaque, so both are taken for it.
void setTransparency(const aiMaterial& source, Material& material) {
    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);
    if (opacity > 0.01F && opacity < 0.99F) {
        material.alphaMode = AlphaMode::Blend;
        material.colour.a = opacity;
    } else if (material.texture != noTexture) {
        material.alphaMode = AlphaMode::Mask;
        material.alphaCutoff = 0.3F;
    }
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
            // A black that its missing texture would have replaced hides the model's shape.
            if (material.texture == noTexture && colour.IsBlack()) {
                material.colour = Material().colour;
            }
        }
        if (!isPbr && material.texture != noTexture) {
            material.colour = glm::vec4(1); // In the older formats a texture stands in for the colour.
        }
        setTransparency(*source, material);
        model.materials.push_back(std::move(material));
    }
}

} // namespace tiltyard::io
