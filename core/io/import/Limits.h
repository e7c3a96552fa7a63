#pragma once

#include <cstdint>

// Resource limits for the import of one model.
namespace tiltyard::io::importLimits {

inline constexpr std::int64_t megabyte = 1 << 20;
inline constexpr std::int64_t fileBytes = 512 * megabyte;
inline constexpr std::int64_t memoryBytes = 2000 * megabyte;
inline constexpr int seconds = 60;
inline constexpr std::uint64_t triangles = 5'000'000;
inline constexpr std::uint64_t accessorElements = 3 * triangles;
inline constexpr std::int64_t convertedPixels = std::int64_t{4096} * 4096; ///< Of a texture that is made a PNG.
inline constexpr int joints = 50'000;
inline constexpr int nesting = 500;
inline constexpr double clipSeconds = 3600;
inline constexpr double magnitude = 1e12; ///< Of any coordinate or scale.

} // namespace tiltyard::io::importLimits
