#pragma once

#include "core/animation/Model.h"
#include "core/io/import/gltf/GltfDocument.h"

#include <span>

namespace tiltyard::io {

/// Sets `declaredBones` from the humanoid map of VRM 0.x or 1.0, if the file has one.
void addVrmHumanoid(const tinygltf::Model& gltf, std::span<const int> jointOfNode, Model& model);

} // namespace tiltyard::io
