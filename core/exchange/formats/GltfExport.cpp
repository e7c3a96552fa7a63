#include "core/exchange/Identifiers.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/WeaponModel.h"
#include "core/gltf/GlbWriter.h"

namespace tiltyard::exchange {
namespace {

Export exportGltf(const Project& project, const ModelSet& models) {
    Export result;
    const NameMap stems = fileStemsFor(namesOf(project.weapons));
    noteNumberedNames(stems, result.notes);
    for (const Weapon& weapon : project.weapons) {
        const Model model = weaponModel(weapon, models);
        result.files.push_back({stems.at(weapon.name) + ".glb", gltf::writeGlb(model)});
        if (model.meshes.empty()) {
            result.notes.push_back(
                say(TY_TEXT("Export", "Weapon \"%1\" has no model, so its file has only bones."), weapon.name));
        }
    }
    result.notes.push_back(
        say(TY_TEXT("Export", "A model file cannot store a weapon's grip, traces or damage. Export the tables too.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Gltf>() {
    return {TY_TEXT("Export", "Each weapon as a model with a node for every bone."), {"weapons"}, exportGltf};
}

} // namespace tiltyard::exchange
