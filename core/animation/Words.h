#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reading the names that artists give joints, meshes and clips.
namespace tiltyard {

/// The words of a name in lower case: `DEF-upperArm.L` has `def`, `upper`, `arm` and `l`. Digits are words too.
std::vector<std::string> wordsOf(std::string_view name);

enum class BodySide : std::uint8_t { Middle, Left, Right };

BodySide sideOf(std::string_view name);

} // namespace tiltyard
