#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

#include <tiny_gltf.h>

namespace tiltyard::io {

/// The file's materials and their textures, and after them the format's default material.
void addGltfMaterials(const tinygltf::Model& gltf, ModelFiles& files, Model& model);

} // namespace tiltyard::io
