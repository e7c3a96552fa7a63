#include "core/gltf/GlbMaterials.h"

#include "core/animation/Model.h"
#include "core/gltf/GlbBuilder.h"
#include "core/gltf/SamplerCodes.h"

#include <map>
#include <optional>

namespace tiltyard::gltf {
namespace {

struct ImageType {
    const char* mimeType = nullptr;
    const char* extension = nullptr; ///< The one that a texture of this type needs, if any.
};

std::optional<ImageType> imageTypeOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return ImageType{"image/png"};
    }
    if (bytes.starts_with("\xFF\xD8")) {
        return ImageType{"image/jpeg"};
    }
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP") {
        return ImageType{"image/webp", "EXT_texture_webp"};
    }
    if (bytes.starts_with("\xABKTX 20")) {
        return ImageType{"image/ktx2", "KHR_texture_basisu"};
    }
    return std::nullopt;
}

nlohmann::json samplerJson(const TextureSampler& sampler) {
    nlohmann::json json = {{"wrapS", wrapCodes.at(static_cast<std::size_t>(sampler.wrapU))},
                           {"wrapT", wrapCodes.at(static_cast<std::size_t>(sampler.wrapV))}};
    for (const auto& [key, filter] : {std::pair("magFilter", sampler.magFilter), {"minFilter", sampler.minFilter}}) {
        if (filter != TextureFilter::Default) {
            json[key] = filterCodes.at(static_cast<std::size_t>(filter));
        }
    }
    return json;
}

std::string pointerOf(const MaterialMap& map) {
    constexpr std::array pointers{"/pbrMetallicRoughness/metallicRoughnessTexture", "/normalTexture",
                                  "/occlusionTexture", "/emissiveTexture", "/extensions"};
    return pointers.at(static_cast<std::size_t>(map.kind)) + map.extensionPath;
}

class MaterialWriter {
public:
    MaterialWriter(GlbBuilder& glb, const Model& model) : glb_(glb), model_(model) {}

    void add(const Material& material) {
        const ExportMaterial& more = material.forExport;
        nlohmann::json json = {{"name", material.name},
                               {"pbrMetallicRoughness",
                                {{"baseColorFactor", floatsOf(glm::clamp(material.colour, 0.0F, 1.0F))},
                                 {"metallicFactor", std::clamp(material.metallic, 0.0F, 1.0F)},
                                 {"roughnessFactor", std::clamp(material.roughness, 0.0F, 1.0F)}}}};
        if (material.alphaMode != AlphaMode::Opaque) {
            json["alphaMode"] = material.alphaMode == AlphaMode::Mask ? "MASK" : "BLEND";
        }
        if (material.alphaMode == AlphaMode::Mask) {
            json["alphaCutoff"] = material.alphaCutoff;
        }
        if (material.doubleSided) {
            json["doubleSided"] = true;
        }
        if (more.emissive != glm::vec3(0)) {
            json["emissiveFactor"] = floatsOf(glm::clamp(more.emissive, 0.0F, 1.0F));
        }
        if (const auto extensions = nlohmann::json::parse(more.gltfExtensions, nullptr, false);
            extensions.is_object()) {
            json["extensions"] = extensions;
            for (const auto& extension : extensions.items()) {
                glb_.useExtension(extension.key());
            }
        }
        if (auto info = textureInfo(material.texture, more.colourMapping)) {
            json["pbrMetallicRoughness"]["baseColorTexture"] = std::move(*info);
        }
        for (const MaterialMap& map : more.maps) {
            if (auto info = textureInfo(map.texture, map.mapping)) {
                if (map.strength != 1) {
                    (*info)[map.kind == MapKind::Occlusion ? "strength" : "scale"] = map.strength;
                }
                json[nlohmann::json::json_pointer(pointerOf(map))] = std::move(*info);
            }
        }
        glb_.add("materials", std::move(json));
    }

private:
    /// The index of an equal entry, if the list has one already.
    std::size_t addOnce(const char* list, const nlohmann::json& entry) {
        const auto [known, isNew] = indices_.try_emplace(list + entry.dump());
        return known->second = isNew ? glb_.add(list, entry) : known->second;
    }

    std::optional<nlohmann::json> textureInfo(int texture, const TextureMapping& mapping) {
        const std::string_view bytes =
            texture == noTexture ? std::string_view() : model_.textures[static_cast<std::size_t>(texture)].bytes;
        const std::optional<ImageType> type = imageTypeOf(bytes);
        if (!type) {
            return std::nullopt;
        }
        const auto [image, isNew] = images_.try_emplace(texture);
        if (isNew) {
            image->second = glb_.add("images", {{"bufferView", glb_.addView(bytes)}, {"mimeType", type->mimeType}});
        }
        nlohmann::json entry;
        (type->extension ? entry["extensions"][type->extension] : entry)["source"] = image->second;
        if (type->extension) {
            glb_.useExtension(type->extension, true);
        }
        if (mapping.sampler != TextureSampler()) {
            entry["sampler"] = addOnce("samplers", samplerJson(mapping.sampler));
        }
        nlohmann::json info = {{"index", addOnce("textures", entry)}};
        if (mapping.uvSet != 0) {
            info["texCoord"] = mapping.uvSet;
        }
        if (const UvTransform& transform = mapping.transform; transform != UvTransform()) {
            glb_.useExtension("KHR_texture_transform");
            info["extensions"]["KHR_texture_transform"] = {{"offset", floatsOf(transform.offset)},
                                                           {"rotation", transform.rotation},
                                                           {"scale", floatsOf(transform.scale)}};
        }
        return std::make_optional(std::move(info));
    }

    GlbBuilder& glb_;
    const Model& model_;
    std::map<int, std::size_t> images_;
    std::map<std::string, std::size_t> indices_;
};

} // namespace

bool canEmbed(const Texture& texture) {
    return imageTypeOf(texture.bytes).has_value();
}

void addMaterials(GlbBuilder& glb, const Model& model) {
    MaterialWriter writer(glb, model);
    for (const Material& material : model.materials) {
        writer.add(material);
    }
}

} // namespace tiltyard::gltf
