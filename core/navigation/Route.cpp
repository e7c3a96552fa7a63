#include "core/navigation/Route.h"

namespace tiltyard::navigation {

double Route::length() const {
    double sum = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        sum += glm::distance(corners[i - 1].position, corners[i].position);
    }
    return sum;
}

} // namespace tiltyard::navigation
