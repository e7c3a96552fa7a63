#include "core/exchange/Schema.h"

#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

codec::Json typed(const char* name) {
    return codec::Json::Object{{"type", name}};
}

codec::Json rangedSchema(const char* name, const Range& range) {
    return typed(name).add(range.minExclusive ? "exclusiveMinimum" : "minimum", range.min).add("maximum", range.max);
}

codec::Json fixedListSchema(codec::Json element, std::size_t count) {
    return schemaOfList(std::move(element)).add("minItems", count).add("maxItems", count);
}

codec::Json tupleSchema(const Type& type) {
    codec::Json::Array parts;
    for (const Field& field : type.fields) {
        parts.push_back(schemaOf(field));
    }
    const auto required = static_cast<std::size_t>(std::ranges::count_if(type.fields, &Field::required));
    return typed("array")
        .add("prefixItems", std::move(parts))
        .add("minItems", required)
        .add("maxItems", type.fields.size());
}

codec::Json recordSchema(const Type& type, codec::Json::Object properties = {}) {
    codec::Json::Array required;
    for (const codec::Json::Member& given : properties) {
        required.emplace_back(given.key);
    }
    for (const Field& field : type.fields) {
        properties.push_back({std::string(field.key), schemaOf(field)});
        if (field.required) {
            required.emplace_back(field.key);
        }
    }
    return typed("object").add("properties", std::move(properties)).add("required", std::move(required));
}

codec::Json oneOfSchema(const Type& type) {
    codec::Json::Array alternatives;
    for (const Field& field : type.fields) {
        alternatives.push_back(type.layout == Layout::Untagged
                                   ? schemaOf(field)
                                   : schemaOfObject({{std::string(field.key), schemaOf(field)}}));
    }
    return codec::Json::Object{{"oneOf", std::move(alternatives)}};
}

codec::Json valueSchema(const Type& type, const Field& field) {
    switch (type.kind) {
    case Kind::Flag:
        return typed("boolean");
    case Kind::Integer:
        return rangedSchema("integer", field.range);
    case Kind::Number:
        return rangedSchema("number", field.range);
    case Kind::String:
        return typed("string");
    case Kind::Choice:
        return codec::Json::Object{{"enum", codec::Json::arrayOf(codec::keysOf(type))}};
    case Kind::Vector2:
    case Kind::Vector3:
        return fixedListSchema(rangedSchema("number", field.range), type.kind == Kind::Vector2 ? 2 : 3);
    case Kind::Optional:
        return schemaOrNull(valueSchema(*type.element, field));
    case Kind::List:
        return type.layout == Layout::Keyed
                   ? typed("object").add("additionalProperties", schemaOf(type.element->fields[1]))
                   : schemaOfList(valueSchema(*type.element, field));
    case Kind::Record:
        return type.layout == Layout::Tuple ? tupleSchema(type) : recordSchema(type);
    case Kind::OneOf:
        break;
    }
    return oneOfSchema(type);
}

} // namespace

codec::Json schemaOf(const Field& field) {
    std::string description = field.help.source;
    if (field.unit != Unit::None && field.unit != Unit::Multiplier) {
        description.append(" Unit: ").append(symbolOf(field.unit).source).append(".");
    }
    return valueSchema(*field.type, field).add("description", std::move(description));
}

codec::Json schemaOfObject(codec::Json::Object properties) {
    return recordSchema(Type{}, std::move(properties));
}

codec::Json schemaOfList(codec::Json element) {
    return typed("array").add("items", std::move(element));
}

codec::Json schemaOrNull(codec::Json schema) {
    return codec::Json::Object{{"anyOf", codec::Json::Array{std::move(schema), typed("null")}}};
}

codec::Json schemaDocument(std::string_view title, const codec::Json& root) {
    codec::Json::Object members{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
    members.insert(members.end(), root.object()->begin(), root.object()->end());
    return members;
}

codec::Json projectSchema() {
    return schemaDocument(
        "Tiltyard project",
        recordSchema(Project::type(), {{"format", codec::Json::Object{{"const", "tiltyard"}}},
                                       {"version", codec::Json::Object{{"const", codec::projectVersion}}}}));
}

} // namespace tiltyard::exchange
