#pragma once

#include "core/geometry/Simd.h"

namespace tiltyard::inline geometry {

/// Two doubles, which give the same bits with SSE2 as without.
class Double2 {
public:
#ifdef TILTYARD_SSE_LANES
    Double2(double first, double second) : values_(_mm_set_pd(second, first)) {}

    double first() const { return _mm_cvtsd_f64(values_); }
    double second() const { return _mm_cvtsd_f64(_mm_unpackhi_pd(values_, values_)); }

    friend Double2 operator+(Double2 a, Double2 b) { return Double2(_mm_add_pd(a.values_, b.values_)); }
    friend Double2 operator-(Double2 a, Double2 b) { return Double2(_mm_sub_pd(a.values_, b.values_)); }
    friend Double2 operator*(Double2 a, Double2 b) { return Double2(_mm_mul_pd(a.values_, b.values_)); }

private:
    explicit Double2(__m128d values) : values_(values) {}

    __m128d values_;
#else
    Double2(double first, double second) : first_(first), second_(second) {}

    double first() const { return first_; }
    double second() const { return second_; }

    friend Double2 operator+(Double2 a, Double2 b) { return {a.first_ + b.first_, a.second_ + b.second_}; }
    friend Double2 operator-(Double2 a, Double2 b) { return {a.first_ - b.first_, a.second_ - b.second_}; }
    friend Double2 operator*(Double2 a, Double2 b) { return {a.first_ * b.first_, a.second_ * b.second_}; }

private:
    double first_;
    double second_;
#endif
};

} // namespace tiltyard::inline geometry
