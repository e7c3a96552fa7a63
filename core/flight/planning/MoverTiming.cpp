#include "core/flight/planning/MoverTiming.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {

double Pace::timeAt(double distance) const {
    const double top = std::max(topSpeed, 1e-3);
    const double gain = std::max(acceleration, 1e-3);
    const double first = std::min(speed, top);
    const double runUp = std::min(distance, (top * top - first * first) / (2 * gain));
    return startsAt + (std::sqrt(first * first + 2 * gain * runUp) - first) / gain + (distance - runUp) / top;
}

std::optional<MoverBlock> findMoverBlock(const solids::SolidSet& movers, BodySize size, std::span<const Vec3> path,
                                         const Pace& pace, double from, double to) {
    double start = 0;
    for (std::size_t i = 1; i < path.size() && start <= to; ++i) {
        const Segment leg{path[i - 1], path[i]};
        const double length = leg.length();
        bool near = false;
        movers.queryOverlaps(leg.bounds().grown(size.halfExtent().y), [&](std::uint32_t) { near = true; });
        const double first = std::max(from - start, 0.0);
        const double last = std::min(to - start, length);
        const int steps = near && first < last ? static_cast<int>(std::min((last - first) / size.radius * 2, 1e5)) : -2;
        for (int step = 0; step <= steps + 1; ++step) {
            const double along = first + (last - first) * step / (steps + 1);
            const double time = pace.timeAt(start + along);
            const Capsule body = size.at(leg.at(along / length));
            if (const auto hit = movers.penetration({body.axis, 0.98 * body.radius}, time)) {
                return MoverBlock{start + along, time, hit->solid->name};
            }
        }
        start += length;
    }
    return std::nullopt;
}

std::optional<double> waitAt(const MoverBlock& block, const solids::SolidSet& movers, BodySize size,
                             std::span<const Vec3> path, Pace pace) {
    constexpr double interval = 0.2;
    for (int step = 1; step * interval <= maxMoverWait; ++step) {
        pace.startsAt += interval;
        if (!findMoverBlock(movers, size, path, pace, block.distance, block.distance + 4 * size.radius)) {
            return step * interval;
        }
    }
    return std::nullopt;
}

} // namespace tiltyard::flight
