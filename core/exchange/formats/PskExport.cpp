#include "core/exchange/actorx/ActorX.h"
#include "core/exchange/actorx/ActorXCharacter.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/models/WeaponModel.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

void addWeaponPsks(Export& result, const Project& project, const ModelSet& models) {
    const NameMap stems = fileStemsFor(namesOf(project.weapons));
    noteNumberedNames(stems, result.notes);
    const NameMap boneNames = unreal2BoneNames(project);
    noteNumberedNames(boneNames, result.notes);
    for (std::size_t i = 0; i < project.weapons.size(); ++i) {
        const Weapon& weapon = project.weapons[i];
        const Model model = weaponModel(weapon, models);
        const double scale = weapon.scale * project.settings.unreal2UnitsPerMetre;
        std::vector<ActorXBone> bones{{std::string(pskRootBone)}};
        for (const Bone& bone : weapon.bones) {
            bones.push_back({boneNames.at(bone.name), 0, {toActorX(bone.position * scale)}});
        }
        std::optional<std::string> psk = pskFile(model, bones, scale);
        if (!psk) {
            result.errors.push_back(
                {Severity::Error,
                 say(TY_TEXT("Export", "A PSK file holds at most %1 vertices and %2 materials. Use a simpler model."),
                     static_cast<double>(maxPskWedges), static_cast<double>(maxPskMaterials)),
                 Path("weapons") / i / "source"});
            continue;
        }
        if (model.meshes.empty()) {
            result.notes.push_back(
                say(TY_TEXT("Export", "Weapon \"%1\" has no model, so its file has only bones."), weapon.name));
        }
        result.files.push_back({stems.at(weapon.name) + unreal2Naming.modelSuffix, std::move(*psk)});
    }
}

Export exportPsk(const ExportSource& source) {
    const Project& project = source.valid;
    const ModelSet& models = source.models;
    Export result;
    addWeaponPsks(result, project, models);
    const std::vector<ExportedCharacter> characters = exportedCharacters(project, models, result.notes);
    for (const ExportedCharacter& character : characters) {
        addActorXCharacter(result, character, project.settings.unreal2UnitsPerMetre);
    }
    noteUnbakedMotion(characters, result.notes);
    result.notes.push_back(
        say(TY_TEXT("Export", "A model file cannot store a weapon's grip, traces or damage. Export the tables too.")));
    result.notes.push_back(say(TY_TEXT("Export", "A PSK file names its materials, but holds no textures or normals.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Psk>() {
    return {.summary = TY_TEXT(
                "Export", "Weapons and characters as skeletal meshes for UnrealEd, with every move as a sequence."),
            .make = exportPsk,
            .inputKeys = {"weapons", "keyedClips"},
            .optionalKeys = animationKeys(),
            .remainingWork = {TY_TEXT("Export", "Importing the meshes and sequences, and giving them their textures."),
                              TY_TEXT("Export", "Attaching each weapon at its grip, which the tables give."),
                              playingMovesWork}};
}

NameMap unreal2BoneNames(const Project& project) {
    std::vector<std::string> names;
    for (const Weapon& weapon : project.weapons) {
        std::ranges::transform(weapon.bones, std::back_inserter(names), &Bone::name);
    }
    return identifiersFor(names, std::vector{std::string(pskRootBone)});
}

} // namespace tiltyard::exchange
