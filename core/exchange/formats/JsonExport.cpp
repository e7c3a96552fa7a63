#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/exchange/Schema.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/level/LevelJson.h"
#include "core/exchange/resolved/CharacterTables.h"
#include "core/exchange/resolved/GameColumns.h"
#include "core/exchange/resolved/RecordJson.h"
#include "core/exchange/resolved/ResolvedTables.h"
#include "core/exchange/resolved/ResolvedVolumes.h"

#include <algorithm>
#include <utility>

namespace tiltyard::exchange {
namespace {

constexpr std::string_view tablesFormat = "tiltyard-tables";

codec::Json cellWindowsJson(const std::vector<HitWindow>& windows) {
    codec::Json::Array elements;
    for (const HitWindow& window : windows) {
        elements.emplace_back(
            codec::Json::Object{{"from", window.from}, {"to", window.to}, {"hand", keyOf(window.hand)}});
    }
    return elements;
}

/// A trace stays a pair, so its damage scale is in a list of its own.
codec::Json weaponJson(Weapon weapon, const NameMap& stems) {
    codec::Json::Array scales;
    for (Trace& trace : weapon.traces.emplace(tracesOf(weapon))) {
        scales.emplace_back(std::exchange(trace.damageScale, 1));
    }
    return jsonWithDefaults(ConstValueRef(weapon))
        .add("traceDamageScales", std::move(scales))
        .add("modelFile", stems.at(weapon.name) + ".glb");
}

codec::Json unarmedTablesJson(const Items<Character>& characters) {
    codec::Json tables = codec::Json::Object{};
    for (const Character& character : characters) {
        if (!character.table.empty()) {
            tables.add(character.name, character.table);
        }
    }
    return tables;
}

codec::Json attackRowJson(const AttackCellRow& row) {
    return codec::Json::Object{{"stance", row.cell.stance},
                               {"physics", keyOf(row.cell.physics)},
                               {"movement", keyOf(row.cell.movement)},
                               {"attack", row.attack ? codec::Json(row.attack->name) : codec::Json()},
                               {"clip", row.attack ? codec::Json(row.attack->clip) : codec::Json()},
                               {"playRate", row.playRate},
                               {"damageScale", row.damageScale},
                               {"windows", cellWindowsJson(row.windows)}};
}

codec::Json guardRowJson(const GuardCellRow& row) {
    return codec::Json::Object{{"stance", row.cell.stance},
                               {"movement", keyOf(row.cell.movement)},
                               {"guard", row.guard ? codec::Json(row.guard->name) : codec::Json()},
                               {"clip", row.guard ? codec::Json(row.guard->clip) : codec::Json()},
                               {"hold", row.guard ? row.guard->hold : 0.0}};
}

codec::Json tableJson(const ResolvedTable& table, const AttackTable& source) {
    codec::Json::Array attacks;
    codec::Json::Array guards;
    std::ranges::transform(table.attacks, std::back_inserter(attacks), attackRowJson);
    std::ranges::transform(table.guards, std::back_inserter(guards), guardRowJson);
    return codec::Json::Object{{"name", table.name},
                               {"attacks", std::move(attacks)},
                               {"guards", std::move(guards)},
                               {"moveRules", jsonArrayWithDefaults(source.attacks)},
                               {"guardRules", jsonArrayWithDefaults(source.guards)}};
}

codec::Json characterJson(const ExportedCharacter& exported) {
    const GameTable table = animationTable({&exported, 1}, {});
    codec::Json::Array animations;
    for (const codec::Json& row : table.rows) {
        animations.push_back(objectOfRow(table.column, row));
    }
    return jsonWithDefaults(ConstValueRef(exported.character))
        .add("modelFile", exported.fileStem + ".glb")
        .add("animations", std::move(animations));
}

template <class Struct>
codec::Json::Member propertyOf(std::string_view key) {
    return {std::string(key), schemaOf(*Struct::type().find(key))};
}

codec::Json::Member numberProperty(const char* key, const char* description) {
    return {key, codec::Json::Object{{"type", "number"}, {"minimum", 0}, {"description", description}}};
}

codec::Json::Member cellProperty(std::string_view key) {
    const Type& type = *AttackRule::type().find(key)->type;
    return {std::string(key), type.element
                                  ? codec::Json::Object{{"enum", codec::Json::arrayOf(codec::keysOf(*type.element))}}
                                  : codec::Json::Object{{"type", "string"}}};
}

codec::Json tablesSchema() {
    const codec::Json nameOrNull =
        schemaOrNull(codec::Json::Object{{"type", "string"}}).add("description", "Null in an empty cell.");
    const codec::Json attackRow = schemaOfObject(
        {cellProperty("stance"),
         cellProperty("physics"),
         cellProperty("movement"),
         {"attack", nameOrNull},
         {"clip", nameOrNull},
         numberProperty("playRate", "The stance's rate times the attack's."),
         numberProperty("damageScale", "The stance's scale times the attack's."),
         {"windows", schemaOfList(schemaOfObject({propertyOf<HitWindow>("from"), propertyOf<HitWindow>("to"),
                                                  propertyOf<HitWindow>("hand")}))}});
    const codec::Json guardRow = schemaOfObject({cellProperty("stance"),
                                                 cellProperty("movement"),
                                                 {"guard", nameOrNull},
                                                 {"clip", nameOrNull},
                                                 propertyOf<Guard>("hold")});
    const codec::Json table = schemaOfObject({propertyOf<AttackTable>("name"),
                                              {"attacks", schemaOfList(attackRow)},
                                              {"guards", schemaOfList(guardRow)},
                                              {"moveRules", schemaOfList(schemaWithDefaults(AttackRule::type()))},
                                              {"guardRules", schemaOfList(schemaWithDefaults(GuardRule::type()))}});
    const codec::Json::Member modelFile{"modelFile", schemaOfColumn(modelFileColumn())};
    codec::Json::Object properties{
        {"format", codec::Json::Object{{"const", tablesFormat}}},
        {"version", codec::Json::Object{{"const", 1}}},
        propertyOf<Settings>("blockDistance"),
        {"settings", schemaWithDefaults(Settings::type())},
        {"weapons", schemaOfList(schemaWithDefaults(
                        Weapon::type(),
                        {modelFile, {"traceDamageScales", schemaOfList(propertyOf<Trace>("damageScale").value)}}))},
        {"tables", schemaOfList(table)},
        {"stances", schemaOfList(schemaWithDefaults(Stance::type()))},
        {"attacks", schemaOfList(schemaWithDefaults(Attack::type()))},
        {"guards", schemaOfList(schemaWithDefaults(Guard::type()))},
        {"meters", schemaOfList(schemaWithDefaults(Meter::type()))},
        {"reactions", schemaOfList(schemaWithDefaults(HitReaction::type()))},
        {"unarmedTables",
         codec::Json::Object{{"type", "object"}, {"additionalProperties", propertyOf<Character>("table").value}}},
        {"defaultVolume", schemaWithDefaults(DefaultVolume::type())},
        {"volumes", schemaOfList(schemaWithDefaults(Volume::type()))},
        {"movers", schemaOfList(schemaWithDefaults(Mover::type()))},
        {"flyers", schemaOfList(schemaWithDefaults(FlyerType::type()))},
        {"characters",
         schemaOfList(schemaWithDefaults(Character::type(),
                                         {modelFile, {"animations", schemaOfColumn(animationTable({}, {}).column)}}))}};
    std::ranges::move(levelSchema(), std::back_inserter(properties));
    return schemaDocument("Tiltyard tables", schemaOfObject(std::move(properties)));
}

Export exportJson(const ExportSource& source) {
    const Project& project = source.project;
    const ModelSet& models = source.models;
    Export result;
    codec::Json::Array weapons;
    const NameMap stems = fileStemsFor(namesOf(project.weapons));
    for (const Weapon& weapon : project.weapons) {
        weapons.push_back(weaponJson(weapon, stems));
    }
    codec::Json::Array tables;
    std::ranges::transform(resolveTables(project, windowsByAttack(project, models, result.notes)), project.tables,
                           std::back_inserter(tables), tableJson);
    std::vector<Volume> volumes;
    std::ranges::transform(resolveVolumes(project, models, result.notes), std::back_inserter(volumes),
                           withResolvedMesh);

    codec::Json root = codec::Json::Object{{"format", tablesFormat}, {"version", 1}};
    root.add("blockDistance", project.settings.blockDistance)
        .add("settings", jsonWithDefaults(ConstValueRef(project.settings)));
    root.add("weapons", std::move(weapons)).add("tables", std::move(tables));
    root.add("stances", jsonArrayWithDefaults(project.stances)).add("attacks", jsonArrayWithDefaults(project.attacks));
    root.add("guards", jsonArrayWithDefaults(project.guards))
        .add("defaultVolume", jsonWithDefaults(ConstValueRef(project.defaultVolume)));
    root.add("meters", jsonArrayWithDefaults(project.meters))
        .add("reactions", jsonArrayWithDefaults(project.reactions));
    root.add("unarmedTables", unarmedTablesJson(project.characters));
    root.add("volumes", jsonArrayWithDefaults(volumes)).add("movers", jsonArrayWithDefaults(project.movers));
    root.add("flyers", jsonArrayWithDefaults(project.flyers));
    codec::Json::Array characters;
    std::ranges::transform(exportedCharacters(source.valid, models, result.notes), std::back_inserter(characters),
                           characterJson);
    root.add("characters", std::move(characters));
    const LevelModels levelModels(source.valid);
    for (codec::Json::Member& member : levelJson(source.valid, levelModels)) {
        root.add(member.key, std::move(member.value));
    }
    result.files = {{"tables.json", codec::prettyJson(root), true},
                    {"tables.schema.json", codec::prettyJson(tablesSchema()), true}};
    if (const codec::Json meshes = collisionJson(source.valid, levelModels, models); !meshes.object()->empty()) {
        result.files.push_back({"collision.json", codec::compactJson(meshes) + '\n'});
    }
    noteScenarioLosses(source.valid, result.notes);
    result.notes.push_back(
        say(TY_TEXT("Export", "Left out: the models and animations that the rows name. Export those as glTF.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Json>() {
    return {.summary = TY_TEXT("Export",
                               "Characters, weapons, resolved tables, flyer types and the level, with a JSON Schema."),
            .make = exportJson,
            .inputKeys = joinedKeys({tableKeys(), volumeKeys()}),
            .optionalKeys = joinedKeys({characterKeys(), levelKeys()}),
            .remainingWork = {TY_TEXT("Export", "Loading the file and the models, and building the level."),
                              choosingMovesWork, playingMovesWork, contactsWork,
                              TY_TEXT("Export", "Movement, with the winning volume's physics."), actorsWork}};
}

} // namespace tiltyard::exchange
