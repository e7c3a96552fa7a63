#pragma once

#include <array>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TILTYARD_PLAIN_LANES)
#define TILTYARD_SSE_LANES
#include <emmintrin.h>
#endif

// SIMD wrappers: SSE2, which every x86-64 processor has, or else plain loops.
namespace tiltyard::inline geometry {

using ShortArray8 = std::array<std::int16_t, 8>;

/// Starts to bring an object into the cache: all of it, if it starts a cache line.
template <class Object>
inline void prefetch([[maybe_unused]] const Object& object) {
#ifdef TILTYARD_SSE_LANES
    [&]<std::size_t... lines>(std::index_sequence<lines...>) {
        (_mm_prefetch(reinterpret_cast<const char*>(&object) + 64 * lines, _MM_HINT_T0), ...);
    }(std::make_index_sequence<(sizeof(Object) + 63) / 64>());
    // Without this, GCC finds that the function has no effect and drops the calls to it.
    std::atomic_signal_fence(std::memory_order_acq_rel);
#endif
}

#ifdef TILTYARD_SSE_LANES

/// Four floats.
class SseLanes {
public:
    explicit SseLanes(float all) : values_(_mm_set1_ps(all)) {}
    SseLanes(float x, float y, float z) : values_(_mm_setr_ps(x, y, z, 0)) {} ///< The fourth is 0.
    explicit SseLanes(const std::array<float, 4>& each) : values_(_mm_loadu_ps(each.data())) {}

    /// The first four of the eight, or with `half` 1 the others.
    SseLanes(const ShortArray8& eight, std::size_t half) {
        const __m128i four = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&eight[4 * half]));
        values_ = _mm_cvtepi32_ps(_mm_srai_epi32(_mm_unpacklo_epi16(four, four), 16));
    }

    void store(float* four) const { _mm_storeu_ps(four, values_); }

    /// One lane in all four.
    template <int lane>
    SseLanes broadcast() const {
        return SseLanes(_mm_shuffle_ps(values_, values_, lane * 0x55));
    }

    /// Without the fractions. Each lane must fit in an `int`.
    SseLanes truncated() const { return SseLanes(_mm_cvtepi32_ps(_mm_cvttps_epi32(values_))); }

    friend SseLanes operator+(SseLanes a, SseLanes b) { return SseLanes(_mm_add_ps(a.values_, b.values_)); }
    friend SseLanes operator-(SseLanes a, SseLanes b) { return SseLanes(_mm_sub_ps(a.values_, b.values_)); }
    friend SseLanes operator*(SseLanes a, SseLanes b) { return SseLanes(_mm_mul_ps(a.values_, b.values_)); }
    friend SseLanes operator/(SseLanes a, SseLanes b) { return SseLanes(_mm_div_ps(a.values_, b.values_)); }
    friend SseLanes laneMin(SseLanes a, SseLanes b) { return SseLanes(_mm_min_ps(a.values_, b.values_)); }
    friend SseLanes laneMax(SseLanes a, SseLanes b) { return SseLanes(_mm_max_ps(a.values_, b.values_)); }

    /// As `std::copysign`.
    friend SseLanes withSign(SseLanes size, SseLanes sign) {
        const __m128 bit = _mm_set1_ps(-0.0F);
        return SseLanes(_mm_or_ps(_mm_andnot_ps(bit, size.values_), _mm_and_ps(bit, sign.values_)));
    }

    /// A bit for each lane in which `a <= b`.
    friend unsigned atMost(SseLanes a, SseLanes b) {
        return static_cast<unsigned>(_mm_movemask_ps(_mm_cmple_ps(a.values_, b.values_)));
    }

private:
    friend class SseShorts;
    explicit SseLanes(__m128 values) : values_(values) {}

    __m128 values_;
};

/// Eight short integers.
class SseShorts {
public:
    explicit SseShorts(std::int16_t all) : values_(_mm_set1_epi16(all)) {}
    explicit SseShorts(const ShortArray8& each)
        : values_(_mm_loadu_si128(reinterpret_cast<const __m128i*>(each.data()))) {}

