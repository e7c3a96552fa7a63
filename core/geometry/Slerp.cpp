#include "core/geometry/Slerp.h"

#include <array>
#include <cmath>

namespace tiltyard::inline geometry {
namespace {

constexpr std::array<double, 48> seriesFactors = [] {
    std::array<double, 48> factors{};
    double i = 0;
    for (double& factor : factors) {
        ++i;
        factor = 1 / (i * (2 * i + 1));
    }
    return factors;
}();

} // namespace

Quat slerp(const Quat& a, const Quat& b, double fraction) {
    const double cosine = glm::dot(a, b);
    const double step = std::abs(cosine) - 1;
    // The weights sin(t * angle) / sin(angle) as power series in cos(angle) - 1. Each term is under half the last.
    Vec2 term{1 - fraction, fraction};
    const Vec2 squares = term * term;
    Vec2 weights = term;
    double i = 0;
    for (const double factor : seriesFactors) {
        ++i;
        term *= (squares - i * i) * (factor * step);
        weights += term;
        if (std::abs(term.x) + std::abs(term.y) < 1e-14) {
            break;
        }
    }
    return a * weights.x + b * std::copysign(weights.y, cosine);
}

} // namespace tiltyard::inline geometry
