#include "core/exchange/resolved/RecordJson.h"

#include "core/codec/ProjectJson.h"
#include "core/exchange/Identifiers.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

bool isRuntimeField(const Field& field, KeyList excluded) {
    static const std::vector<std::string_view> editorKeys{"group",    "hidden",       "locked",           "note",
                                                          "flipGrip", "strikingPart", "coverageTolerance"};
    return std::ranges::count(editorKeys, field.key) == 0 && std::ranges::count(excluded, field.key) == 0;
}

std::string objectKeyOf(const GameColumn& type, const GameColumn& member) {
    const bool hasPrefix = member.kind == ColumnKind::Rows && member.typeName.starts_with(type.typeName);
    return hasPrefix ? snakeCase(member.key.substr(type.typeName.size())) : member.key;
}

} // namespace

codec::Json jsonWithDefaults(const ConstValueRef& value, KeyList excluded) {
    if (value.kind() == Kind::Record && value.type().layout == Layout::Plain) {
        codec::Json object = codec::Json::Object{};
        for (const Field& field : value.type().fields) {
            if (isRuntimeField(field, excluded)) {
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

codec::Json schemaWithDefaults(const Type& type, codec::Json::Object properties, KeyList excluded) {
    for (const Field& field : type.fields) {
        if (isRuntimeField(field, excluded)) {
            properties.push_back({std::string(field.key), schemaOf(field)});
        }
    }
    return schemaOfObject(std::move(properties));
}

codec::Json objectOfRow(const GameColumn& type, const codec::Json& row) {
    codec::Json object = codec::Json::Object{};
    for (std::size_t i = 0; i < type.members.size(); ++i) {
        const GameColumn& member = type.members[i];
        const codec::Json& value = (*row.array())[i];
        codec::Json::Array inner;
        for (std::size_t j = 0; member.kind == ColumnKind::Rows && j < value.array()->size(); ++j) {
            inner.push_back(objectOfRow(member, (*value.array())[j]));
        }
        object.add(objectKeyOf(type, member), member.kind == ColumnKind::Rows ? codec::Json(std::move(inner)) : value);
    }
    return object;
}

codec::Json schemaOfColumn(const GameColumn& column) {
    static const std::map<ColumnKind, const char*> plain{{ColumnKind::Flag, "boolean"},
                                                         {ColumnKind::Integer, "integer"},
                                                         {ColumnKind::Number, "number"},
                                                         {ColumnKind::Text, "string"}};
    codec::Json schema;
    if (plain.contains(column.kind)) {
        schema = codec::Json::Object{{"type", plain.at(column.kind)}};
    } else if (column.kind == ColumnKind::Enum) {
        codec::Json::Array keys;
        std::ranges::transform(column.choices, std::back_inserter(keys), &Choice::key);
        schema = codec::Json::Object{{"enum", std::move(keys)}};
    } else if (column.kind == ColumnKind::Rows) {
        codec::Json::Object properties;
        for (const GameColumn& member : column.members) {
            properties.push_back({objectKeyOf(column, member), schemaOfColumn(member)});
        }
        schema = schemaOfList(schemaOfObject(std::move(properties)));
    } else {
        schema = schemaOfList(codec::Json::Object{{"type", "number"}}).add("minItems", 3).add("maxItems", 3);
    }
    return schema.add("description", column.help);
}

} // namespace tiltyard::exchange
