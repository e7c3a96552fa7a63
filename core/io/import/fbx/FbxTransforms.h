#pragma once

#include "core/animation/Model.h"

#include <string_view>

namespace tiltyard::io {

/// Throws for a version of the format that Assimp does not read.
void rejectOldFbx(std::string_view bytes);

/// Holds a model that Assimp read against its FBX file, and replaces each rest pose, bind matrix and track that
/// differs. Assimp misreads pivots, post-rotations, geometric transforms, inherited scale and all but linear keys, each
/// in ways that depend on its version. What cannot be put right is a warning.
void correctFbxTransforms(std::string_view bytes, Model& model);

} // namespace tiltyard::io
