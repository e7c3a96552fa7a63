#include "core/codec/Json.h"
#include "core/codec/Limits.h"
#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tiltyard::codec {
namespace {

/// Whether the JSON has the type of this alternative of an untagged one-of.
bool matchesJsonType(const Json& json, const Type& type) {
    return type.kind == Kind::String || type.kind == Kind::Choice ? json.string() != nullptr : json.array() != nullptr;
}

/// Each step returns false once it has noted an error. The path to the value is gathered as those returns unwind.
class ValueReader {
public:
    explicit ValueReader(std::string_view text) : text_(text) {}

    Status readAll(const Json& json, const ValueRef& into) {
        if (read(json, into)) {
            return {};
        }
        if (errorPath_.empty()) {
            return Error{{}, textLocation(text_, offset_), cause_};
        }
        const std::string_view errorPath = std::string_view(errorPath_).substr(errorPath_[0] == '.' ? 1 : 0);
        return Error{{}, say(TY_TEXT("Files", "%1 (%2)"), textLocation(text_, offset_), errorPath), cause_};
    }

private:
    bool fail(const Json& json, Message cause) {
        offset_ = json.offset;
        cause_ = std::move(cause);
        return false;
    }

    bool failWrongType(const Json& json, Text wanted) {
        return fail(json, say(TY_TEXT("Files", "This must be %1, not %2."), wanted, excerptOf(compactJson(json))));
    }

    bool failUnder(const std::string& step) {
        errorPath_.insert(0, step);
        return false;
    }

    bool read(const Json& json, const ValueRef& into) {
        switch (into.kind()) {
        case Kind::Flag:
            into.flag() = json.flag() && *json.flag();
            return json.flag() || failWrongType(json, TY_TEXT("Files", "true or false"));
        case Kind::Integer:
            return integer(json, into.integer());
        case Kind::Number:
            return number(json, into.number());
        case Kind::String:
            into.string() = json.string() ? *json.string() : std::string();
            return json.string() || json.isNull() || failWrongType(json, TY_TEXT("Files", "text in double quotes"));
        case Kind::Choice:
            return choice(json, into);
        case Kind::Vector2:
            return vector(json, into.vector2(), TY_TEXT("Files", "two numbers in square brackets"));
        case Kind::Vector3:
            return vector(json, into.vector3(), TY_TEXT("Files", "three numbers in square brackets"));
        case Kind::Optional:
            into.clear();
            return (json.isNull() && !into.field()->nullIsEmpty) || read(json, into.getOrCreate());
        case Kind::List:
            into.clear();
            return into.type().layout == Layout::Keyed ? keyedList(json, into) : list(json, into);
        case Kind::Record:
            if (++records_ > limits::records) {
                return fail(json, say(TY_TEXT("Files", "There are more items than the limit of %1."),
                                      static_cast<double>(limits::records)));
            }
            return into.type().layout == Layout::Tuple ? tuple(json, into) : record(json, into);
        case Kind::OneOf:
            break;
        }
        return into.type().layout == Layout::Untagged ? untagged(json, into) : tagged(json, into);
    }

    bool number(const Json& json, double& into) {
        const auto value = json.number();
        if (!value || !std::isfinite(*value)) {
            return failWrongType(json, value ? TY_TEXT("Files", "a finite number") : TY_TEXT("Files", "a number"));
        }
        into = *value + 0.0; // Minus zero is saved as 0, so it must act as 0.
        return true;
    }

    bool integer(const Json& json, int& into) {
        const double value = json.number().value_or(0.5);
        if (value != std::trunc(value) || value < std::numeric_limits<int>::min() ||
            value > std::numeric_limits<int>::max()) {
            return failWrongType(json, TY_TEXT("Files", "a whole number from -2147483648 to 2147483647"));
        }
        into = static_cast<int>(value);
        return true;
    }

