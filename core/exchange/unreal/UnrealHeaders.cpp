#include "core/exchange/unreal/UnrealHeaders.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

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

struct RowLookup {
    std::string function;
    std::vector<std::string_view> keys;
};

std::vector<RowLookup> lookupsOf(const GameColumn& type) {
    static const std::map<std::string, std::vector<RowLookup>> byTable{
        {"attackCells", {{"AttackCell", {"table", "stance", "physics", "movement"}}}},
        {"guardCells", {{"GuardCell", {"table", "stance", "movement"}}}},
        {"unarmedTables", {{"UnarmedTable", {"character"}}}},
        {"animations",
         {{"AttackAnimation", {"character", "attack"}},
          {"GuardAnimation", {"character", "guard"}},
          {"RoleAnimation", {"character", "role"}}}}};
    if (byTable.contains(type.key)) {
        return byTable.at(type.key);
    }
    if (type.members[0].key == "name") {
        return {RowLookup{type.typeName, {"name"}}};
    }
    return {};
}

std::string ue4Lookup(const GameColumn& type, const RowLookup& lookup) {
    std::string parameters;
    std::string condition;
    for (const std::string_view key : lookup.keys) {
        const GameColumn& column = *std::ranges::find(type.members, key, &GameColumn::key);
        const std::string name = ue4Member(column);
        const bool isEnum = column.kind == ColumnKind::Enum;
        parameters += ", " + (isEnum ? "ETiltyard" + column.typeName + ' ' : "const FString& ") + name;
        condition += (condition.empty() ? "Row." : "\n\t\t\t&& Row.") + name +
                     (isEnum ? " == " + name : ".Equals(" + name + ", ESearchCase::CaseSensitive)");
    }
    const std::string row = "FTiltyard" + type.typeName;
    return "\ninline const " + row + "* Find" + lookup.function + "(const UDataTable& Rows" + parameters +
           ", FName* OutRowName = nullptr)\n{\n\treturn FindRow<" + row + ">(Rows, OutRowName, [&](const " + row +
           "& Row)\n\t{\n\t\treturn " + condition + ";\n\t});\n}\n";
}

constexpr const char* lookupPreamble = R"(// Written by Tiltyard.
// A row's name cannot be built from the data: "two-handed" becomes two_handed, and names that collide are numbered.
// These functions find a row by the designer's own names. Each gives null if there is none.
#pragma once

#include "TiltyardRows.h"

namespace Tiltyard
{

template <typename RowType, typename PredicateType>
const RowType* FindRow(const UDataTable& Rows, FName* OutRowName, PredicateType Matches)
{
	check(Rows.GetRowStruct() == RowType::StaticStruct());
	for (const auto& Entry : Rows.GetRowMap())
	{
		const RowType* Row = reinterpret_cast<const RowType*>(Entry.Value);
		if (Matches(*Row))
		{
			if (OutRowName)
			{
				*OutRowName = Entry.Key;
			}
			return Row;
		}
	}
	return nullptr;
}
)";

} // namespace

/// `Name` is the row's name in a DataTable.
std::string ue4Member(const GameColumn& column) {
    return column.key == "name" ? "DisplayName" : (column.kind == ColumnKind::Flag ? "b" : "") + pascalCase(column.key);
}

std::string ue4RowsHeader(const std::vector<GameTable>& tables) {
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

std::string ue4LookupHeader(const std::vector<GameTable>& tables) {
    std::string text = lookupPreamble;
    for (const GameTable& table : tables) {
        for (const RowLookup& lookup : lookupsOf(table.column)) {
            text += ue4Lookup(table.column, lookup);
        }
    }
    return text + "\n} // namespace Tiltyard\n";
}

} // namespace tiltyard::exchange
