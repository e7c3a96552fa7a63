#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <tuple>

namespace tiltyard::inline geometry {

/// Seeded random numbers (SplitMix64). Unlike the standard distributions, they are the same with every compiler.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    /// A separate stream for each name, so that adding or reordering actors does not affect the others' numbers.
    Random(std::uint64_t seed, std::string_view name) : state_(seed) {
        for (const char byte : name) {
            state_ = next() ^ static_cast<unsigned char>(byte);
        }
    }

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    /// From 0 up to, but not including, 1.
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
    bool chance(double probability) { return unit() < probability; }

    bool operator==(const Random&) const = default;

    /// For snapshots. The binding stops compiling when a member is added.
    static auto membersOf(auto& self) {
        auto& [state] = self;
        return std::tie(state);
    }

private:
    std::uint64_t state_;
};

} // namespace tiltyard::inline geometry
