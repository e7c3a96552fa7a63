#pragma once

#include "core/animation/Skin.h"

#include <map>

namespace tiltyard::exchange {

/// Copies meshes from imported models into an exported one, with the materials and textures that they use, each once.
/// The sources must outlive it.
class MeshCopier {
public:
    explicit MeshCopier(Model& into) : into_(into) {}

    /// The mesh as it lies with its source's joints at `joints`. The caller sets its joint and bindings.
    Mesh& addPosed(const Model& source, const Mesh& mesh, std::span<const Mat4> joints);

    /// The meshes that pass the filter, at rest and rigid, all on `joint`.
    void addRigid(const Model& source, const MeshFilter& filter, int joint);

private:
    int materialOf(const Model& source, int index);
    int textureOf(const Model& source, int index);

    Model& into_;
    std::map<const Material*, int> materials_;
    std::map<std::string_view, int> textures_; ///< By their bytes, since the pieces of a kit share an atlas.
};

/// Adds a note if the GLB of `exported` lacks something that the file of `source` has. `name` is the item's.
void noteModelLosses(const std::string& name, const Model& source, const Model& exported, std::vector<Message>& notes);

} // namespace tiltyard::exchange