    template <class Vector>
    bool vector(const Json& json, Vector& into, Text wanted) {
        if (!json.array() || std::ssize(*json.array()) != Vector::length()) {
            return failWrongType(json, wanted);
        }
        int axis = 0;
        return std::ranges::all_of(*json.array(), [&](const Json& part) { return number(part, into[axis++]); });
    }

    bool failUnknownChoice(const Json& json, const std::string& word, const Type& type) {
        return fail(json,
                    say(TY_TEXT("Files", "%1 is not one of: %2."), excerptOf(word), joinWithCommas(keysOf(type))));
    }

    bool choice(const Json& json, const ValueRef& into) {
        const auto index = json.string() ? findChoice(into.type().choices, *json.string()) : std::nullopt;
        if (!index) {
            return failUnknownChoice(json, compactJson(json), into.type());
        }
        into.select(*index);
        return true;
    }

    bool list(const Json& json, const ValueRef& into) {
        if (!json.array()) {
            return failWrongType(json, TY_TEXT("Files", "a list in square brackets"));
        }
        for (std::size_t i = 0; i < json.array()->size(); ++i) {
            if (!read((*json.array())[i], into.append())) {
                return failUnder("[" + std::to_string(i) + "]");
            }
        }
        return true;
    }

    bool keyedList(const Json& json, const ValueRef& into) {
        if (!json.object()) {
            return failWrongType(json, TY_TEXT("Files", "an object in curly brackets"));
        }
        const std::vector<Field>& pair = into.type().element->fields;
        for (const Json::Member& member : *json.object()) {
            const ValueRef entry = into.append();
            entry.member(pair[0]).string() = member.key;
            if (!read(member.value, entry.member(pair[1]))) {
                return failUnder("." + excerptOf(member.key));
            }
        }
        return true;
    }

    bool tuple(const Json& json, const ValueRef& into) {
        const std::vector<Field>& fields = into.type().fields;
        const auto required = static_cast<std::size_t>(std::ranges::count_if(fields, &Field::required));
        if (!json.array() || json.array()->size() < required || json.array()->size() > fields.size()) {
            return fail(json,
                        say(TY_TEXT("Files", "This must be written as [%1]."), joinWithCommas(keysOf(into.type()))));
        }
        std::size_t next = 0;
        return std::ranges::all_of(*json.array(),
                                   [&](const Json& part) { return read(part, into.member(fields[next++])); });
    }

    bool record(const Json& json, const ValueRef& into) {
        if (!json.object()) {
            return failWrongType(json, TY_TEXT("Files", "an object in curly brackets"));
        }
        const Type& type = into.type();
        std::vector<const Field*> given;
        for (const auto& [key, value] : *json.object()) {
            const Field* field = type.find(key);
            if (!field) {
                if (!into.as<Project>() || !(equalsIgnoreCase(key, "format") || equalsIgnoreCase(key, "version"))) {
                    into.unknownKeys().push_back({key, compactJson(value)});
                }
                continue;
            }
            if (std::ranges::count(given, field) > 0) {
                return fail(value, say(TY_TEXT("Files", "The key \"%1\" is given twice. Remove one."), field->key));
            }
            given.push_back(field);
            if (!read(value, into.member(*field))) {
                return failUnder("." + std::string(field->key));
            }
            keepUnknownKeysOf(*field, value, into);
        }
        std::ranges::stable_partition(
            into.unknownKeys(), [&](const UnknownKey& unknown) { return owningOneOf(type, unknown.key) != nullptr; });
        for (const Field& field : type.fields) {
            if (field.required && std::ranges::count(given, &field) == 0) {
                return fail(json, say(TY_TEXT("Files", "The key \"%1\" is missing."), field.key));
            }
        }
        return true;
    }

