#pragma once

#include "core/navigation/NavMeshSet.h"

#include <string>
#include <string_view>

// The navigation meshes of a bundle.
namespace tiltyard::navigation {

/// The meshes of all of `navAgentsOf`, as bytes. Empty if the models come with no source of meshes.
std::string encodeNavMeshes(const Project& project, const ModelSet& models);

/// Null if the bytes are damaged or hold no mesh. An agent that has no mesh of its own gets that of the smallest
/// larger one or, if there is none, of the largest.
std::shared_ptr<const NavMeshSource> decodeNavMeshes(std::string_view bytes);

} // namespace tiltyard::navigation
