#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/exchange/Schema.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/ResolvedCells.h"
#include "core/exchange/resolved/ResolvedVolumes.h"

#include <algorithm>

namespace tiltyard {
namespace {

constexpr std::string_view tablesFormat = "tiltyard-tables";

/// What only the editor has a use for.
bool isForGames(const Field& field) {
    static const std::vector<std::string_view> editorKeys{"group",    "hidden",       "locked",           "note",
                                                          "flipGrip", "strikingPart", "coverageTolerance"};
    return std::ranges::count(editorKeys, field.key) == 0;
}

/// As in the project file, but with every default written.
Json spelledOut(const View& value) {
    if (value.kind() == Kind::Record && value.type().layout == Layout::Plain) {
        Json object = Json::Object{};
        for (const Field& field : value.type().fields) {
            if (isForGames(field)) {
                object.add(field.key, spelledOut(value.member(field)));
            }
        }
        return object;
    }
    if (value.kind() == Kind::List && value.type().layout == Layout::Plain) {
        Json::Array elements;
        for (std::size_t i = 0; i < value.count(); ++i) {
            elements.push_back(spelledOut(value.at(i)));
        }
        return elements;
    }
    if (value.kind() == Kind::OneOf) {
        return Json::Object{{std::string(value.type().fields[value.index()].key), spelledOut(value.held())}};
    }
    return value.kind() == Kind::Optional && value.count() > 0 ? spelledOut(value.at(0)) : jsonOf(value);
}

template <class List>
Json allSpelledOut(const List& records) {
    Json::Array elements;
    for (const auto& record : records) {
        elements.push_back(spelledOut(View(record)));
    }
    return elements;
}

Json attackRowJson(const ResolvedAttack& row) {
    return Json::Object{{"stance", row.cell.stance},
                        {"physics", keyOf(row.cell.physics)},
                        {"movement", keyOf(row.cell.movement)},
                        {"attack", row.attack ? Json(row.attack->name) : Json()},
                        {"clip", row.attack ? Json(row.attack->clip) : Json()},
                        {"playRate", row.playRate},
                        {"damageScale", row.damageScale},
                        {"windows", allSpelledOut(row.windows)}};
}

Json guardRowJson(const ResolvedGuard& row) {
    return Json::Object{{"stance", row.cell.stance},
                        {"movement", keyOf(row.cell.movement)},
                        {"guard", row.guard ? Json(row.guard->name) : Json()},
                        {"clip", row.guard ? Json(row.guard->clip) : Json()},
                        {"hold", row.guard ? row.guard->hold : 0.0}};
}

Json tableJson(const ResolvedTable& table) {
    Json::Array attacks;
    Json::Array guards;
    std::ranges::transform(table.attacks, std::back_inserter(attacks), attackRowJson);
    std::ranges::transform(table.guards, std::back_inserter(guards), guardRowJson);
    return Json::Object{{"name", table.name}, {"attacks", std::move(attacks)}, {"guards", std::move(guards)}};
}

Volume withNothingLeftOut(const ResolvedVolume& resolved) {
    Volume volume = *resolved.volume;
    volume.priority = resolved.priority;
    volume.locationPriority = resolved.locationPriority;
    volume.locationName = resolved.location;
    volume.gravity = resolved.physics.gravity;
    volume.groundFriction = resolved.physics.groundFriction;
    volume.fluidFriction = resolved.physics.fluidFriction;
    volume.terminalVelocity = resolved.physics.terminalVelocity;
    if (std::holds_alternative<ModelShape>(volume.shape)) {
        const TriangleMesh triangles = resolved.form.triangles();
        MeshShape mesh{triangles.vertices};
        for (const Corners& corners : triangles.triangles) {
            mesh.faces.emplace_back(corners.begin(), corners.end());
        }
        volume.shape = std::move(mesh);
        volume.scale = Vec3(1);
    }
    return volume;
}

template <class Struct>
Json::Member propertyOf(std::string_view key) {
    return {std::string(key), schemaOf(*Struct::type().find(key))};
}

Json::Member numberProperty(const char* key, const char* description) {
    return {key, Json::Object{{"type", "number"}, {"minimum", 0}, {"description", description}}};
}

Json::Member cellProperty(std::string_view key) {
    const Type& type = *AttackRule::type().find(key)->type;
    return {std::string(key), type.element ? Json::Object{{"enum", Json::arrayOf(keysOf(*type.element))}}
                                           : Json::Object{{"type", "string"}}};
}

template <class Struct>
Json spelledOutSchema() {
    Json::Object properties;
    for (const Field& field : Struct::type().fields) {
        if (isForGames(field)) {
            properties.push_back(propertyOf<Struct>(field.key));
        }
    }
    return schemaOfObject(std::move(properties));
}

Json tablesSchema() {
    const Json nameOrNull = schemaOrNull(Json::Object{{"type", "string"}}).add("description", "Null in an empty cell.");
    const Json attackRow = schemaOfObject({cellProperty("stance"),
                                           cellProperty("physics"),
                                           cellProperty("movement"),
                                           {"attack", nameOrNull},
                                           {"clip", nameOrNull},
                                           numberProperty("playRate", "The stance's rate times the attack's."),
                                           numberProperty("damageScale", "The stance's scale times the attack's."),
                                           {"windows", schemaOfList(spelledOutSchema<Window>())}});
    const Json guardRow = schemaOfObject({cellProperty("stance"),
                                          cellProperty("movement"),
                                          {"guard", nameOrNull},
                                          {"clip", nameOrNull},
                                          propertyOf<Guard>("hold")});
    const Json table = schemaOfObject(
        {propertyOf<Table>("name"), {"attacks", schemaOfList(attackRow)}, {"guards", schemaOfList(guardRow)}});
    return schemaDocument("Tiltyard tables", schemaOfObject({{"format", Json::Object{{"const", tablesFormat}}},
                                                             {"version", Json::Object{{"const", 1}}},
                                                             propertyOf<Settings>("blockDistance"),
                                                             {"settings", spelledOutSchema<Settings>()},
                                                             {"weapons", schemaOfList(spelledOutSchema<Weapon>())},
                                                             {"tables", schemaOfList(table)},
                                                             {"stances", schemaOfList(spelledOutSchema<Stance>())},
                                                             {"attacks", schemaOfList(spelledOutSchema<Attack>())},
                                                             {"guards", schemaOfList(spelledOutSchema<Guard>())},
                                                             {"defaultVolume", spelledOutSchema<DefaultVolume>()},
                                                             {"volumes", schemaOfList(spelledOutSchema<Volume>())},
                                                             {"movers", schemaOfList(spelledOutSchema<Mover>())},
                                                             {"flyers", schemaOfList(spelledOutSchema<FlyerType>())}}));
}

Export exportJson(const Project& project, const ModelSet& models) {
    Export made;
    std::vector<Weapon> weapons(project.weapons.begin(), project.weapons.end());
    for (Weapon& weapon : weapons) {
        weapon.traces = tracesOf(weapon);
    }
    Json::Array tables;
    std::ranges::transform(resolveTables(project, models, made.notes), std::back_inserter(tables), tableJson);
    std::vector<Volume> volumes;
    std::ranges::transform(resolveVolumes(project, models, made.notes), std::back_inserter(volumes),
                           withNothingLeftOut);

    Json root = Json::Object{{"format", tablesFormat}, {"version", 1}};
    root.add("blockDistance", project.settings.blockDistance).add("settings", spelledOut(View(project.settings)));
    root.add("weapons", allSpelledOut(weapons)).add("tables", std::move(tables));
    root.add("stances", allSpelledOut(project.stances)).add("attacks", allSpelledOut(project.attacks));
    root.add("guards", allSpelledOut(project.guards)).add("defaultVolume", spelledOut(View(project.defaultVolume)));
    root.add("volumes", allSpelledOut(volumes)).add("movers", allSpelledOut(project.movers));
    root.add("flyers", allSpelledOut(project.flyers));
    made.files = {{"tables.json", prettyJson(root)}, {"tables.schema.json", prettyJson(tablesSchema())}};
    return made;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Json>() {
    return {
        TY_TEXT("Export", "Weapons, resolved attack and guard tables, volumes and flyer types, with a JSON Schema."),
        tableAndVolumeKeys(), exportJson};
}

} // namespace tiltyard
