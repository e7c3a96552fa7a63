#include "core/animation/NameWords.h"

#include <algorithm>

namespace tiltyard::inline animation {
namespace {

enum class CharClass : std::uint8_t { Separator, Lower, Upper, Digit };

CharClass charClassAt(std::string_view name, std::size_t index) {
    const unsigned char c = index < name.size() ? static_cast<unsigned char>(name[index]) : ' ';
    if (c >= 'A' && c <= 'Z') {
        return CharClass::Upper;
    }
    if (c >= '0' && c <= '9') {
        return CharClass::Digit;
    }
    return (c >= 'a' && c <= 'z') || c > 127 ? CharClass::Lower : CharClass::Separator;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    CharClass before = CharClass::Separator;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const CharClass letter = charClassAt(name, i);
        if (letter != CharClass::Separator) {
            const bool afterCapital = before == CharClass::Upper;
            const bool continuesWord = letter == CharClass::Upper
                                           ? afterCapital && charClassAt(name, i + 1) != CharClass::Lower
                                           : letter == before || (afterCapital && letter == CharClass::Lower);
            if (!continuesWord) {
                words.emplace_back();
            }
            words.back() += letter == CharClass::Upper ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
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

} // namespace tiltyard::inline animation
