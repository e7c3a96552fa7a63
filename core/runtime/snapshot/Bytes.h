#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace tiltyard::runtime {

static_assert(std::endian::native == std::endian::little, "Words are copied as they lie in memory.");

/// The first eight bytes as a number, with zeros for those that are missing.
inline std::uint64_t wordAt(std::string_view bytes) {
    std::uint64_t word = 0;
    if (bytes.size() >= sizeof word) {
        std::memcpy(&word, bytes.data(), sizeof word);
    } else if (!bytes.empty()) {
        std::memcpy(&word, bytes.data(), bytes.size());
    }
    return word;
}

/// Each of its steps can be undone, so a change to either argument alone always changes the result.
constexpr std::uint64_t mixHash(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ (hash >> 32U)) * 0xbf58476d1ce4e5b9U;
    return hash ^ (hash >> 29U);
}

/// It finds damage and divergence, and is no defence against forgery.
inline std::uint64_t hashOfBytes(std::string_view bytes) {
    std::uint64_t hash = mixHash(1, bytes.size());
    for (; !bytes.empty(); bytes.remove_prefix(std::min<std::size_t>(8, bytes.size()))) {
        hash = mixHash(hash, wordAt(bytes));
    }
    return hash;
}

} // namespace tiltyard::runtime
