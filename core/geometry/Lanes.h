#pragma once

#include <array>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace tiltyard {

#if defined(__SSE2__) || defined(_M_X64)

/// Four floats that are worked on at once.
class Lanes {
public:
    explicit Lanes(float all) : values_(_mm_set1_ps(all)) {}
    explicit Lanes(const std::array<float, 4>& each) : values_(_mm_loadu_ps(each.data())) {}

    void store(std::array<float, 4>& each) const { _mm_storeu_ps(each.data(), values_); }

    friend Lanes operator+(Lanes a, Lanes b) { return Lanes(_mm_add_ps(a.values_, b.values_)); }
    friend Lanes operator-(Lanes a, Lanes b) { return Lanes(_mm_sub_ps(a.values_, b.values_)); }
    friend Lanes operator*(Lanes a, Lanes b) { return Lanes(_mm_mul_ps(a.values_, b.values_)); }
    friend Lanes lesser(Lanes a, Lanes b) { return Lanes(_mm_min_ps(a.values_, b.values_)); }
    friend Lanes greater(Lanes a, Lanes b) { return Lanes(_mm_max_ps(a.values_, b.values_)); }

    /// A bit for each lane in which `a <= b`.
    friend unsigned atMost(Lanes a, Lanes b) {
        return static_cast<unsigned>(_mm_movemask_ps(_mm_cmple_ps(a.values_, b.values_)));
    }

private:
    explicit Lanes(__m128 values) : values_(values) {}

    __m128 values_;
};

#else

/// The same for any other processor, as loops that a compiler can turn into its vector instructions.
class PlainLanes {
public:
    explicit PlainLanes(float all) : values_{all, all, all, all} {}
    explicit PlainLanes(const std::array<float, 4>& each) : values_(each) {}

    void store(std::array<float, 4>& each) const { each = values_; }

    friend PlainLanes operator+(PlainLanes a, PlainLanes b) {
        return a.with(b, [](float x, float y) { return x + y; });
    }
    friend PlainLanes operator-(PlainLanes a, PlainLanes b) {
        return a.with(b, [](float x, float y) { return x - y; });
    }
    friend PlainLanes operator*(PlainLanes a, PlainLanes b) {
        return a.with(b, [](float x, float y) { return x * y; });
    }
    friend PlainLanes lesser(PlainLanes a, PlainLanes b) {
        return a.with(b, [](float x, float y) { return x < y ? x : y; });
    }
    friend PlainLanes greater(PlainLanes a, PlainLanes b) {
        return a.with(b, [](float x, float y) { return x > y ? x : y; });
    }

    friend unsigned atMost(PlainLanes a, PlainLanes b) {
        unsigned bits = 0;
        for (unsigned i = 0; i < 4; ++i) {
            bits |= static_cast<unsigned>(a.values_[i] <= b.values_[i]) << i;
        }
        return bits;
    }

private:
    template <class Combine>
    PlainLanes with(PlainLanes other, Combine combine) const {
        for (unsigned i = 0; i < 4; ++i) {
            other.values_[i] = combine(values_[i], other.values_[i]);
        }
        return other;
    }

    std::array<float, 4> values_;
};

using Lanes = PlainLanes;

#endif

} // namespace tiltyard
