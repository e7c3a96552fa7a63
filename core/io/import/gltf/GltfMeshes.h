#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

#include <tiny_gltf.h>

#include <span>

namespace tiltyard::io {

/// The file's materials and their textures, and after them the format's default material.
void addGltfMaterials(const tinygltf::Model& gltf, ModelFiles& files, Model& model);

/// One mesh for each primitive of each node that is a joint, in the order of the joints.
void addGltfMeshes(const tinygltf::Model& gltf, std::span<const int> jointOfNode, Model& model);

} // namespace tiltyard::io
