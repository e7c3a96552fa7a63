#pragma once

#include <string>

namespace tiltyard::inline animation {
struct Model;
} // namespace tiltyard::inline animation

namespace tiltyard::gltf {

/// The model as a binary glTF file: a node for each joint, with meshes, skins, materials, textures and clips.
/// To mark a point, add a `Joint` to a copy of the model first.
std::string writeGlb(const Model& model);

} // namespace tiltyard::gltf
