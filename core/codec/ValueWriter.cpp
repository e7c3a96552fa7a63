#include "core/codec/Json.h"
#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"

#include <cmath>

namespace tiltyard::codec {
namespace {

/// Adds the record's unknown keys that stand inside `owner`, or with null those that stand in the record itself.
void addUnknownKeys(Json& object, const ConstValueRef& record, const Field* owner) {
    for (const UnknownKey& unknown : record.unknownKeys()) {
        if (owningOneOf(record.type(), unknown.key) == owner) {
            auto kept = parseJson(unknown.json);
            object.add(unknown.key.substr(owner ? owner->key.size() + 1 : 0),
                       kept ? std::move(kept->root) : Json(unknown.json));
        }
    }
}

Json recordJson(const ConstValueRef& record, Json object) {
    for (const Field& field : record.type().fields) {
        const ConstValueRef member = record.member(field);
        if (field.required || member != record.defaultOf(field)) {
            Json value = jsonOf(member);
            addUnknownKeys(value, record, &field);
            object.add(field.key, std::move(value));
        }
    }
    addUnknownKeys(object, record, nullptr);
    return object;
}

Json tupleJson(const ConstValueRef& record) {
    Json::Array parts;
    for (const Field& field : record.type().fields) {
        const ConstValueRef part = record.member(field);
        if (field.required || part != record.defaultOf(field)) {
            parts.push_back(jsonOf(part));
        }
    }
    return parts;
}

Json listJson(const ConstValueRef& list) {
    if (list.type().layout == Layout::Keyed) {
        const std::vector<Field>& pair = list.type().element->fields;
        Json object = Json::Object{};
        for (std::size_t i = 0; i < list.count(); ++i) {
            object.add(list.at(i).member(pair[0]).string(), jsonOf(list.at(i).member(pair[1])));
        }
        return object;
    }
    Json::Array elements;
    elements.reserve(list.count());
    for (std::size_t i = 0; i < list.count(); ++i) {
        elements.push_back(jsonOf(list.at(i)));
    }
    return elements;
}

/// JSON has no infinity or NaN, and a saved project must open again. A check then reports the number.
double finiteOrHuge(double number) {
    return std::isfinite(number) ? number : 1e308;
}

} // namespace

Json jsonOf(const ConstValueRef& value) {
    const Type& type = value.type();
    switch (type.kind) {
    case Kind::Flag:
        return value.flag();
    case Kind::Integer:
        return value.integer();
    case Kind::Number:
        return finiteOrHuge(value.number());
    case Kind::String:
        return value.field()->nullIsEmpty && value.string().empty() ? Json() : Json(value.string());
    case Kind::Choice:
        return type.choices[value.index()].key;
    case Kind::Vector2:
        return Vec2(finiteOrHuge(value.vector2().x), finiteOrHuge(value.vector2().y));
    case Kind::Vector3:
        return Vec3(finiteOrHuge(value.vector3().x), finiteOrHuge(value.vector3().y), finiteOrHuge(value.vector3().z));
    case Kind::Optional:
        return value.count() == 0 ? Json() : jsonOf(value.at(0));
    case Kind::List:
        return listJson(value);
    case Kind::Record:
        return type.layout == Layout::Tuple ? tupleJson(value) : recordJson(value, Json::Object{});
    case Kind::OneOf:
        break;
    }
    if (type.layout == Layout::Untagged) {
        return jsonOf(value.activeAlternative());
    }
    return Json::Object{{std::string(type.fields[value.index()].key), jsonOf(value.activeAlternative())}};
}

std::string writeValue(const ConstValueRef& value) {
    return prettyJson(jsonOf(value));
}

std::string writeProject(const Project& project) {
    return prettyJson(
        recordJson(ConstValueRef(project), Json::Object{{"format", "tiltyard"}, {"version", projectVersion}}));
}

} // namespace tiltyard::codec
