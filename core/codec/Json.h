#pragma once

#include "core/geometry/Math.h"
#include "core/text/Result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// JSON as people write it. It is our own because a message must give the line of any value, a hand-written file has
// trailing commas, and the layout of a saved file is part of the format.
namespace tiltyard::codec {

class Json {
public:
    /// A number that a double cannot hold, such as a long identifier, keeps its literal text.
    struct LongNumber {
        std::string literal;
        double nearest = 0;
    };
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>; ///< In the file's order.

    Json();
    Json(bool flag);
    Json(int number);
    Json(std::size_t number);
    Json(double number);
    Json(LongNumber number);
    Json(const char* text);
    Json(std::string text);
    Json(std::string_view text);
    Json(const Vec2& vector);
    Json(const Vec3& vector);
    Json(Array elements);
    Json(Object members);

    template <class Range>
    static Json arrayOf(const Range& values) {
        return Array(values.begin(), values.end());
    }

    // Each of these gives nothing if the value is of another type.
    bool isNull() const { return content_.index() == 0; }
    const bool* flag() const { return std::get_if<bool>(&content_); }
    std::optional<double> number() const;
    const LongNumber* longNumber() const { return std::get_if<LongNumber>(&content_); }
    const std::string* string() const { return std::get_if<std::string>(&content_); }
    const Array* array() const { return std::get_if<Array>(&content_); }
    const Object* object() const { return std::get_if<Object>(&content_); }

    /// An object's member, by its key in any letter case.
    const Json* find(std::string_view key) const;

    /// Adds a member to an object.
    Json& add(std::string_view key, Json value);

    /// The byte of the parsed text at which the value starts.
    std::uint32_t offset = 0;

private:
    std::variant<std::monostate, bool, double, LongNumber, std::string, Array, Object> content_;
};

struct Json::Member {
    std::string key;
    Json value;
};

struct ParsedJson {
    Json root;
    std::optional<std::uint32_t> firstComment;
};

/// Reads UTF-8 JSON, with comments and trailing commas. The error gives line and column, but no file.
Result<ParsedJson> parseJson(std::string_view text);

/// The value on one line, with no spaces.
std::string compactJson(const Json& value);

/// The value over several lines, laid out by its structure alone so that a changed number changes one line.
std::string prettyJson(const Json& value);

/// The fewest digits that read back as `value`, under any locale.
std::string shortestNumber(double value);

/// `value` to the millionth, which drops floating-point noise from a result.
double roundToMillionth(double value);
Vec3 roundToMillionth(const Vec3& value);

/// "line 4, column 12". Columns count characters.
Message textLocation(std::string_view text, std::size_t offset);

} // namespace tiltyard::codec
