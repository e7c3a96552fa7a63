#pragma once

#include "core/exchange/Export.h"
#include "core/model/Project.h"

#include <map>

namespace tiltyard::exchange {

/// A model that solids are made of, less the meshes that they leave out.
struct LevelModel {
    std::string name; ///< Its kit piece's, or else that of the first solid that uses it.
    std::string source;
    std::vector<std::string> omittedMeshes; ///< Sorted.
    std::string file;                       ///< Such as `kit/wall.glb`.
};

/// One for each kit piece, in their order, and then one for each other model that solids use.
class LevelModels {
public:
    explicit LevelModels(const Project& project);

    const std::vector<LevelModel>& all() const { return models_; }

    /// Null if its shape is no model.
    const LevelModel* of(const Solid& solid) const;

private:
    std::vector<LevelModel> models_;
    std::map<std::pair<std::string, std::vector<std::string>>, std::size_t> indices_;
};

/// Adds the file of each, rigid and unscaled.
void addKitGlbs(Export& result, const LevelModels& levelModels, const ModelSet& models);

} // namespace tiltyard::exchange
