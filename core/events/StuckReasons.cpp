#include "core/events/StuckReasons.h"

#include <cmath>

namespace tiltyard::inline events {

Message describePlace(const Vec3& point) {
    // Adding zero turns -0 into 0.
    const auto rounded = [](double value) { return Number{std::round(value * 10) / 10 + 0.0, 1}; };
    return say(TY_TEXT("Routes", "(%1, %2, %3)"), rounded(point.x), rounded(point.y), rounded(point.z));
}

Message cannotReach(std::string_view actor, const Argument& goal, const Message& cause) {
    return {TY_TEXT("Routes", "%1 cannot reach %2: %3."), {argumentOf(actor), goal, cause}};
}

Message closedMoverCause(std::string_view solid, const Vec3& place) {
    return say(TY_TEXT("Routes", "%1 closes the way at %2 and does not open"), solid, describePlace(place));
}

Message deadlyPainCause(std::string_view volume, const Vec3& place, double damage, std::string_view actor,
                        double health) {
    return say(TY_TEXT("Routes", "the way leads through %1 at %2, which would do about %3 damage, and %4 has %5 "
                                 "health"),
               volume, describePlace(place), Number{damage, 0}, actor, Number{health, 0});
}

Message strongCurrentCause(std::string_view volume, const Vec3& place, double current, std::string_view actor,
                           double speed) {
    return say(TY_TEXT("Routes", "the current of %1 at %2 runs at %3 m/s, and %4 makes %5"), volume,
               describePlace(place), current, actor, speed);
}

} // namespace tiltyard::inline events
