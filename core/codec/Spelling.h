#pragma once

#include "core/model/Type.h"

#include <string>

// For messages about a word that is not one of those allowed.
namespace tiltyard {

/// The candidate that takes the fewest slips of typing to become `word`, letter case aside. Empty if there is none.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

/// Whether `word` is so near `meant` that it is probably a slip.
bool isSlipOf(std::string_view word, std::string_view meant);

/// The keys of a record, the alternatives of a one-of or the words of a choice.
std::vector<std::string_view> keysOf(const Type& type);

/// The one-of field of a record that an unknown key such as `shape.colour` stands inside in the file, or null.
const Field* oneOfHolding(const Type& record, std::string_view unknownKey);

/// "a, b, c"
std::string listed(std::span<const std::string_view> words);

/// The start of a long text, cut between characters.
std::string excerptOf(std::string_view text);

} // namespace tiltyard
