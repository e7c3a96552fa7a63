#pragma once

namespace tiltyard::inline animation {
struct Model;
struct Texture;
} // namespace tiltyard::inline animation

namespace tiltyard::gltf {

class GlbBuilder;

/// Whether glTF allows this kind of image: PNG, JPEG, or through an extension WebP or KTX 2.
bool canEmbed(const Texture& texture);

/// Adds each material at its own index, with the textures that it uses and that can be embedded.
void addMaterials(GlbBuilder& glb, const Model& model);

} // namespace tiltyard::gltf
