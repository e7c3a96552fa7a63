#pragma once

#include <string>

namespace tiltyard {

struct Model;

/// The model as a binary glTF file: a node for each joint, with meshes, skins, materials, textures and clips.
/// To mark a point, add a `Joint` to a copy of the model first.
std::string writeGlb(const Model& model);

} // namespace tiltyard
