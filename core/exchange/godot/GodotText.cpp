#include "core/exchange/godot/GodotText.h"

#include "core/exchange/Identifiers.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

std::string scriptFileOf(const GameColumn& type) {
    return "tiltyard_" + snakeCase(type.typeName) + ".gd";
}

std::string godotTypeOf(const GameColumn& column, int version) {
    static const std::map<ColumnKind, std::string> plain{
        {ColumnKind::Flag, "bool"},   {ColumnKind::Integer, "int"},    {ColumnKind::Number, "float"},
        {ColumnKind::Text, "String"}, {ColumnKind::Vector, "Vector3"}, {ColumnKind::Rotation, "Vector3"},
        {ColumnKind::Enum, "String"}};
    if (column.kind != ColumnKind::Rows) {
        return plain.at(column.kind);
    }
    return version == 3 ? "Array" : "Array[Tiltyard" + column.typeName + ']';
}

std::string godotVariable(const GameColumn& column, int version) {
    std::string words;
    for (const Choice& choice : column.choices) {
        words += (words.empty() ? "" : ", ") + godotString(choice.key);
    }
    const std::string variable = "var " + godotProperty(column) + ": " + godotTypeOf(column, version);
    if (version != 3) {
        return (words.empty() ? "@export " : "@export_enum(" + words + ") ") + variable;
    }
    if (column.kind == ColumnKind::Rows) {
        return "export(Array, Resource) " + variable;
    }
    return (words.empty() ? "export " : "export(String, " + words + ") ") + variable;
}

} // namespace

std::string godotReal(double value) {
    const std::string text = codec::shortestNumber(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string godotVector(const Vec3& value) {
    return "Vector3(" + codec::shortestNumber(value.x) + ", " + codec::shortestNumber(value.y) + ", " +
           codec::shortestNumber(value.z) + ')';
}

std::string godotString(std::string_view text) {
    return codec::compactJson(text);
}

std::string godotValue(const GameColumn& column, const codec::Json& value) {
    if (column.kind == ColumnKind::Number) {
        return godotReal(*value.number());
    }
    return value.array() ? godotVector(vectorIn(value)) : codec::compactJson(value);
}

std::string godotProperty(const GameColumn& column) {
    // A node has a `name` already, and `max` is a function of GDScript.
    return column.key == "name" ? "display_name" : column.key == "max" ? "maximum" : snakeCase(column.key);
}

ExportFile godotScript(const GameColumn& type, std::string_view base, int version) {
    std::string text = "# Written by Tiltyard. Lengths are in metres, times in seconds and angles in degrees.\n"
                       "class_name Tiltyard" +
                       type.typeName + "\nextends " + std::string(base) + '\n';
    for (const GameColumn& member : type.members) {
        text += "\n## " + member.help + '\n' + godotVariable(member, version) + '\n';
    }
    return {scriptFileOf(type), text};
}

std::string GodotFile::id(std::size_t number) const {
    return version_ == 3 ? std::to_string(number) : godotString(std::to_string(number));
}

std::string GodotFile::external(std::string_view type, const std::string& path) {
    const std::pair entry(std::string(type), path);
    const auto known = std::ranges::find(externals_, entry);
    const auto number = static_cast<std::size_t>(known - externals_.begin()) + 1;
    if (known == externals_.end()) {
        externals_.push_back(entry);
    }
    return "ExtResource(" + id(number) + ')';
}

std::string GodotFile::script(const GameColumn& type) {
    return external("Script", scriptFileOf(type));
}

std::string GodotFile::subResource(std::string_view type, const std::string& properties) {
    const std::string own = id(++subResourceCount_);
    subResources_ += "\n[sub_resource type=" + godotString(type) + " id=" + own + "]\n" + properties;
    return "SubResource(" + own + ')';
}

std::string GodotFile::text(std::string_view heading, const std::string& body) const {
    std::string text = '[' + std::string(heading) +
                       " load_steps=" + std::to_string(externals_.size() + subResourceCount_ + 1) +
                       (version_ == 3 ? " format=2]\n\n" : " format=3]\n\n");
    for (std::size_t i = 0; i < externals_.size(); ++i) {
        text += "[ext_resource type=" + godotString(externals_[i].first) +
                " path=" + godotString(externals_[i].second) + " id=" + id(i + 1) + "]\n";
    }
    return text + subResources_ + body;
}

} // namespace tiltyard::exchange
