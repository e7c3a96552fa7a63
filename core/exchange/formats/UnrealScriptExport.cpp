#include "core/exchange/UnrealSpace.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/GameTables.h"

#include <cmath>

namespace tiltyard {
namespace {

/// Every name is a `name` property, so that the game compares and plays them as it does its own. An inner list is a
/// run in an array of its own, which keeps each line of `defaultproperties` short.
class ScriptClass {
public:
    ScriptClass(const Project& project, const std::vector<GameTable>& tables)
        : units_(project.settings.unreal2UnitsPerMetre), tables_(tables) {
        std::map<Refers, std::vector<std::string>> names;
        for (const GameTable& table : tables) {
            collectNames(table.column, table.rows, names);
        }
        for (const auto& [refers, list] : names) {
            names_[refers] = identifiersFor(list);
        }
        names_[Refers::Bone] = unreal2BoneNames(project);
    }

    std::string text() {
        std::string text = "// Written by Tiltyard. Lengths are in Unreal units, " + shortestNumber(units_) +
                           " to a metre, and times in seconds.\nclass TiltyardTables extends Object\n\tabstract;\n";
        for (const GameColumn* word : typesIn(tables_, GameKind::Word)) {
            text += "\nenum ETy" + word->typeName + "\n{\n";
            for (const Choice& choice : word->choices) {
                text += '\t' + enumerator(*word, choice.key) + (&choice == &word->choices.back() ? "\n" : ",\n");
            }
            text += "};\n";
        }
        std::string arrays;
        for (const GameColumn* type : typesIn(tables_, GameKind::Rows)) {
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
        for (const GameColumn* type : typesIn(tables_, GameKind::Rows)) {
            for (std::size_t i = 0; i < elements_[type->key].size(); ++i) {
                text +=
                    '\t' + pascalCase(type->key) + '(' + std::to_string(i) + ")=(" + elements_[type->key][i] + ")\n";
            }
        }
        return text + "}\n";
    }

    void noteRenamedClips(std::vector<Message>& notes) {
        for (const auto& [clip, name] : names_[Refers::Clip]) {
            if (clip != name) {
                notes.push_back(
                    say(TY_TEXT("Export", "Clip \"%1\" is no Unreal name. Name its sequence %2."), clip, name));
            }
        }
    }

private:
    static void collectNames(const GameColumn& type, const Json::Array& rows,
                             std::map<Refers, std::vector<std::string>>& names) {
        for (const Json& row : rows) {
            for (std::size_t i = 0; i < type.members.size(); ++i) {
                const GameColumn& member = type.members[i];
                const Json& value = (*row.array())[i];
                if (member.kind == GameKind::Rows) {
                    collectNames(member, *value.array(), names);
                } else if (member.kind == GameKind::Text && !value.string()->empty()) {
                    names[member.names].push_back(*value.string());
                }
            }
        }
    }

    static std::string enumerator(const GameColumn& word, std::string_view key) {
        return "Ty" + word.typeName + '_' + pascalCase(key);
    }

    static std::string memberName(const GameColumn& column) {
        return column.key == "name" ? "Id" : (column.kind == GameKind::Flag ? "b" : "") + pascalCase(column.key);
    }

    static std::string declaration(const GameColumn& column) {
        static const std::map<GameKind, std::string> plain{
            {GameKind::Flag, "bool"}, {GameKind::Integer, "int"},   {GameKind::Number, "float"},
            {GameKind::Text, "name"}, {GameKind::Vector, "vector"}, {GameKind::Rotation, "rotator"}};
        if (column.kind == GameKind::Rows) {
            return "int First" + column.typeName + ", " + column.typeName + "Count";
        }
        return (column.kind == GameKind::Word ? "ETy" + column.typeName : plain.at(column.kind)) + ' ' +
               memberName(column);
    }

    static std::string rotatorText(const Vec3& degrees) {
        const Rotator turn = rotatorOf(rotationFromDegrees(degrees));
        const auto units = [](double angle) { return std::to_string(std::lround(angle * unreal2AngleUnits)); };
        return "(Pitch=" + units(turn.pitch) + ",Yaw=" + units(turn.yaw) + ",Roll=" + units(turn.roll) + ')';
    }

    std::string assignment(const GameColumn& column, const Json& value) {
        const std::string start = memberName(column) + '=';
        switch (column.kind) {
        case GameKind::Flag:
            return start + (*value.flag() ? "True" : "False");
        case GameKind::Integer:
            return start + shortestNumber(*value.number());
        case GameKind::Number:
            return start + sixDecimals(*value.number() * unitFactor(column.unit, units_));
        case GameKind::Text:
            return start + '"' + (value.string()->empty() ? "None" : names_[column.names].at(*value.string())) + '"' +
                   (column.key == "name" ? ",DisplayName=" + quotedOnOneLine(*value.string()) : "");
        case GameKind::Word:
            return start + enumerator(column, *value.string());
        case GameKind::Vector:
            return start + unrealVectorText(swapYZ(vectorIn(value)) * unitFactor(column.unit, units_));
        case GameKind::Rotation:
            return start + rotatorText(vectorIn(value));
        case GameKind::Rows:
            break;
        }
        const std::size_t first = elements_[column.key].size();
        addElements(column, *value.array());
        return "First" + column.typeName + '=' + std::to_string(first) + ',' + column.typeName +
               "Count=" + std::to_string(value.array()->size());
    }

    void addElements(const GameColumn& type, const Json::Array& rows) {
        for (const Json& row : rows) {
            std::string element;
            for (std::size_t i = 0; i < type.members.size(); ++i) {
                element += (i > 0 ? "," : "") + assignment(type.members[i], (*row.array())[i]);
            }
            elements_[type.key].push_back(std::move(element));
        }
    }

    double units_;
    const std::vector<GameTable>& tables_;
    std::map<Refers, Renaming> names_;
    std::map<std::string, std::vector<std::string>> elements_; ///< By the key of their array.
};

Export exportUnrealScript(const Project& project, const ModelSet& models) {
    Export made;
    const std::vector<GameTable> tables = gameTables(project, models, made.notes);
    ScriptClass script(project, tables);
    made.files.push_back({"TiltyardTables.uc", unreal2TextFile(script.text())});
    script.noteRenamedClips(made.notes);
    made.notes.push_back(say(TY_TEXT("Export", "The class holds no volumes or models. Export those as T3D and PSK.")));
    return made;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::UnrealScript>() {
    return {TY_TEXT("Export", "A UT2004 class with the tables as its default properties."), tableKeys(),
            exportUnrealScript};
}

} // namespace tiltyard
