#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

#include <assimp/scene.h>

// Conversion of an Assimp scene to a `Model`.
namespace tiltyard::io {

/// The skeleton, meshes and clips, in the file's own units and axes.
Model modelOfScene(const aiScene& scene);

/// Adds the materials and their textures. A texture that cannot be found is a warning.
void addMaterials(const aiScene& scene, ModelFiles& files, Model& model);

/// From an FBX file's units and axes to metres and Y up, which Assimp only reports.
JointPose fbxSpaceOf(const aiScene& scene);

} // namespace tiltyard::io
