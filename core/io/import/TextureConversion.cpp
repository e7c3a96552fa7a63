#include "core/io/import/TextureConversion.h"

#include "core/gltf/GlbMaterials.h"
#include "core/io/import/Limits.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <cstdlib>
#include <memory>
#include <optional>
#include <span>

namespace tiltyard::io {
namespace {

/// Some programs leave the unused alpha of a 32-bit TGA at zero, which would cut the whole surface out.
void makeOpaqueIfAllClear(std::span<stbi_uc> rgba) {
    for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
        if (rgba[alpha] != 0) {
            return;
        }
    }
    for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
        rgba[alpha] = 255;
    }
}

std::optional<std::string> asPng(const std::string& image) {
    const auto* bytes = reinterpret_cast<const stbi_uc*>(image.data());
    const auto size = static_cast<int>(image.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(bytes, size, &width, &height, &channels) == 0 ||
        std::abs(std::int64_t{width} * height) > importLimits::convertedPixels) {
        return std::nullopt;
    }
    const int wanted = channels % 2 == 0 ? 4 : 3;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes, size, &width, &height, &channels, wanted), stbi_image_free);
    if (!pixels) {
        return std::nullopt;
    }
    if (wanted == 4) {
        makeOpaqueIfAllClear({pixels.get(), static_cast<std::size_t>(std::int64_t{width} * height * wanted)});
    }
    std::string png;
    const auto append = [](void* text, void* data, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), static_cast<std::size_t>(count));
    };
    if (stbi_write_png_to_func(append, &png, width, height, wanted, pixels.get(), 0) == 0) {
        return std::nullopt;
    }
    return png;
}

} // namespace

void convertTexturesToPng(Model& model) {
    for (Texture& texture : model.textures) {
        if (auto png = gltf::canEmbed(texture) ? std::nullopt : asPng(texture.bytes)) {
            texture.bytes = std::move(*png);
        }
    }
}

} // namespace tiltyard::io
