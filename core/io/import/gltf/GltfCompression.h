#pragma once

#include <tiny_gltf.h>

// Each of these leaves plain buffer views and accessors where the document had compressed ones.
namespace tiltyard::io {

inline constexpr const char* meshoptExtension = "EXT_meshopt_compression";
inline constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

void decompressMeshopt(tinygltf::Model& gltf);
void decompressDraco(tinygltf::Model& gltf);

} // namespace tiltyard::io
