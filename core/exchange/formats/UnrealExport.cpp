#include "core/codec/Csv.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/GameTables.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

constexpr double centimetresPerMetre = 100;

/// `Name` is the row's name in a DataTable.
std::string ue4Member(const GameColumn& column) {
    return column.key == "name" ? "DisplayName" : (column.kind == ColumnKind::Flag ? "b" : "") + pascalCase(column.key);
}

std::string ue4Declaration(const GameColumn& column) {
    const std::string name = ue4Member(column);
    switch (column.kind) {
    case ColumnKind::Flag:
        return "bool " + name + " = false";
    case ColumnKind::Integer:
        return "int32 " + name + " = 0";
    case ColumnKind::Number:
        return "float " + name + " = 0.0f";
    case ColumnKind::Text:
        return "FString " + name;
    case ColumnKind::Enum:
        return "ETiltyard" + column.typeName + ' ' + name + " = ETiltyard" + column.typeName +
               "::" + pascalCase(column.choices[0].key);
    case ColumnKind::Vector:
        return "FVector " + name + " = FVector::ZeroVector";
    case ColumnKind::Rotation:
        return "FRotator " + name + " = FRotator::ZeroRotator";
    case ColumnKind::Rows:
        break;
    }
    return "TArray<FTiltyard" + column.typeName + "> " + name;
}

std::string ue4Header(const std::vector<GameTable>& tables) {
    std::string text = "// Written by Tiltyard. Lengths are in centimetres, times in seconds and angles in degrees.\n"
                       "#pragma once\n\n#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n"
                       "#include \"TiltyardRows.generated.h\"\n";
    for (const GameColumn* enumColumn : typesIn(tables, ColumnKind::Enum)) {
        text += "\nUENUM(BlueprintType)\nenum class ETiltyard" + enumColumn->typeName + " : uint8\n{\n";
        for (const Choice& choice : enumColumn->choices) {
            text += '\t' + pascalCase(choice.key) + ",\n";
        }
        text += "};\n";
    }
    for (const GameColumn* type : typesIn(tables, ColumnKind::Rows)) {
        const bool isRow = std::ranges::any_of(tables, [&](const GameTable& table) { return &table.column == type; });
        text += (isRow ? "\n/** " + type->help + " */" : "") + "\nUSTRUCT(BlueprintType)\nstruct FTiltyard" +
                type->typeName + (isRow ? " : public FTableRowBase" : "") + "\n{\n\tGENERATED_BODY()\n";
        for (const GameColumn& member : type->members) {
            text += "\n\t/** " + member.help +
                    " */\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Tiltyard\")\n\t" +
                    ue4Declaration(member) + ";\n";
        }
        text += "};\n";
    }
    return text;
}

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
    result.files.push_back({stem + ".json", codec::prettyJson(json)});
    if (guarded) {
        result.notes.push_back(say(TY_TEXT("Export", "In %1.csv, text that a spreadsheet would run as a formula has a "
                                                     "leading apostrophe. Import %1.json for the exact text."),
                                   stem));
    }
}

Export exportUnreal(const Project& project, const ModelSet& models) {
    Export result;
    const std::vector<GameTable> tables = gameTables(project, models, result.notes);
    result.files.push_back({"TiltyardRows.h", ue4Header(tables)});
    for (const GameTable& table : tables) {
        addDataTable(result, table);
    }
    result.notes.push_back(
        say(TY_TEXT("Export", "Data tables hold no volumes, models or clips. Export the weapons' models as glTF.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Unreal>() {
    return {TY_TEXT("Export", "Data tables for Unreal Engine 4 and 5, with the C++ header of their rows."), tableKeys(),
            exportUnreal};
}

} // namespace tiltyard::exchange