    /// One of the floats in all eight lanes, without its fraction. They must all fit in shorts.
    template <int lane>
    static SseShorts broadcastOf(SseLanes floats) {
        const __m128i whole = _mm_shuffle_epi32(_mm_cvttps_epi32(floats.values_), lane * 0x55);
        return SseShorts(_mm_packs_epi32(whole, whole));
    }

    /// -1 in each lane in which `a > b`, and 0 in the others.
    friend SseShorts above(SseShorts a, SseShorts b) { return SseShorts(_mm_cmpgt_epi16(a.values_, b.values_)); }
    friend SseShorts operator|(SseShorts a, SseShorts b) { return SseShorts(_mm_or_si128(a.values_, b.values_)); }

    /// A bit for each lane that is not negative.
    unsigned nonNegativeMask() const {
        return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(values_, _mm_setzero_si128()))) ^ 255U;
    }

private:
    explicit SseShorts(__m128i values) : values_(values) {}

    __m128i values_;
};

#endif

/// Gives the bits that SSE2 does, for NaN and signed zeros too.
template <class Number, std::size_t count>
class PlainLanes {
public:
    explicit PlainLanes(Number all) { values_.fill(all); }
    PlainLanes(Number x, Number y, Number z) : values_{x, y, z} {}
    explicit PlainLanes(const std::array<Number, count>& each) : values_(each) {}

    PlainLanes(const ShortArray8& eight, std::size_t half) {
        for (std::size_t i = 0; i < count; ++i) {
            values_[i] = eight[4 * half + i];
        }
    }

    void store(Number* each) const {
        for (const Number value : values_) {
            *each++ = value;
        }
    }

    template <int lane>
    PlainLanes broadcast() const {
        return PlainLanes(values_[lane]);
    }

    template <int lane>
    static PlainLanes broadcastOf(PlainLanes<float, 4> floats) {
        std::array<float, 4> each{};
        floats.store(each.data());
        return PlainLanes(static_cast<Number>(each[lane]));
    }

    PlainLanes truncated() const {
        return with(*this, [](Number x, Number) { return static_cast<int>(x); });
    }

    friend PlainLanes operator+(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x + y; });
    }
    friend PlainLanes operator-(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x - y; });
    }
    friend PlainLanes operator*(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x * y; });
    }
    friend PlainLanes operator/(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x / y; });
    }
    friend PlainLanes withSign(PlainLanes size, PlainLanes sign) {
        return size.with(sign, [](Number x, Number y) { return std::copysign(x, y); });
    }
    friend PlainLanes operator|(PlainLanes a, PlainLanes b) {
        return a.with(b, [](auto x, auto y) { return x < y ? x : y; });
    }
    friend PlainLanes laneMin(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x < y ? x : y; });
    }
    friend PlainLanes laneMax(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x > y ? x : y; });
    }
    friend PlainLanes above(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x > y ? -1 : 0; });
    }
    friend unsigned atMost(PlainLanes a, PlainLanes b) {
        return a.with(b, [](Number x, Number y) { return x <= y ? 0 : -1; }).nonNegativeMask();
    }

    unsigned nonNegativeMask() const {
        unsigned bits = 0;
        for (std::size_t i = 0; i < count; ++i) {
            bits |= static_cast<unsigned>(values_[i] >= 0) << i;
        }
        return bits;
    }

private:
    template <class Combine>
    PlainLanes with(PlainLanes other, Combine combine) const {
        for (std::size_t i = 0; i < count; ++i) {
            other.values_[i] = static_cast<Number>(combine(values_[i], other.values_[i]));
        }
        return other;
    }

    std::array<Number, count> values_;
};

#ifdef TILTYARD_SSE_LANES
using Float4 = SseLanes;
using Short8 = SseShorts;
#else
using Float4 = PlainLanes<float, 4>;
using Short8 = PlainLanes<std::int16_t, 8>;
#endif

} // namespace tiltyard::inline geometry
