#include "core/codec/GlbWriter.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/WeaponModel.h"

namespace tiltyard {
namespace {

Export exportGltf(const Project& project, const ModelSet& models) {
    Export made;
    const Renaming stems = fileStemsFor(namesOf(project.weapons));
    for (const Weapon& weapon : project.weapons) {
        const Model model = weaponModel(weapon, models);
        made.files.push_back({stems.at(weapon.name) + ".glb", writeGlb(model)});
        if (model.meshes.empty()) {
            made.notes.push_back(
                say(TY_TEXT("Export", "Weapon \"%1\" has no model, so its file has only bones."), weapon.name));
        }
    }
    made.notes.push_back(
        say(TY_TEXT("Export", "A model has no place for a weapon's grip, traces or damage. Export the tables too.")));
    return made;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Gltf>() {
    return {TY_TEXT("Export", "Each weapon as a model with a node for every bone."), {"weapons"}, exportGltf};
}

} // namespace tiltyard
