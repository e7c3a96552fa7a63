#include "core/codec/Json.h"
#include "core/text/Decimal.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::codec {
namespace {

/// Objects this deep share a line if they can: a shape, a bone or a script step, but not a whole solid or weapon.
constexpr int inlineDepth = 3;

enum class Spacing : std::uint8_t { Compact, Pretty };

void writeQuoted(std::string& out, std::string_view text) {
    static constexpr std::string_view escaped = "\"\\\n\r\t";
    out += '"';
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (const std::size_t which = escaped.find(letter); which != std::string_view::npos) {
            out += {'\\', "\"\\nrt"[which]};
        } else if (code < 0x20) {
            out += {'\\', 'u', '0', '0', "01"[code >> 4U], "0123456789abcdef"[code & 15U]};
        } else {
            out += letter;
        }
    }
    out += '"';
}

bool isMultiline(const Json& value, int depth) {
    if (const auto* array = value.array()) {
        return std::ranges::any_of(*array, [](const Json& element) { return element.array() || element.object(); });
    }
    const auto* object = value.object();
    return object && std::ranges::any_of(*object, [&](const Json::Member& member) {
               return depth < inlineDepth || isMultiline(member.value, depth + 1);
           });
}

void writeScalar(std::string& out, const Json& value) {
    if (value.string()) {
        writeQuoted(out, *value.string());
    } else if (value.flag()) {
        out += *value.flag() ? "true" : "false";
    } else if (value.longNumber()) {
        out += value.longNumber()->literal;
    } else if (const auto number = value.number(); number && std::isfinite(*number)) {
        out += shortestNumber(*number);
    } else {
        out += "null";
    }
}

void writeJson(std::string& out, const Json& value, Spacing spacing, int depth) {
    const auto* array = value.array();
    const auto* object = value.object();
    if (!array && !object) {
        writeScalar(out, value);
        return;
    }
    const bool pretty = spacing == Spacing::Pretty;
    const bool multiline = pretty && isMultiline(value, depth);
    const auto newLine = [&](int level) { out.append("\n").append(2 * static_cast<std::size_t>(level), ' '); };
    out += array ? '[' : '{';
    for (std::size_t i = 0; i < (array ? array->size() : object->size()); ++i) {
        if (i > 0) {
            out += pretty && !multiline ? ", " : ",";
        }
        if (multiline) {
            newLine(depth + 1);
        }
        if (object) {
            writeQuoted(out, (*object)[i].key);
            out += pretty ? ": " : ":";
        }
        writeJson(out, array ? (*array)[i] : (*object)[i].value, spacing, depth + 1);
    }
    if (multiline) {
        newLine(depth);
    }
    out += array ? ']' : '}';
}

} // namespace

std::string shortestNumber(double value) {
    if (value == 0) {
        return "0";
    }
    const bool fixedNotation = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    return shortestDecimalText(value, fixedNotation ? Notation::Fixed : Notation::Scientific);
}

std::string compactJson(const Json& value) {
    std::string out;
    writeJson(out, value, Spacing::Compact, 0);
    return out;
}

std::string prettyJson(const Json& value) {
    std::string out;
    writeJson(out, value, Spacing::Pretty, 0);
    out += '\n';
    return out;
}

} // namespace tiltyard::codec
