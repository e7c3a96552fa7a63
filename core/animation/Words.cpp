#include "core/animation/Words.h"

#include <algorithm>

namespace tiltyard {
namespace {

enum class Letter : std::uint8_t { Gap, Small, Capital, Digit };

Letter letterAt(std::string_view name, std::size_t index) {
    const unsigned char c = index < name.size() ? static_cast<unsigned char>(name[index]) : ' ';
    if (c >= 'A' && c <= 'Z') {
        return Letter::Capital;
    }
    if (c >= '0' && c <= '9') {
        return Letter::Digit;
    }
    return (c >= 'a' && c <= 'z') || c > 127 ? Letter::Small : Letter::Gap;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    Letter before = Letter::Gap;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const Letter letter = letterAt(name, i);
        if (letter != Letter::Gap) {
            const bool afterCapital = before == Letter::Capital;
            const bool goesOn = letter == Letter::Capital
                                    ? afterCapital && letterAt(name, i + 1) != Letter::Small
                                    : letter == before || (afterCapital && letter == Letter::Small);
            if (!goesOn) {
                words.emplace_back();
            }
            words.back() += letter == Letter::Capital ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
        }
        before = letter;
    }
    return words;
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(wordsOf(name), [&](const std::string& word) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
    });
}

BodySide sideOf(std::string_view name) {
    for (const std::string& word : wordsOf(name)) {
        if (word == "l" || word.starts_with("left")) {
            return BodySide::Left;
        }
        if (word == "r" || word.starts_with("right")) {
            return BodySide::Right;
        }
    }
    return BodySide::Middle;
}

} // namespace tiltyard