    bool tagged(const Json& json, const ValueRef& into) {
        const Type& type = into.type();
        const auto isKnown = [&](const Json::Member& member) { return type.find(member.key) != nullptr; };
        const Json::Object* members = json.object();
        if (members && members->size() == 1 && !isKnown(members->front())) {
            return failUnknownChoice(json, compactJson(members->front().key), type);
        }
        if (!members || std::ranges::count_if(*members, isKnown) != 1) {
            return fail(json, say(TY_TEXT("Files", "This must be an object with just one of these keys: %1."),
                                  joinWithCommas(keysOf(type))));
        }
        const auto& [key, value] = *std::ranges::find_if(*members, isKnown);
        const Field* alternative = type.find(key);
        into.select(static_cast<std::size_t>(alternative - type.fields.data()));
        return read(value, into.activeAlternative()) || failUnder("." + std::string(alternative->key));
    }

    /// A one-of has no place for unknown keys, so its record keeps them, as `shape.KEY`.
    static void keepUnknownKeysOf(const Field& field, const Json& value, const ValueRef& record) {
        if (field.type->kind != Kind::OneOf || !value.object()) {
            return;
        }
        for (const Json::Member& member : *value.object()) {
            if (!field.type->find(member.key)) {
                record.unknownKeys().push_back({std::string(field.key) + '.' + member.key, compactJson(member.value)});
            }
        }
    }

    bool untagged(const Json& json, const ValueRef& into) {
        const std::vector<Field>& alternatives = into.type().fields;
        for (std::size_t i = 0; i < alternatives.size(); ++i) {
            if (matchesJsonType(json, *alternatives[i].type)) {
                into.select(i);
                return read(json, into.activeAlternative());
            }
        }
        return failWrongType(json, TY_TEXT("Files", "a name in double quotes or numbers in square brackets"));
    }

    std::string_view text_;
    std::size_t records_ = 0;
    std::size_t offset_ = 0;
    std::string errorPath_;
    Message cause_;
};

Status checkFormatAndVersion(const Json& root, std::string_view text) {
    const Json* format = root.find("format");
    if (!format || !format->string() || !equalsIgnoreCase(*format->string(), "tiltyard")) {
        return Error{{},
                     textLocation(text, format ? format->offset : root.offset),
                     say(TY_TEXT("Files", "This is not a Tiltyard project, which has \"format\": \"tiltyard\"."))};
    }
    const Json* version = root.find("version");
    const double number = version ? version->number().value_or(0) : 0;
    const Message location = textLocation(text, version ? version->offset : root.offset);
    if (number > projectVersion) {
        return Error{{},
                     location,
                     say(TY_TEXT("Files", "The file has version %1, and this release reads up to version %2. "
                                          "Open it with a newer Tiltyard."),
                         excerptOf(compactJson(*version)), projectVersion)};
    }
    if (number != projectVersion) {
        return Error{{}, location, say(TY_TEXT("Files", "A project must have \"version\": %1."), projectVersion)};
    }
    return {};
}

} // namespace

Status readValue(const Json& json, std::string_view text, const ValueRef& into) {
    into.clear();
    return ValueReader(text).readAll(json, into);
}

Status readValue(std::string_view text, const ValueRef& into) {
    const auto parsed = parseJson(text);
    return parsed ? readValue(parsed->root, text, into) : parsed.error();
}

Result<ParsedProject> readProject(std::string_view text, const std::string& file) {
    const auto parsed = parseJson(text);
    ParsedProject read;
    Status status = parsed ? checkFormatAndVersion(parsed->root, text) : parsed.error();
    if (status) {
        status = readValue(parsed->root, text, ValueRef(read.project));
    }
    if (!status) {
        return Error{file, status.error().location, status.error().cause};
    }
    if (parsed->firstComment) {
        read.hasComments = true;
        read.warnings.push_back(
            {file, textLocation(text, *parsed->firstComment),
             say(TY_TEXT("Files", "Saving drops comments. To keep one, move it into a \"note\"."))});
    }
    return read;
}

} // namespace tiltyard::codec
