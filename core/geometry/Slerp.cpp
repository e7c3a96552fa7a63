#include "core/geometry/Slerp.h"

#include "core/geometry/Double2.h"

#include <array>
#include <cmath>

namespace tiltyard::inline geometry {
namespace {

/// For the term `i` of the series, each twice.
struct alignas(16) SeriesConstants {
    std::array<double, 2> square; ///< i * i
    std::array<double, 2> factor; ///< 1 / (i * (2 * i + 1))
};

constexpr std::array<SeriesConstants, 48> series = [] {
    std::array<SeriesConstants, 48> all{};
    double i = 0;
    for (SeriesConstants& constants : all) {
        ++i;
        constants.square.fill(i * i);
        constants.factor.fill(1 / (i * (2 * i + 1)));
    }
    return all;
}();

} // namespace

Quat slerp(const Quat& a, const Quat& b, double fraction) {
    constexpr double negligible = 1e-14;
    const double cosine = glm::dot(a, b);
    const Double2 step{std::abs(cosine) - 1, std::abs(cosine) - 1};
    // The weights sin(t * angle) / sin(angle) as power series in cos(angle) - 1. Each term is under half the last.
    Double2 term{1 - fraction, fraction};
    const Double2 squares = term * term;
    Double2 weights = term;
    for (const auto& [square, factor] : series) {
        term = term * ((squares - Double2(square[0], square[1])) * (Double2(factor[0], factor[1]) * step));
        weights = weights + term;
        if (const double first = std::abs(term.first());
            first < negligible && first + std::abs(term.second()) < negligible) {
            break;
        }
    }
    return a * weights.first() + b * std::copysign(weights.second(), cosine);
}

} // namespace tiltyard::inline geometry
