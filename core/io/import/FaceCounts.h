#pragma once

#include <cstdint>
#include <string_view>

// A lower bound on a file's triangle count, from a scan that is much quicker than reading it with Assimp.
namespace tiltyard::io {

std::uint64_t minTrianglesInObj(std::string_view text);
std::uint64_t minTrianglesInCollada(std::string_view text);

/// Binary or text.
std::uint64_t minTrianglesInFbx(std::string_view bytes);

} // namespace tiltyard::io
