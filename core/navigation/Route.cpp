#include "core/navigation/Route.h"

#include <cmath>

namespace tiltyard::navigation {

double Route::length() const {
    double sum = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        sum += glm::distance(corners[i - 1].position, corners[i].position);
    }
    return sum;
}

Message describePlace(const Vec3& point) {
    // Adding zero turns -0 into 0.
    const auto rounded = [](double value) { return Number{std::round(value * 10) / 10 + 0.0, 1}; };
    return say(TY_TEXT("Routes", "(%1, %2, %3)"), rounded(point.x), rounded(point.y), rounded(point.z));
}

} // namespace tiltyard::navigation
