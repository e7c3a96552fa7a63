#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/exchange/Schema.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/ResolvedTables.h"
#include "core/exchange/resolved/ResolvedVolumes.h"

#include <algorithm>
#include <utility>

namespace tiltyard::exchange {
namespace {

constexpr std::string_view tablesFormat = "tiltyard-tables";

/// False for the fields that only the editor uses.
bool isRuntimeField(const Field& field) {
    static const std::vector<std::string_view> editorKeys{"group",    "hidden",       "locked",           "note",
                                                          "flipGrip", "strikingPart", "coverageTolerance"};
    return std::ranges::count(editorKeys, field.key) == 0;
}

/// As in the project file, but with every default written.
codec::Json jsonWithDefaults(const ConstValueRef& value) {
    if (value.kind() == Kind::Record && value.type().layout == Layout::Plain) {
        codec::Json object = codec::Json::Object{};
        for (const Field& field : value.type().fields) {
            if (isRuntimeField(field)) {
                object.add(field.key, jsonWithDefaults(value.member(field)));
            }
        }
        return object;
    }
    if (value.kind() == Kind::List && value.type().layout == Layout::Plain) {
        codec::Json::Array elements;
        for (std::size_t i = 0; i < value.count(); ++i) {
            elements.push_back(jsonWithDefaults(value.at(i)));
        }
        return elements;
    }
    if (value.kind() == Kind::OneOf) {
        return codec::Json::Object{
            {std::string(value.type().fields[value.index()].key), jsonWithDefaults(value.activeAlternative())}};
    }
    return value.kind() == Kind::Optional && value.count() > 0 ? jsonWithDefaults(value.at(0)) : codec::jsonOf(value);
}

template <class List>
codec::Json jsonArrayWithDefaults(const List& records) {
    codec::Json::Array elements;
    for (const auto& record : records) {
        elements.push_back(jsonWithDefaults(ConstValueRef(record)));
    }
    return elements;
}

codec::Json cellWindowsJson(const std::vector<HitWindow>& windows) {
    codec::Json::Array elements;
    for (const HitWindow& window : windows) {
        elements.emplace_back(
            codec::Json::Object{{"from", window.from}, {"to", window.to}, {"hand", keyOf(window.hand)}});
    }
    return elements;
}

/// A trace stays a pair, so its damage scale is in a list of its own.
codec::Json weaponJson(Weapon weapon) {
    codec::Json::Array scales;
    for (Trace& trace : weapon.traces.emplace(tracesOf(weapon))) {
        scales.emplace_back(std::exchange(trace.damageScale, 1));
    }
    return jsonWithDefaults(ConstValueRef(weapon)).add("traceDamageScales", std::move(scales));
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

Volume withResolvedValues(const ResolvedVolume& resolved) {
    Volume volume = *resolved.volume;
    volume.priority = resolved.priority;
    volume.locationPriority = resolved.locationPriority;
    volume.locationName = resolved.location;
    volume.gravity = resolved.physics.gravity;
    volume.groundFriction = resolved.physics.groundFriction;
    volume.fluidFriction = resolved.physics.fluidFriction;
    volume.terminalVelocity = resolved.physics.terminalVelocity;
    if (std::holds_alternative<ModelShape>(volume.shape)) {
        const TriangleMesh triangles = resolved.collisionShape.triangles();
        MeshShape mesh{triangles.vertices};
        for (const TriangleIndices& corners : triangles.triangles) {
            mesh.faces.emplace_back(corners.begin(), corners.end());
        }
        volume.shape = std::move(mesh);
        volume.scale = Vec3(1);
    }
    return volume;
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

template <class Struct>
codec::Json schemaWithDefaults(codec::Json::Object properties = {}) {
    for (const Field& field : Struct::type().fields) {
        if (isRuntimeField(field)) {
            properties.push_back(propertyOf<Struct>(field.key));
        }
    }
    return schemaOfObject(std::move(properties));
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
                                              {"moveRules", schemaOfList(schemaWithDefaults<AttackRule>())},
                                              {"guardRules", schemaOfList(schemaWithDefaults<GuardRule>())}});
    return schemaDocument(
        "Tiltyard tables",
        schemaOfObject(
            {{"format", codec::Json::Object{{"const", tablesFormat}}},
             {"version", codec::Json::Object{{"const", 1}}},
             propertyOf<Settings>("blockDistance"),
             {"settings", schemaWithDefaults<Settings>()},
             {"weapons", schemaOfList(schemaWithDefaults<Weapon>(
                             {{"traceDamageScales", schemaOfList(propertyOf<Trace>("damageScale").value)}}))},
             {"tables", schemaOfList(table)},
             {"stances", schemaOfList(schemaWithDefaults<Stance>())},
             {"attacks", schemaOfList(schemaWithDefaults<Attack>())},
             {"guards", schemaOfList(schemaWithDefaults<Guard>())},
             {"meters", schemaOfList(schemaWithDefaults<Meter>())},
             {"reactions", schemaOfList(schemaWithDefaults<HitReaction>())},
             {"unarmedTables",
              codec::Json::Object{{"type", "object"}, {"additionalProperties", propertyOf<Character>("table").value}}},
             {"defaultVolume", schemaWithDefaults<DefaultVolume>()},
             {"volumes", schemaOfList(schemaWithDefaults<Volume>())},
             {"movers", schemaOfList(schemaWithDefaults<Mover>())},
             {"flyers", schemaOfList(schemaWithDefaults<FlyerType>())}}));
}

Export exportJson(const Project& project, const ModelSet& models) {
    Export result;
    codec::Json::Array weapons;
    std::ranges::transform(project.weapons, std::back_inserter(weapons), weaponJson);
    codec::Json::Array tables;
    std::ranges::transform(resolveTables(project, windowsByAttack(project, models, result.notes)), project.tables,
                           std::back_inserter(tables), tableJson);
    std::vector<Volume> volumes;
    std::ranges::transform(resolveVolumes(project, models, result.notes), std::back_inserter(volumes),
                           withResolvedValues);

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
    result.files = {{"tables.json", codec::prettyJson(root)},
                    {"tables.schema.json", codec::prettyJson(tablesSchema())}};
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Json>() {
    return {
        TY_TEXT("Export", "Weapons, resolved attack and guard tables, volumes and flyer types, with a JSON Schema."),
        tableAndVolumeKeys(), exportJson};
}

} // namespace tiltyard::exchange
