#pragma once

#include <map>
#include <string>

namespace tiltyard::inline animation {
struct Model;
} // namespace tiltyard::inline animation

namespace tiltyard::gltf {

/// What a glTF file can say and a `Model` cannot. Extras are JSON text.
struct GlbAnnotations {
    std::map<int, int> instances; ///< For a joint with no mesh, the joint whose rigid meshes it shows too.
    std::map<int, std::string> jointExtras;
    std::map<std::string, std::string> clipExtras; ///< By the clip's name.
};

/// The model as a binary glTF file: a node for each joint, with meshes, skins, materials, textures and clips.
/// To mark a point, add a `Joint` to a copy of the model first.
std::string writeGlb(const Model& model, const GlbAnnotations& annotations = {});

} // namespace tiltyard::gltf
