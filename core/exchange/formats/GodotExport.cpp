#include "core/exchange/formats/Formats.h"
#include "core/exchange/godot/GodotScenes.h"
#include "core/exchange/godot/GodotText.h"
#include "core/exchange/models/WeaponModel.h"

namespace tiltyard::exchange {
namespace {

/// Makes a resource of each row of each inner list, and gives the properties of the one that holds them.
std::string godotProperties(GodotFile& file, const GameColumn& type, const codec::Json::Array& row) {
    std::string text = "script = " + file.script(type) + '\n';
    for (std::size_t i = 0; i < type.members.size(); ++i) {
        const GameColumn& member = type.members[i];
        text += godotProperty(member) + " = ";
        if (member.kind != ColumnKind::Rows) {
            text += godotValue(member, row[i]) + '\n';
            continue;
        }
        std::string elements;
        for (const codec::Json& inner : *row[i].array()) {
            elements += elements.empty() ? "" : ", ";
            elements += file.subResource("Resource", godotProperties(file, member, *inner.array()));
        }
        text += '[' + elements + "]\n";
    }
    return text;
}

Export exportGodot(const ExportSource& source) {
    const Project& project = source.project;
    const ModelSet& models = source.models;
    Export result;
    const int version = project.settings.godotVersion;
    const std::vector<ExportedCharacter> characters = exportedCharacters(source.valid, models, result.notes);
    const std::vector<GameTable> tables = gameTables(project, models, characters, godotNaming, result.notes);

    // The one resource has the settings as its own properties, and a list for each other table.
    std::vector<GameTable> root{tables[0]};
    GameColumn& type = root[0].column;
    type.typeName = "Tables";
    codec::Json::Array values = *tables[0].rows[0].array();
    for (const GameTable& table : std::span(tables).subspan(1)) {
        type.members.push_back(table.column);
        values.emplace_back(table.rows);
    }
    GodotFile file(version);
    const std::string properties = godotProperties(file, type, values);
    result.files.push_back({"tables.tres", file.text("gd_resource type=\"Resource\"", "\n[resource]\n" + properties)});
    addGodotVolumes(result, project, models);
    addGodotLevel(result, source.valid, models);
    for (const ExportedCharacter& character : characters) {
        addGodotCharacter(result, character, version);
    }
    noteUnbakedMotion(characters, result.notes);
    addWeaponGlbs(result, project, models);
    for (const GameColumn* each : typesIn(root, ColumnKind::Rows)) {
        result.files.push_back(godotScript(*each, "Resource", version));
    }
    result.notes.push_back(
        say(TY_TEXT("Export", "These files are for Godot %1. The setting godotVersion chooses 3 or 4."), version));
    result.notes.push_back(
        say(TY_TEXT("Export", "An area acts on any overlap, and not on character bodies. Ask the volumes' "
                              "winner_at() at a body's centre, and apply that volume's values.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Godot>() {
    return {
        .summary = TY_TEXT("Export",
                           "Typed tables, the level as a scene, and each character as a scene that plays its moves."),
        .make = exportGodot,
        .inputKeys = joinedKeys({tableKeys(), volumeKeys()}),
        .optionalKeys = joinedKeys({characterKeys(), levelKeys()}),
        .remainingWork = {
            choosingMovesWork, contactsWork,
            TY_TEXT(
                "Export",
                "Movement from the character's locomotion values, with root motion and the winning volume's physics."),
            TY_TEXT("Export",
                    "Blending locomotion and the upper body, pausing for a charge or hit-stop, and auto-aim."),
            actorsWork}};
}

} // namespace tiltyard::exchange
