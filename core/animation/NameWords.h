#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reading the names that artists give joints, meshes and clips.
namespace tiltyard::inline animation {

/// The words of a name in lower case: `DEF-upperArm.L` has `def`, `upper`, `arm` and `l`. Digits are words too.
std::vector<std::string> wordsOf(std::string_view name);

/// Whether one of the name's words starts with one of `starts`.
bool hasWord(std::string_view name, std::initializer_list<std::string_view> starts);

enum class BodySide : std::uint8_t { Middle, Left, Right };

BodySide sideOf(std::string_view name);

} // namespace tiltyard::inline animation
