#include "core/exchange/Schema.h"

#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"

namespace tiltyard {
namespace {

Json typed(const char* name) {
    return Json::Object{{"type", name}};
}

Json rangedSchema(const char* name, const Range& range) {
    return typed(name).add(range.aboveLeast ? "exclusiveMinimum" : "minimum", range.least).add("maximum", range.most);
}

Json fixedListSchema(Json element, std::size_t count) {
    return schemaOfList(std::move(element)).add("minItems", count).add("maxItems", count);
}

Json recordSchema(const Type& type, Json::Object properties = {}) {
    Json::Array required;
    for (const Json::Member& given : properties) {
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

Json oneOfSchema(const Type& type) {
    Json::Array alternatives;
    for (const Field& field : type.fields) {
        alternatives.push_back(type.layout == Layout::Untagged
                                   ? schemaOf(field)
                                   : schemaOfObject({{std::string(field.key), schemaOf(field)}}));
    }
    return Json::Object{{"oneOf", std::move(alternatives)}};
}

Json valueSchema(const Type& type, const Field& field) {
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
        return Json::Object{{"enum", Json::arrayOf(keysOf(type))}};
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
        return type.layout == Layout::Tuple ? fixedListSchema(schemaOf(type.fields[0]), type.fields.size())
                                            : recordSchema(type);
    case Kind::OneOf:
        break;
    }
    return oneOfSchema(type);
}

} // namespace

Json schemaOf(const Field& field) {
    std::string description = field.help.source;
    if (field.unit != Unit::None && field.unit != Unit::Times) {
        description.append(" Unit: ").append(symbolOf(field.unit).source).append(".");
    }
    return valueSchema(*field.type, field).add("description", std::move(description));
}

Json schemaOfObject(Json::Object properties) {
    return recordSchema(Type{}, std::move(properties));
}

Json schemaOfList(Json element) {
    return typed("array").add("items", std::move(element));
}

Json schemaOrNull(Json schema) {
    return Json::Object{{"anyOf", Json::Array{std::move(schema), typed("null")}}};
}

Json schemaDocument(std::string_view title, const Json& root) {
    Json::Object members{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
    members.insert(members.end(), root.object()->begin(), root.object()->end());
    return members;
}

Json projectSchema() {
    return schemaDocument("Tiltyard project",
                          recordSchema(Project::type(), {{"format", Json::Object{{"const", "tiltyard"}}},
                                                         {"version", Json::Object{{"const", projectVersion}}}}));
}

} // namespace tiltyard
