#pragma once

#include "core/model/Type.h"

#include <string>

// For messages about a word that is not one of those allowed.
namespace tiltyard::codec {

/// The candidate with the smallest edit distance to `word`, ignoring case. Empty if there is none.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

/// Whether `word` is so near `intended` that it is probably a typo.
bool isTypoOf(std::string_view word, std::string_view intended);

/// The keys of a record, the alternatives of a one-of or the words of a choice.
std::vector<std::string_view> keysOf(const Type& type);

/// The one-of field of a record that an unknown key such as `shape.colour` stands inside in the file, or null.
const Field* owningOneOf(const Type& record, std::string_view unknownKey);

/// "a, b, c"
std::string joinWithCommas(std::span<const std::string_view> words);

/// The start of a long text, cut between characters.
std::string excerptOf(std::string_view text);

} // namespace tiltyard::codec
