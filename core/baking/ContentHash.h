#pragma once

#include "core/geometry/Triangle.h"

#include <bit>
#include <cstdint>
#include <string_view>

namespace tiltyard::baking {

/// A hash of what goes into a bake, by which its result is cached.
class ContentHash {
public:
    std::uint64_t value() const { return state_; }

    /// The finaliser of SplitMix64 spreads each word over all the bits.
    void add(std::uint64_t word) {
        state_ = (state_ ^ word) + 0x9e3779b97f4a7c15U;
        state_ = (state_ ^ state_ >> 30U) * 0xbf58476d1ce4e5b9U;
        state_ = (state_ ^ state_ >> 27U) * 0x94d049bb133111ebU;
        state_ ^= state_ >> 31U;
    }

    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }

    void add(const Vec3& point) {
        add(point.x);
        add(point.y);
        add(point.z);
    }

    void add(const Triangle& triangle) {
        add(triangle.a);
        add(triangle.b);
        add(triangle.c);
    }

    void add(std::string_view text) {
        add(std::uint64_t{text.size()});
        for (const char byte : text) {
            add(std::uint64_t{static_cast<unsigned char>(byte)});
        }
    }

private:
    std::uint64_t state_ = 0;
};

} // namespace tiltyard::baking
