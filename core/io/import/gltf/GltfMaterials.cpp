#include "core/io/import/gltf/GltfMaterials.h"

#include "core/gltf/SamplerCodes.h"
#include "core/io/import/ModelBuilding.h"
#include "core/io/import/gltf/GltfAccessors.h"
#include "core/io/import/gltf/GltfDocument.h"

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <map>

namespace tiltyard::io {
namespace {

constexpr const char* specularExtension = "KHR_materials_pbrSpecularGlossiness";

template <class Enum, std::size_t size>
Enum enumOfCode(const std::array<int, size>& codes, int code) {
    const auto found = std::ranges::find(codes, code);
    return found == codes.end() ? Enum() : static_cast<Enum>(found - codes.begin());
}

TextureSampler samplerOf(const tinygltf::Model& gltf, const tinygltf::Texture& texture) {
    if (texture.sampler < 0 || texture.sampler >= std::ssize(gltf.samplers)) {
        return {};
    }
    const tinygltf::Sampler& sampler = gltf.samplers[static_cast<std::size_t>(texture.sampler)];
    return {enumOfCode<TextureWrap>(gltf::wrapCodes, sampler.wrapS),
            enumOfCode<TextureWrap>(gltf::wrapCodes, sampler.wrapT),
            std::min(enumOfCode<TextureFilter>(gltf::filterCodes, sampler.magFilter), TextureFilter::Linear),
            enumOfCode<TextureFilter>(gltf::filterCodes, sampler.minFilter)};
}

/// A number that no `int` holds becomes one that no list reaches.
int indexIn(const tinygltf::Value& object, const char* key, int fallback) {
    return static_cast<int>(std::clamp<double>(gltfNumber(object, key, fallback), -1, std::numeric_limits<int>::max()));
}

/// A WebP or KTX image is named by an extension.
int imageOfTexture(const tinygltf::Texture& texture) {
    int image = texture.source;
    for (const auto& [name, extension] : texture.extensions) {
        image = image < 0 ? indexIn(extension, "source", -1) : image;
    }
    return image;
}

/// TinyGLTF leaves a texture inside an extension as plain JSON.
tinygltf::TextureInfo textureInfoOf(const tinygltf::Value& object) {
    tinygltf::TextureInfo info;
    info.index = indexIn(object, "index", -1);
    info.texCoord = indexIn(object, "texCoord", 0);
    if (object.Has("extensions") && object.Get("extensions").IsObject()) {
        info.extensions = object.Get("extensions").Get<tinygltf::Value::Object>();
    }
    return info;
}

/// Null for what is neither a number nor a list of them. The material extensions have nothing else but textures.
nlohmann::json factorOf(const tinygltf::Value& value) {
    nlohmann::json factor = value.IsNumber() ? nlohmann::json(value.GetNumberAsDouble()) : nlohmann::json();
    for (int i = 0; i < static_cast<int>(value.ArrayLen()); ++i) {
        factor.push_back(value.Get(i).GetNumberAsDouble());
    }
    return factor;
}

bool isPlainKey(const std::string& key) {
    return key.find_first_of("/~") == std::string::npos;
}

class GltfMaterialReader {
public:
    GltfMaterialReader(const tinygltf::Model& gltf, ModelFiles& files, Model& model)
        : gltf_(gltf), files_(files), model_(model) {}

    Material read(const tinygltf::Material& source) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        const tinygltf::Value& specular = gltfExtension(source.extensions, specularExtension);
        Material material{.name = source.name,
                          .metallic = static_cast<float>(pbr.metallicFactor),
                          .roughness = static_cast<float>(pbr.roughnessFactor),
                          .alphaMode = source.alphaMode == "MASK"    ? AlphaMode::Mask
                                       : source.alphaMode == "BLEND" ? AlphaMode::Blend
                                                                     : AlphaMode::Opaque,
                          .alphaCutoff = static_cast<float>(source.alphaCutoff),
                          .doubleSided = source.doubleSided};
        for (int i = 0; i < 4; ++i) {
            material.colour[i] = static_cast<float>(
                gltfNumber(specular, "diffuseFactor", pbr.baseColorFactor.at(static_cast<std::size_t>(i)), i));
        }
        if (source.extensions.contains(specularExtension) && pbr == tinygltf::PbrMetallicRoughness()) {
            material.metallic = 0;
            material.roughness = static_cast<float>(1 - gltfNumber(specular, "glossinessFactor", 1));
        }
        const tinygltf::TextureInfo colour =
            pbr.baseColorTexture.index >= 0 ? pbr.baseColorTexture : textureInfoOf(specular.Get("diffuseTexture"));
        material.texture = textureOf(colour.index, TextureUse::Drawn);
        material.forExport.colourMapping = mappingOf(colour);
        readForExport(source, material.forExport);
        return material;
    }

private:
    void readForExport(const tinygltf::Material& source, ExportMaterial& material) {
        if (source.emissiveFactor.size() == 3) {
            material.emissive = glm::make_vec3(source.emissiveFactor.data());
        }
        addMap(material, {MapKind::MetalRoughness}, source.pbrMetallicRoughness.metallicRoughnessTexture);
        addMap(material, {.kind = MapKind::Normal, .strength = static_cast<float>(source.normalTexture.scale)},
               source.normalTexture);
        addMap(material, {.kind = MapKind::Occlusion, .strength = static_cast<float>(source.occlusionTexture.strength)},
               source.occlusionTexture);
        addMap(material, {MapKind::Emissive}, source.emissiveTexture);
        nlohmann::json kept;
        for (const auto& [name, extension] : source.extensions) {
            if (name.starts_with("KHR_materials_") && name != specularExtension && isPlainKey(name)) {
                kept[name] = readExtension(name, extension, material);
            } else {
                addExportLoss(model_, say(TY_TEXT("Import", "the material extension %1"), name));
            }
        }
        material.gltfExtensions = kept.is_null() ? "" : kept.dump();
    }

