#pragma once

#include <cstddef>

// Input past these is refused before it can exhaust time or memory. The ranges of single values are in their fields.
namespace tiltyard::codec::limits {

inline constexpr std::size_t textBytes = std::size_t{64} << 20U;
inline constexpr std::size_t bundleBytes = std::size_t{1} << 30U;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t values = 5'000'000;
inline constexpr std::size_t records = 500'000;
inline constexpr std::size_t keysInObject = 10'000;

} // namespace tiltyard::codec::limits
