#include "core/exchange/UnrealSpace.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/ExportedCharacters.h"
#include "core/exchange/unreal/JointFrames.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

/// Every name is a `name` property, so that the game compares and plays them as it does its own. An inner list is a
/// run in an array of its own, which keeps each line of `defaultproperties` short.
class ScriptClass {
public:
    ScriptClass(const Project& project, const std::vector<GameTable>& tables)
        : units_(project.settings.unreal2UnitsPerMetre), tables_(tables) {
        std::map<ReferenceKind, std::vector<std::string>> names;
        for (const GameTable& table : tables) {
            collectNames(table.column, table.rows, names);
        }
        for (const auto& [refers, list] : names) {
            names_[refers] = identifiersFor(list);
        }
        names_[ReferenceKind::Bone] = unreal2BoneNames(project);
    }

    std::string text() {
        std::string text = "// Written by Tiltyard. Lengths are in Unreal units, " + codec::shortestNumber(units_) +
                           " to a metre, and times in seconds.\nclass TiltyardTables extends Object\n\tabstract;\n";
        for (const GameColumn* enumColumn : typesIn(tables_, ColumnKind::Enum)) {
            text += "\nenum ETy" + enumColumn->typeName + "\n{\n";
            for (const Choice& choice : enumColumn->choices) {
                text += '\t' + enumerator(*enumColumn, choice.key) +
                        (&choice == &enumColumn->choices.back() ? "\n" : ",\n");
            }
            text += "};\n";
        }
        std::string arrays;
        for (const GameColumn* type : typesIn(tables_, ColumnKind::Rows)) {
            text += "\nstruct Ty" + type->typeName + "\n{\n";
            for (const GameColumn& member : type->members) {
                text += "\tvar " + declaration(member) + "; // " + member.help + '\n';
                text += member.key == "name" ? "\tvar string DisplayName;\n" : "";
            }
            text += "};\n";
            arrays += "var array<Ty" + type->typeName + "> " + pascalCase(type->key) + ";\n";
        }
        for (const GameTable& table : tables_) {
            addElements(table.column, table.rows);
        }
        text += '\n' + arrays + "\ndefaultproperties\n{\n";
        for (const GameColumn* type : typesIn(tables_, ColumnKind::Rows)) {
            for (std::size_t i = 0; i < elements_[type->key].size(); ++i) {
                text +=
                    '\t' + pascalCase(type->key) + '(' + std::to_string(i) + ")=(" + elements_[type->key][i] + ")\n";
            }
        }
        return text + "}\n";
    }

    void noteChangedNames(std::vector<Message>& notes) {
        for (const auto& [refers, names] : names_) {
            noteNumberedNames(names, notes);
        }
        for (const auto& [clip, name] : names_[ReferenceKind::Clip]) {
            if (clip != name) {
                notes.push_back(say(TY_TEXT("Export", "Clip \"%1\" is not a valid Unreal name. Name its sequence %2."),
                                    clip, name));
            }
        }
    }

private:
    static void collectNames(const GameColumn& type, const codec::Json::Array& rows,
                             std::map<ReferenceKind, std::vector<std::string>>& names) {
        for (const codec::Json& row : rows) {
            for (std::size_t i = 0; i < type.members.size(); ++i) {
                const GameColumn& member = type.members[i];
                const codec::Json& value = (*row.array())[i];
                if (member.kind == ColumnKind::Rows) {
                    collectNames(member, *value.array(), names);
                } else if (member.kind == ColumnKind::Text && !value.string()->empty() &&
                           member.textUse == TextUse::ProjectName) {
                    names[member.refersTo].push_back(*value.string());
                }
            }
        }
    }

    static std::string enumerator(const GameColumn& enumColumn, std::string_view key) {
        return "Ty" + enumColumn.typeName + '_' + pascalCase(key);
    }

    static std::string memberName(const GameColumn& column) {
        return column.key == "name" ? "Id" : (column.kind == ColumnKind::Flag ? "b" : "") + pascalCase(column.key);
    }

