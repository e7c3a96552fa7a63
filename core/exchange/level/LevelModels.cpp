#include "core/exchange/level/LevelModels.h"

#include "core/animation/ModelSet.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/models/MeshCopier.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/import/UniqueNames.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

std::pair<std::string, std::vector<std::string>> modelKeyOf(const Solid& solid) {
    std::pair key(std::get<ModelShape>(solid.shape).source, solid.omittedMeshes);
    std::ranges::sort(key.second);
    return key;
}

} // namespace

LevelModels::LevelModels(const Project& project) {
    io::UniqueNames names;
    for (const KitPiece& piece : project.kit) {
        indices_.try_emplace({piece.source, {}}, models_.size());
        models_.push_back({names.take(piece.name), piece.source});
    }
    for (const Solid& solid : project.solids) {
        if (std::holds_alternative<ModelShape>(solid.shape)) {
            if (const auto [entry, isNew] = indices_.try_emplace(modelKeyOf(solid), models_.size()); isNew) {
                models_.push_back({names.take(solid.name), entry->first.first, entry->first.second});
            }
        }
    }
    const NameMap stems = fileStemsFor(namesOf(models_));
    for (LevelModel& model : models_) {
        model.file = "kit/" + stems.at(model.name) + ".glb";
    }
}

const LevelModel* LevelModels::of(const Solid& solid) const {
    return std::holds_alternative<ModelShape>(solid.shape) ? &models_[indices_.at(modelKeyOf(solid))] : nullptr;
}

void addKitGlbs(Export& result, const LevelModels& levelModels, const ModelSet& models) {
    noteNumberedNames(fileStemsFor(namesOf(levelModels.all())), result.notes);
    for (const LevelModel& each : levelModels.all()) {
        Model model;
        model.skeleton.joints.push_back({each.name});
        if (const SharedModel source = models.find(each.source)) {
            MeshCopier(model).addRigid(*source, {.hidden = each.omittedMeshes}, 0);
            noteModelLosses(each.name, *source, model, result.notes);
        } else {
            result.notes.push_back(
                say(TY_TEXT("Export", "The model of \"%1\" was not loaded, so its file is empty."), each.name));
        }
        result.files.push_back({each.file, gltf::writeGlb(model)});
    }
}

} // namespace tiltyard::exchange
