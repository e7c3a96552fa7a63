#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

namespace tiltyard::io {

/// The default scene of a glTF or GLB file. Assimp is not used: it loses step and cubic keys and quantised meshes.
Model readGltfModel(const QByteArray& bytes, ModelFiles& files);

} // namespace tiltyard::io
