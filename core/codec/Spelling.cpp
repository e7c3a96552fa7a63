#include "core/codec/Spelling.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tiltyard::codec {
namespace {

constexpr std::size_t maxWordLength = 60;

/// Letters added, dropped, changed or swapped with their neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    a = a.substr(0, maxWordLength);
    b = b.substr(0, maxWordLength);
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter; };
    const auto same = [&](std::size_t i, std::size_t j) { return lower(a[i]) == lower(b[j]); };
    std::array<std::uint8_t, maxWordLength + 1> older{};
    auto old = older;
    auto row = older;
    std::iota(row.begin(), row.end(), std::uint8_t{0});
    for (std::size_t i = 0; i < a.size(); ++i) {
        older = std::exchange(old, row);
        ++row[0];
        for (std::size_t j = 0; j < b.size(); ++j) {
            int distance = std::min({old[j + 1] + 1, row[j] + 1, old[j] + (same(i, j) ? 0 : 1)});
            if (i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j)) {
                distance = std::min(distance, older[j - 1] + 1);
            }
            row[j + 1] = static_cast<std::uint8_t>(distance);
        }
    }
    return row[b.size()];
}

} // namespace

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    std::string_view nearest;
    std::size_t minDistance = maxWordLength + 1;
    for (const std::string_view candidate : candidates) {
        if (const std::size_t distance = editDistance(word, candidate); distance < minDistance) {
            minDistance = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

bool isTypoOf(std::string_view word, std::string_view intended) {
    return !intended.empty() && editDistance(word, intended) <= std::clamp<std::size_t>(intended.size() / 3, 1, 3);
}

std::vector<std::string_view> keysOf(const Type& type) {
    std::vector<std::string_view> keys;
    for (const Field& field : type.fields) {
        keys.push_back(field.key);
    }
    for (const Choice& choice : type.choices) {
        keys.push_back(choice.key);
    }
    return keys;
}

const Field* owningOneOf(const Type& record, std::string_view unknownKey) {
    const std::size_t dot = unknownKey.find('.');
    const Field* field = dot == std::string_view::npos ? nullptr : record.find(unknownKey.substr(0, dot));
    const bool holds = field && unknownKey.starts_with(field->key) && field->type->kind == Kind::OneOf &&
                       !field->type->find(unknownKey.substr(dot + 1));
    return holds ? field : nullptr;
}

std::string joinWithCommas(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) {
        text.append(text.empty() ? "" : ", ").append(word);
    }
    return text;
}

std::string excerptOf(std::string_view text) {
    if (text.size() <= maxWordLength) {
        return std::string(text);
    }
    std::size_t end = maxWordLength;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return std::string(text.substr(0, end)) + "...";
}

} // namespace tiltyard::codec
