#include "core/codec/Json.h"

#include "core/model/Enums.h"

#include <cmath>

namespace tiltyard::codec {

Json::Json() = default;
Json::Json(bool flag) : content_(flag) {}
Json::Json(int number) : content_(static_cast<double>(number)) {}
Json::Json(std::size_t number) : content_(static_cast<double>(number)) {}
Json::Json(double number) : content_(number) {}
Json::Json(LongNumber number) : content_(std::move(number)) {}
Json::Json(const char* text) : content_(std::string(text)) {}
Json::Json(std::string text) : content_(std::move(text)) {}
Json::Json(std::string_view text) : content_(std::string(text)) {}
Json::Json(const Vec2& vector) : content_(Array{vector.x, vector.y}) {}
Json::Json(const Vec3& vector) : content_(Array{vector.x, vector.y, vector.z}) {}
Json::Json(Array elements) : content_(std::move(elements)) {}
Json::Json(Object members) : content_(std::move(members)) {}

std::optional<double> Json::number() const {
    if (const auto* plain = std::get_if<double>(&content_)) {
        return *plain;
    }
    return longNumber() ? std::optional(longNumber()->nearest) : std::nullopt;
}

const Json* Json::find(std::string_view key) const {
    if (object()) {
        for (const Member& member : *object()) {
            if (equalsIgnoreCase(member.key, key)) {
                return &member.value;
            }
        }
    }
    return nullptr;
}

Json& Json::add(std::string_view key, Json value) {
    std::get<Object>(content_).push_back({std::string(key), std::move(value)});
    return *this;
}

double roundToMillionth(double value) {
    return std::abs(value) < 1e9 ? std::round(value * 1e6) / 1e6 + 0.0 : value;
}

Vec3 roundToMillionth(const Vec3& value) {
    return {roundToMillionth(value.x), roundToMillionth(value.y), roundToMillionth(value.z)};
}

Message textLocation(std::string_view text, std::size_t offset) {
    double line = 1;
    double column = 1;
    for (std::size_t i = 0; i < offset && i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) {
            ++line;
            column = 1;
        } else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) {
            ++column;
        }
    }
    return say(TY_TEXT("Files", "line %1, column %2"), line, column);
}

} // namespace tiltyard::codec