    static std::string declaration(const GameColumn& column) {
        static const std::map<ColumnKind, std::string> plain{
            {ColumnKind::Flag, "bool"}, {ColumnKind::Integer, "int"},   {ColumnKind::Number, "float"},
            {ColumnKind::Text, "name"}, {ColumnKind::Vector, "vector"}, {ColumnKind::Rotation, "rotator"}};
        if (column.textUse == TextUse::Verbatim) {
            return "string " + memberName(column);
        }
        if (column.kind == ColumnKind::Rows) {
            return "int First" + column.typeName + ", " + column.typeName + "Count";
        }
        return (column.kind == ColumnKind::Enum ? "ETy" + column.typeName : plain.at(column.kind)) + ' ' +
               memberName(column);
    }

    static std::string rotatorText(const Vec3& degrees) {
        const Rotator rotator = rotatorOf(rotationFromDegrees(degrees));
        const auto units = [](double angle) { return std::to_string(std::lround(angle * unreal2AngleUnits)); };
        return "(Pitch=" + units(rotator.pitch) + ",Yaw=" + units(rotator.yaw) + ",Roll=" + units(rotator.roll) + ')';
    }

    std::string quotedText(const GameColumn& column, const std::string& text) {
        if (column.textUse == TextUse::Verbatim) {
            return quotedOnOneLine(text);
        }
        return '"' +
               (text.empty()                            ? "None"
                : column.textUse == TextUse::EngineName ? text
                                                        : names_[column.refersTo].at(text)) +
               '"';
    }

    std::string assignment(const GameColumn& column, const codec::Json& value) {
        const std::string start = memberName(column) + '=';
        switch (column.kind) {
        case ColumnKind::Flag:
            return start + (*value.flag() ? "True" : "False");
        case ColumnKind::Integer:
            return start + codec::shortestNumber(*value.number());
        case ColumnKind::Number:
            return start + sixDecimals(*value.number() * unitFactor(column.unit, units_));
        case ColumnKind::Text:
            return start + quotedText(column, *value.string()) +
                   (column.key == "name" ? ",DisplayName=" + quotedOnOneLine(*value.string()) : "");
        case ColumnKind::Enum:
            return start + enumerator(column, *value.string());
        case ColumnKind::Vector:
            return start + unrealVectorText(swapYZ(vectorIn(value)) * unitFactor(column.unit, units_));
        case ColumnKind::Rotation:
            return start + rotatorText(vectorIn(value));
        case ColumnKind::Rows:
            break;
        }
        const std::size_t first = elements_[column.key].size();
        addElements(column, *value.array());
        return "First" + column.typeName + '=' + std::to_string(first) + ',' + column.typeName +
               "Count=" + std::to_string(value.array()->size());
    }

    void addElements(const GameColumn& type, const codec::Json::Array& rows) {
        for (const codec::Json& row : rows) {
            std::string element;
            for (std::size_t i = 0; i < type.members.size(); ++i) {
                element += (i > 0 ? "," : "") + assignment(type.members[i], (*row.array())[i]);
            }
            elements_[type.key].push_back(std::move(element));
        }
    }

    double units_;
    const std::vector<GameTable>& tables_;
    std::map<ReferenceKind, NameMap> names_;
    std::map<std::string, std::vector<std::string>> elements_; ///< By the key of their array.
};

Export exportUnrealScript(const ExportSource& source) {
    const Project& project = source.project;
    const ModelSet& models = source.models;
    Export result;
    std::vector<GameTable> tables = gameTables(project, models, exportedCharacters(source.valid, models, result.notes),
                                               unreal2Naming, result.notes);
    std::ranges::for_each(tables, convertToPskJoints);
    ScriptClass script(project, tables);
    result.files.push_back({"TiltyardTables.uc", unreal2TextFile(script.text()), true});
    script.noteChangedNames(result.notes);
    result.notes.push_back(
        say(TY_TEXT("Export", "Left out: the models and animations that the rows name. Export those as PSK and PSA.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::UnrealScript>() {
    return {.summary = TY_TEXT("Export", "A UT2004 class with the tables as its default properties."),
            .make = exportUnrealScript,
            .inputKeys = tableKeys(),
            .optionalKeys = characterKeys(),
            .remainingWork = {TY_TEXT("Export", "A pawn and a weapon class that read the tables."), choosingMovesWork,
                              playingMovesWork, contactsWork}};
}

} // namespace tiltyard::exchange
