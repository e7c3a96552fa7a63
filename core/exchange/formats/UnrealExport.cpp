#include "core/codec/Csv.h"
#include "core/codec/Spelling.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/ExportedCharacters.h"
#include "core/exchange/unreal/JointFrames.h"
#include "core/exchange/unreal/Ue5Volumes.h"
#include "core/exchange/unreal/UnrealHeaders.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

codec::Json ue4Value(const GameColumn& column, const codec::Json& value);

codec::Json::Object ue4Row(const GameColumn& type, const codec::Json& row) {
    codec::Json::Object members;
    for (std::size_t i = 0; i < type.members.size(); ++i) {
        members.push_back({ue4Member(type.members[i]), ue4Value(type.members[i], (*row.array())[i])});
    }
    return members;
}

/// In Unreal's units and space.
codec::Json ue4Value(const GameColumn& column, const codec::Json& value) {
    const double factor = unitFactor(column.unit, centimetresPerMetre);
    if (column.kind == ColumnKind::Number) {
        return codec::roundToMillionth(*value.number() * factor);
    }
    if (column.kind == ColumnKind::Enum) {
        return pascalCase(*value.string());
    }
    if (column.kind == ColumnKind::Vector) {
        const Vec3 vector = codec::roundToMillionth(swapYZ(vectorIn(value)) * factor);
        return codec::Json::Object{{"X", vector.x}, {"Y", vector.y}, {"Z", vector.z}};
    }
    if (column.kind == ColumnKind::Rotation) {
        const Rotator rotator = rotatorOf(rotationFromDegrees(vectorIn(value)));
        return codec::Json::Object{{"Pitch", codec::roundToMillionth(rotator.pitch)},
                                   {"Yaw", codec::roundToMillionth(rotator.yaw)},
                                   {"Roll", codec::roundToMillionth(rotator.roll)}};
    }
    if (column.kind != ColumnKind::Rows) {
        return value;
    }
    codec::Json::Array rows;
    for (const codec::Json& row : *value.array()) {
        rows.emplace_back(ue4Row(column, row));
    }
    return rows;
}

/// A value of `ue4Value` as the engine writes a property in text. With no column it is part of a vector or rotator.
std::string ue4Text(const GameColumn* column, const codec::Json& value) {
    if (value.flag()) {
        return *value.flag() ? "True" : "False";
    }
    if (value.string()) {
        return column->kind == ColumnKind::Enum ? *value.string() : quotedOnOneLine(*value.string());
    }
    if (value.number()) {
        return column && column->kind == ColumnKind::Integer ? codec::compactJson(value) : sixDecimals(*value.number());
    }
    std::string text;
    for (std::size_t i = 0; i < (value.array() ? value.array()->size() : value.object()->size()); ++i) {
        text += i > 0 ? "," : "";
        if (value.array()) {
            text += ue4Text(column, (*value.array())[i]);
        } else {
            const auto& [key, member] = (*value.object())[i];
            text += key + '=' + ue4Text(column->members.empty() ? nullptr : &column->members[i], member);
        }
    }
    return text.empty() ? text : '(' + text + ')';
}

std::string ue4Cell(const GameColumn& column, const codec::Json& value) {
    return column.kind == ColumnKind::Text ? codec::escapeFormula(*value.string()) : ue4Text(&column, value);
}

std::string quotedCell(const std::string& cell) {
    std::string text = "\"";
    for (const char letter : cell) {
        text.append(letter == '"' ? 2 : 1, letter);
    }
    return text + '"';
}

void addDataTable(Export& result, const GameTable& table) {
    // Two cells can have one label, as table `a_b` with stance `c` and table `a` with stance `b_c` do.
    std::vector<std::string> labels;
    std::map<std::string, std::size_t> repeats;
    for (const std::string& label : table.labels) {
        labels.push_back(label + std::string(repeats[label]++, '\n'));
    }
    const NameMap rowNames = identifiersFor(labels);
    noteNumberedNames(rowNames, result.notes);
    std::string csv = "Name";
    for (const GameColumn& member : table.column.members) {
        csv += ',' + ue4Member(member);
    }
    codec::Json::Array json;
    bool guarded = false;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        codec::Json::Object row = ue4Row(table.column, table.rows[i]);
        csv += "\r\n" + rowNames.at(labels[i]);
        for (std::size_t j = 0; j < row.size(); ++j) {
            const std::string cell = ue4Cell(table.column.members[j], row[j].value);
            guarded = guarded || (row[j].value.string() && cell != *row[j].value.string());
            csv += ',' + quotedCell(cell);
        }
        row.insert(row.begin(), {"Name", rowNames.at(labels[i])});
        json.emplace_back(std::move(row));
    }
    const std::string stem = pascalCase(table.column.key);
    result.files.push_back({stem + ".csv", codec::withBomIfNeeded(csv + "\r\n")});
    if (!json.empty()) {
        result.files.push_back({stem + ".json", codec::prettyJson(json)});
    }
    if (guarded) {
        result.notes.push_back(say(TY_TEXT("Export", "In %1.csv, text that a spreadsheet would run as a formula has a "
                                                     "leading apostrophe. Import %1.json for the exact text."),
                                   stem));
    }
}

Export exportUnreal(const ExportSource& source) {
    const Project& project = source.project;
    const ModelSet& models = source.models;
    Export result;
    std::vector<GameTable> tables =
        gameTables(project, models, exportedCharacters(source.valid, models, result.notes), {}, result.notes);
    std::ranges::for_each(tables, addFbxColumns);
    const std::vector<ResolvedVolume> volumes = resolveVolumes(source.valid, models, result.notes);
    std::ranges::move(volumeTables(source.valid, volumes), std::back_inserter(tables));
    result.files.push_back({"TiltyardRows.h", ue4RowsHeader(tables)});
    result.files.push_back({"TiltyardLookup.h", ue4LookupHeader(tables)});
    std::vector<std::string> emptyTables;
    for (const GameTable& table : tables) {
        addDataTable(result, table);
        if (table.rows.empty()) {
            emptyTables.push_back(pascalCase(table.column.key));
        }
    }
    if (!emptyTables.empty()) {
        result.notes.push_back(
            say(TY_TEXT("Export", "Unreal refuses a JSON table with no rows, so these have only a CSV file: %1."),
                codec::joinWithCommas(std::vector<std::string_view>(emptyTables.begin(), emptyTables.end()))));
    }
    if (!volumes.empty()) {
        result.files.push_back({"VolumeActors.t3d", ue5VolumeActors(source.valid, volumes, result.notes)});
    }
    result.notes.push_back(
        say(TY_TEXT("Export", "Left out: the models and animations that the rows name. Export those as glTF.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Unreal>() {
    return {
        .summary = TY_TEXT("Export",
                           "Data tables for Unreal Engine 4 and 5, with their C++ headers, and the volumes as actors."),
        .make = exportUnreal,
        .inputKeys = tableKeys(),
        .optionalKeys = joinedKeys({characterKeys(), {"volumes", "defaultVolume"}}),
        .remainingWork = {
            choosingMovesWork, playingMovesWork, contactsWork,
            TY_TEXT("Export",
                    "A character class from its row: capsule, movement values, hurt zones and an animation blueprint."),
            TY_TEXT("Export", "A volume's gravity, current, ground friction and location name."), actorsWork}};
}

} // namespace tiltyard::exchange
