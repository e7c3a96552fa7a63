#include "core/baking/Clipping.h"

#include "core/navigation/Planar.h"

#include <algorithm>
#include <utility>

namespace tiltyard::baking {
namespace {

/// The part where `depthOf` is not negative. `snap` may correct the rounding of each new corner.
template <class Depth, class Snap>
std::vector<Vec3> clipBy(const std::vector<Vec3>& polygon, const Depth& depthOf, const Snap& snap) {
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3& a = polygon[i];
        const Vec3& b = polygon[(i + 1) % polygon.size()];
        const double depthA = depthOf(a);
        const double depthB = depthOf(b);
        if (depthA >= 0) {
            kept.push_back(a);
        }
        if (depthA * depthB < 0) {
            kept.push_back(a + (b - a) * (depthA / (depthA - depthB)));
            snap(kept.back());
        }
    }
    return kept;
}

} // namespace

std::vector<Vec3> clipToSquare(std::vector<Vec3> polygon, const Bounds& square) {
    for (double Vec3::*axis : {&Vec3::x, &Vec3::z}) {
        for (const double sign : {1.0, -1.0}) {
            const double edge = (sign > 0 ? square.low : square.high).*axis;
            const auto depthOf = [&](const Vec3& point) { return sign * (point.*axis - edge); };
            if (std::ranges::any_of(polygon, [&](const Vec3& point) { return depthOf(point) < 0; })) {
                polygon = clipBy(polygon, depthOf, [&](Vec3& point) { point.*axis = edge; });
            }
        }
    }
    return polygon.size() < 3 ? std::vector<Vec3>() : std::move(polygon);
}

std::vector<Vec3> clipToSquare(const Triangle& triangle, const Bounds& square) {
    return clipToSquare(std::vector{triangle.a, triangle.b, triangle.c}, square);
}

std::vector<Vec3> clipToLeftOf(const std::vector<Vec3>& polygon, const Segment& line, double inset) {
    const double length = navigation::flatDistance(line.from, line.to);
    return clipBy(
        polygon, [&](const Vec3& point) { return navigation::leftOf(line.from, line.to, point) / length - inset; },
        [](Vec3&) {});
}

std::vector<Vec3> convexHull(std::vector<Vec3> points) {
    constexpr double straightTolerance = 1e-6; // Metres.
    if (points.size() < 3) {
        return {};
    }
    std::ranges::transform(points, points.begin(), horizontal);
    std::ranges::sort(points, {}, [](const Vec3& point) { return std::pair(point.x, point.z); });
    std::vector<Vec3> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = hull.size();
        for (const Vec3& point : points) {
            while (hull.size() >= first + 2 && navigation::leftOf(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    // Rounding leaves corners that are all but on an edge, or on each other.
    for (std::size_t i = hull.size(); i-- > 0 && hull.size() >= 3;) {
        const Segment edge{hull[(i + hull.size() - 1) % hull.size()], hull[(i + 1) % hull.size()]};
        if (glm::distance(closestPoint(edge, hull[i]), hull[i]) < straightTolerance) {
            hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return hull.size() < 3 ? std::vector<Vec3>() : std::move(hull);
}

} // namespace tiltyard::baking
