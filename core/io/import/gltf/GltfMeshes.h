#pragma once

#include "core/animation/Model.h"

#include <tiny_gltf.h>

#include <span>

namespace tiltyard::io {

/// One mesh for each primitive of each node that is a joint, in the order of the joints. The model has its
/// materials already.
void addGltfMeshes(const tinygltf::Model& gltf, std::span<const int> jointOfNode, Model& model);

} // namespace tiltyard::io