    /// Gives the extension's factors, and adds its textures to the material.
    nlohmann::json readExtension(const std::string& name, const tinygltf::Value& extension, ExportMaterial& material) {
        nlohmann::json factors = nlohmann::json::object();
        for (const std::string& key : extension.Keys()) {
            const tinygltf::Value& member = extension.Get(key);
            if (key.ends_with("Texture") && isPlainKey(key)) {
                addMap(material,
                       {.kind = MapKind::Extension,
                        .strength = static_cast<float>(gltfNumber(member, "scale", 1)),
                        .extensionPath = '/' + name + '/' + key},
                       textureInfoOf(member));
            } else if (nlohmann::json factor = factorOf(member); !factor.is_null()) {
                factors[key] = std::move(factor);
            }
        }
        return factors;
    }

    template <class Info>
    void addMap(ExportMaterial& material, MaterialMap map, const Info& info) {
        try {
            map.texture = textureOf(info.index, TextureUse::Exported);
            map.mapping = mappingOf(info);
        } catch (const ImportError&) {
            // The model can be used without it.
            addExportLoss(model_, say(TY_TEXT("Import", "texture %1, which cannot be read"), info.index));
        }
        if (map.texture != noTexture) {
            material.maps.push_back(std::move(map));
        }
    }

    template <class Info>
    TextureMapping mappingOf(const Info& info) const {
        if (info.index < 0) {
            return {};
        }
        const tinygltf::Value& transform = gltfExtension(info.extensions, "KHR_texture_transform");
        const auto pair = [&](const char* key, double fallback) {
            return glm::vec2(gltfNumber(transform, key, fallback, 0), gltfNumber(transform, key, fallback, 1));
        };
        return {samplerOf(gltf_, gltfEntry(gltf_.textures, "textures", info.index)),
                static_cast<int>(std::clamp(gltfNumber(transform, "texCoord", info.texCoord), 0.0, maxUvSets - 1.0)),
                {pair("offset", 0), static_cast<float>(gltfNumber(transform, "rotation", 0)), pair("scale", 1)}};
    }

    int textureOf(int index, TextureUse use) {
        const int image = index < 0 ? -1 : imageOfTexture(gltfEntry(gltf_.textures, "textures", index));
        if (image < 0) {
            return noTexture;
        }
        int& texture = textureOfImage_.try_emplace(image, noTexture).first->second;
        return texture = texture == noTexture ? addImage(image, use) : texture;
    }

    int addImage(int index, TextureUse use) {
        const tinygltf::Image& image = gltfEntry(gltf_.images, "images", index);
        if (!image.uri.empty() && !image.uri.starts_with("data:")) {
            return addTextureFile(pathInUri(image.uri), use, files_, model_);
        }
        const std::span<const unsigned char> bytes =
            image.bufferView < 0 ? image.image : bufferViewBytes(gltf_, image.bufferView);
        // TinyGLTF leaves the URI of a type of image that it does not know.
        const QByteArray other =
            QByteArray::fromBase64(QByteArray::fromStdString(image.uri.substr(image.uri.find(',') + 1)));
        model_.textures.push_back(
            {"#image" + std::to_string(index), std::string(bytes.begin(), bytes.end()) + other.toStdString()});
        return static_cast<int>(model_.textures.size()) - 1;
    }

    const tinygltf::Model& gltf_;
    ModelFiles& files_;
    Model& model_;
    std::map<int, int> textureOfImage_;
};

} // namespace

void addGltfMaterials(const tinygltf::Model& gltf, ModelFiles& files, Model& model) {
    GltfMaterialReader reader(gltf, files, model);
    for (const tinygltf::Material& source : gltf.materials) {
        model.materials.push_back(reader.read(source));
    }
    model.materials.push_back({.colour = glm::vec4(1), .metallic = 1, .roughness = 1});
}

} // namespace tiltyard::io
