#include "core/geometry/BodyPath.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline geometry {

void BodyPath::truncateAt(double t) {
    const Waypoint last = at(t);
    std::erase_if(points_, [t](const Waypoint& point) { return point.t > t; });
    points_.push_back(last);
}

void BodyPath::blendYawTo(double from, double yaw) {
    const double duration = points_.back().t - from;
    const double yawDelta = wrapDegrees(yaw - points_.back().yaw);
    for (Waypoint& point : points_) {
        point.yaw += point.t > from ? yawDelta * (point.t - from) / duration : 0;
    }
}

Waypoint BodyPath::at(double t) const {
    const auto next = std::ranges::upper_bound(points_, t, {}, &Waypoint::t);
    const Waypoint& from = next == points_.begin() ? *next : *(next - 1);
    if (next == points_.begin() || next == points_.end() || next->discontinuous) {
        return {t, from.position, from.velocity, from.yaw};
    }
    const double fraction = (t - from.t) / (next->t - from.t);
    return {t, from.position + (next->position - from.position) * fraction,
            from.velocity + (next->velocity - from.velocity) * fraction,
            next->yaw == from.yaw ? from.yaw : from.yaw + wrapDegrees(next->yaw - from.yaw) * fraction};
}

double BodyPath::length() const {
    double sum = 0;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        sum += points_[i].discontinuous ? 0 : glm::distance(points_[i - 1].position, points_[i].position);
    }
    return sum;
}

double BodyPath::totalRotation() const {
    double sum = 0;
    for (std::size_t i = 1; i < points_.size(); ++i) {
        sum += points_[i].discontinuous ? 0 : std::abs(wrapDegrees(points_[i].yaw - points_[i - 1].yaw));
    }
    return sum;
}

} // namespace tiltyard::inline geometry
