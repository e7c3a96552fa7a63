#include "core/exchange/formats/Formats.h"
#include "core/exchange/level/LevelGlb.h"
#include "core/exchange/models/CharacterModel.h"
#include "core/exchange/models/MeshCopier.h"
#include "core/exchange/models/WeaponModel.h"
#include "core/exchange/resolved/CharacterTables.h"
#include "core/exchange/resolved/RecordJson.h"
#include "core/gltf/GlbWriter.h"

namespace tiltyard::exchange {
namespace {

void addCharacterGlb(Export& result, const ExportedCharacter& character) {
    const Model model = characterModel(character).model;
    const GameTable animations = animationTable({&character, 1}, {});
    gltf::GlbAnnotations annotations;
    for (std::size_t i = 0; i < model.clips.size(); ++i) {
        annotations.clipExtras[model.clips[i].name] =
            codec::compactJson(objectOfRow(animations.column, animations.rows[i]));
    }
    result.files.push_back({character.fileStem + ".glb", gltf::writeGlb(model, annotations)});
    noteModelLosses(character.character.name, character.rig().model(), model, result.notes);
}

Export exportGltf(const ExportSource& source) {
    const Project& project = source.valid;
    const ModelSet& models = source.models;
    Export result;
    addWeaponGlbs(result, project, models);
    const std::vector<ExportedCharacter> characters = exportedCharacters(project, models, result.notes);
    for (const ExportedCharacter& character : characters) {
        addCharacterGlb(result, character);
    }
    noteUnbakedMotion(characters, result.notes);
    const LevelModels levelModels(project);
    addLevelGlb(result, project, levelModels, models);
    addKitGlbs(result, levelModels, models);
    result.notes.push_back(
        say(TY_TEXT("Export", "A model file cannot store a weapon's grip, traces or damage. Export the tables too.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Gltf>() {
    return {.summary = TY_TEXT("Export",
                               "Weapons with their bones, characters with every move as an animation, and the level."),
            .make = exportGltf,
            .inputKeys = {"weapons", "keyedClips"},
            .optionalKeys = joinedKeys({animationKeys(), levelKeys(), {"volumes", "movers"}}),
            .remainingWork = {
                TY_TEXT("Export", "Attaching each weapon at its grip, which the tables give."), playingMovesWork,
                TY_TEXT("Export", "Collision for the solids, and objects for the empty nodes of the level.")}};
}

} // namespace tiltyard::exchange
