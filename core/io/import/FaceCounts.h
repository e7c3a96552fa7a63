#pragma once

#include <cstdint>
#include <string_view>

// The fewest triangles that a file can have, from a scan that takes a small part of Assimp's time to read it.
namespace tiltyard {

std::uint64_t leastTrianglesInObj(std::string_view text);
std::uint64_t leastTrianglesInCollada(std::string_view text);

/// Binary or text.
std::uint64_t leastTrianglesInFbx(std::string_view bytes);

} // namespace tiltyard
