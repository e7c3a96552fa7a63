#include "core/io/import/AssimpScene.h"
#include "core/io/import/ModelBuilding.h"

#include <assimp/scene.h>

#include <algorithm>
#include <map>
#include <span>

namespace tiltyard::io {
namespace {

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

TextureMapping mappingOf(const aiMaterial& source, aiTextureType type) {
    const auto wrap = [&](const char* key) {
        int mode = aiTextureMapMode_Wrap;
        source.Get(key, type, 0, mode);
        return mode == aiTextureMapMode_Wrap     ? TextureWrap::Repeat
               : mode == aiTextureMapMode_Mirror ? TextureWrap::Mirror
                                                 : TextureWrap::Clamp;
    };
    int uvSet = 0;
    source.Get(AI_MATKEY_UVWSRC(type, 0), uvSet);
    return {{wrap(_AI_MATKEY_MAPPINGMODE_U_BASE), wrap(_AI_MATKEY_MAPPINGMODE_V_BASE)},
            std::clamp(uvSet, 0, maxUvSets - 1)};
}

class AssimpMaterialReader {
public:
    AssimpMaterialReader(const aiScene& scene, ModelFiles& files, Model& model)
        : scene_(scene), files_(files), model_(model) {}

    Material read(const aiMaterial& source) {
        Material material;
        material.name = QString::fromUtf8(source.GetName().C_Str()).toStdString();
        aiColor4D colour(0.8F, 0.8F, 0.8F, 1);
        const bool isPbr = source.Get(AI_MATKEY_BASE_COLOR, colour) == aiReturn_SUCCESS;
        if (isPbr) {
            source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
            source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        } else {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        }
        material.colour = {colour.r, colour.g, colour.b, 1};
        const aiTextureType type =
            source.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR : aiTextureType_DIFFUSE;
        if (aiString reference; source.GetTexture(type, 0, &reference) == aiReturn_SUCCESS) {
            material.texture = textureAt(reference, TextureUse::Drawn);
            material.forExport.colourMapping.sampler = mappingOf(source, type).sampler;
            // A black that its missing texture would have replaced hides the model's shape.
            if (material.texture == noTexture && colour.IsBlack()) {
                material.colour = Material().colour;
            }
        }
        if (!isPbr && material.texture != noTexture) {
            material.colour = glm::vec4(1); // In the older formats a texture stands in for the colour.
        }
        setTransparency(source, material);
        readForExport(source, material);
        return material;
    }

private:
    void readForExport(const aiMaterial& source, Material& material) {
        static const std::map<aiTextureType, MapKind> kinds{
            {aiTextureType_NORMALS, MapKind::Normal},     {aiTextureType_NORMAL_CAMERA, MapKind::Normal},
            {aiTextureType_EMISSIVE, MapKind::Emissive},  {aiTextureType_EMISSION_COLOR, MapKind::Emissive},
            {aiTextureType_LIGHTMAP, MapKind::Occlusion}, {aiTextureType_AMBIENT_OCCLUSION, MapKind::Occlusion}};
        ExportMaterial& more = material.forExport;
        aiColor3D emissive(0, 0, 0);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
        more.emissive = {emissive.r, emissive.g, emissive.b};
        for (int number = aiTextureType_SPECULAR; number <= aiTextureType_UNKNOWN; ++number) {
            const auto type = static_cast<aiTextureType>(number);
            aiString reference;
            if (type == aiTextureType_BASE_COLOR || source.GetTexture(type, 0, &reference) != aiReturn_SUCCESS) {
                continue;
            }
            const auto kind = kinds.find(type);
            if (kind == kinds.end()) {
                // The colour texture is often named again for its alpha.
                const auto known = textures_.find(reference.C_Str());
                if (known == textures_.end() || known->second != material.texture) {
                    addExportLoss(model_, say(TY_TEXT("Import", "the texture \"%1\", for which glTF has no slot"),
                                              bareNameOf(reference)));
                }
            } else if (const int texture = textureAt(reference, TextureUse::Exported); texture != noTexture) {
                more.maps.push_back({kind->second, texture, mappingOf(source, type)});
                more.emissive = kind->second == MapKind::Emissive ? glm::vec3(1) : more.emissive;
            }
        }
    }

    static std::string bareNameOf(const aiString& reference) {
        return QString::fromUtf8(reference.C_Str()).replace('\\', '/').section('/', -1).toStdString();
    }

    int textureAt(const aiString& reference, TextureUse use) {
        int& texture = textures_.try_emplace(reference.C_Str(), noTexture).first->second;
        if (texture != noTexture) {
            return texture;
        }
        const aiTexture* embedded = scene_.GetEmbeddedTexture(reference.C_Str());
        if (!embedded || embedded->mHeight != 0) {
            return texture = addTextureFile(QString::fromUtf8(reference.C_Str()), use, files_, model_);
        }
        model_.textures.push_back(
            {bareNameOf(reference), {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}});
        return texture = static_cast<int>(model_.textures.size()) - 1;
    }

    const aiScene& scene_;
    ModelFiles& files_;
    Model& model_;
    std::map<std::string, int> textures_;
};

} // namespace

void addMaterials(const aiScene& scene, ModelFiles& files, Model& model) {
    AssimpMaterialReader reader(scene, files, model);
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        model.materials.push_back(reader.read(*source));
    }
}

} // namespace tiltyard::io
