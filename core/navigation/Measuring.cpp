#include "core/navigation/Measuring.h"

#include "core/events/StuckReasons.h"
#include "core/geometry/Elementary.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tiltyard::navigation {
namespace {

// In metres.
constexpr double gaugeStride = 0.05;
constexpr double longestMeasuredWay = 12;
constexpr double deepestMeasuredDrop = 200;

constexpr double impassable = std::numeric_limits<double>::infinity();

using Finding = std::optional<MeasuredBarrier>;

Finding worseOf(const Finding& a, const Finding& b) {
    return !a || (b && b->excess > a->excess + 1e-9) ? b : a;
}

class Gauge {
public:
    Gauge(const NavMeshSet& level, const RouteRequest& request)
        : level_(level), request_(request), agent_(request.agent), step_(worldUp * (agent_.stepHeight + 1e-3)) {}

    std::optional<solids::SolidImpact> ray(const Vec3& from, const Vec3& to) const {
        return level_.solids().raycast({from, to}, request_.t);
    }

    std::optional<solids::SolidImpact> groundBelow(const Vec3& feet) const {
        return ray(feet + step_, feet - worldUp * deepestMeasuredDrop);
    }

    Finding slope(const solids::SolidImpact& face) const {
        if (face.normal.y >= agent_.minGroundNormal()) {
            return {};
        }
        const double degrees = glm::degrees(elementary::acos(std::clamp(face.normal.y, 0.0, 1.0)));
        return measured(TY_TEXT("Routes", "the slope at %1 is %2 degrees and %3 climbs %4"), face.point,
                        {face.point, face.point + face.normal * 0.5}, Number{degrees, 1}, agent_.maxSlope);
    }

    Finding headroom(const Vec3& feet) const {
        const auto ceiling = ray(feet + worldUp * 0.01, feet + worldUp * agent_.height);
        if (!ceiling || ceiling->fraction <= 0) {
            return {};
        }
        return measured(TY_TEXT("Routes", "the ceiling at %1 is %2 m high and %3 needs %4"), feet,
                        {feet, ceiling->point}, Number{ceiling->point.y - feet.y}, agent_.height);
    }

    Finding wall(const Solid& solid, const Vec3& place) const {
        return MeasuredBarrier{
            {place,
             say(TY_TEXT("Routes", "a wall of %1 stands at %2, %3 m short of the goal, with no opening"), solid.name,
                 describePlace(place), Number{glm::distance(place, request_.to), 1}),
             {{DebugShape::Role::Object, place, place + worldUp * agent_.height}}},
            impassable};
    }

    /// From the nearest wall, straight across to the one that faces it.
    Finding width(const Vec3& feet, double margin) const {
        const double needed = 2 * agent_.radius;
        const Vec3 middle = feet + worldUp * std::max(agent_.height / 2, agent_.stepHeight * 1.1);
        const auto nearest = level_.solids().nearestWall({middle, middle}, needed, request_.t, middle);
        const auto opposite =
            nearest ? ray(middle, middle + flatDirection(nearest->point, middle) * (needed + margin)) : std::nullopt;
        const double across = opposite ? flatDistance(nearest->point, opposite->point) : impassable;
        if (across >= needed + margin) {
            return {};
        }
        const Segment chord{nearest->point, opposite->point};
        const Vec3 place(chord.at(0.5).x, feet.y, chord.at(0.5).z);
        if (across < needed / 3) {
            return wall(*nearest->solid, place); // A crack between two pieces is no doorway.
        }
        Finding finding =
            across < needed - 0.005
                ? measured(TY_TEXT("Routes", "the doorway at %1 is %2 m wide and %3 needs %4"), place, chord,
                           Number{across}, needed)
                : measured(TY_TEXT("Routes", "the doorway at %1 is %2 m wide and a route for %3 needs %4"), place,
                           chord, Number{across}, needed + margin);
        finding->excess = (needed + margin) / std::max(across, 1e-3);
        return finding;
    }

    /// What stands in the way at step height: a slope, a ledge no higher than `top`, or a wall.
    Finding obstacle(const Vec3& feet, const solids::SolidImpact& face, const Vec3& stride, double top) const {
        if (face.normal.y > 0.1) {
            return slope(face);
        }
        const Vec3 above(feet.x, top, feet.z);
        const Vec3 beyond = face.point + stride;
        const auto ledge = ray(feet + step_, above) ? std::nullopt : ray({beyond.x, top, beyond.z}, beyond);
        const Vec3 place(face.point.x, feet.y, face.point.z);
        if (!ledge || ledge->fraction <= 0 || ray(above, {beyond.x, top, beyond.z})) {
            return wall(*face.solid, place);
        }
        if (const std::optional<double> surface = waterLevel(feet, ledge->point.y);
            surface && ledge->point.y - *surface > agent_.bankHeight()) {
            return measured(TY_TEXT("Routes", "the bank at %1 is %2 m above the water and %3 climbs out on %4"),
                            ledge->point, {{place.x, *surface, place.z}, ledge->point},
                            Number{ledge->point.y - *surface}, agent_.bankHeight());
        }
        return measured(TY_TEXT("Routes", "the ledge at %1 is %2 m high and %3 steps up %4"), place,
                        {place, ledge->point}, Number{ledge->point.y - feet.y}, agent_.stepHeight);
    }

    /// Where the ground falls away after `feet`: a gap if it comes back within `left` metres, or else a drop.
    Finding hole(const Vec3& feet, const Vec3& stride, double left) const {
        for (int i = 2; i * gaugeStride <= left; ++i) {
            const Vec3 ahead = feet + stride * static_cast<double>(i);
            if (ray(ahead + step_, ahead - step_)) {
                const double across = (i - 1) * gaugeStride;
                return MeasuredBarrier{{feet,
                                        say(TY_TEXT("Routes", "the gap at %1 is %2 m wide and routes do not jump"),
                                            describePlace(feet), Number{across, 1}),
                                        {{DebugShape::Role::Measure, feet, ahead}}},
                                       1 + across / agent_.radius};
            }
        }
        const auto ground = groundBelow(feet + stride);
        if (!ground) {
            return MeasuredBarrier{{feet, say(TY_TEXT("Routes", "the ground ends at %1, %2 m short of the goal"),
                                              describePlace(feet), Number{glm::distance(feet, request_.to), 1})},
                                   impassable};
        }
        const double depth = feet.y - ground->point.y;
        if (depth <= agent_.dropHeight || isAfloat(level_.volumes(), ground->point, agent_.height, request_.t)) {
            return slope(*ground);
        }
        return measured(TY_TEXT("Routes", "the drop at %1 is %2 m deep and %3 drops %4"), feet, {feet, ground->point},
                        Number{depth}, agent_.dropHeight);
    }

    Finding along(const Vec3& from, const Vec3& to, double margin) const {
        const Vec3 stride = flatDirection(from, to) * gaugeStride;
        const double length = std::min(flatDistance(from, to), longestMeasuredWay);
        const auto start = groundBelow(from);
        Vec3 feet = start && start->point.y > from.y - agent_.height ? start->point : from;
        Finding tightest;
        for (int i = 0; i * gaugeStride < length; ++i) {
            if (const auto face = ray(feet + step_, feet + stride + step_)) {
                return worseOf(tightest, obstacle(feet, *face, stride, std::max(to.y, feet.y) + agent_.height / 2));
            }
            const auto ground = groundBelow(feet + stride);
            const bool falls = !ground || feet.y - ground->point.y > step_.y;
            if (const Finding found = falls ? hole(feet, stride, length - i * gaugeStride) : slope(*ground)) {
                return worseOf(tightest, found);
            }
            feet = ground->point;
            tightest = worseOf(worseOf(tightest, headroom(feet)), width(feet, margin));
        }
        return tightest;
    }

private:
    Finding measured(Text pattern, const Vec3& place, const Segment& line, Number value, double limit) const {
        const double larger = std::max(value.value, limit);
        return MeasuredBarrier{{place,
                                say(pattern, describePlace(place), value, request_.name, limit),
                                {{DebugShape::Role::Measure, line.from, line.to}}},
                               larger / std::max(std::min(value.value, limit), 1e-3)};
    }

    /// The height of the surface, if a body at `feet` swims and the water ends below `top`.
    std::optional<double> waterLevel(const Vec3& feet, double top) const {
        const auto isWet = [&](double y) {
            return volumes::isWater(level_.volumes().winnerAt({feet.x, y, feet.z}, request_.t));
        };
        double wet = feet.y + agent_.height / 2;
        if (!isWet(wet) || isWet(top)) {
            return std::nullopt;
        }
        while (top - wet > 1e-3) {
            const double middle = (wet + top) / 2;
            (isWet(middle) ? wet : top) = middle;
        }
        return wet;
    }

    const NavMeshSet& level_;
    const RouteRequest& request_;
    const NavAgent& agent_;
    Vec3 step_;
};

} // namespace

std::optional<MeasuredBarrier> measureWay(const NavMeshSet& level, const RouteRequest& request, const Vec3& from,
                                          const Vec3& to, double margin) {
    return Gauge(level, request).along(from, to, margin);
}

std::optional<Barrier> measurePlace(const NavMeshSet& level, const RouteRequest& request, const Vec3& point) {
    const Gauge gauge(level, request);
    const Vec3 shin = point + worldUp * (request.agent.stepHeight + 1e-3);
    if (const auto inside = level.solids().penetration({{shin, shin}, 0}, request.t)) {
        return Barrier{point, say(TY_TEXT("Routes", "%1 is inside %2"), describePlace(point), inside->solid->name)};
    }
    if (isAfloat(level.volumes(), point, request.agent.height, request.t)) {
        return std::nullopt;
    }
    const auto ground = gauge.groundBelow(point);
    if (!ground) {
        return Barrier{point, say(TY_TEXT("Routes", "there is no ground under %1"), describePlace(point))};
    }
    if (point.y - ground->point.y > request.rise) {
        return Barrier{
            point,
            say(TY_TEXT("Routes", "%1 is %2 m above the ground"), describePlace(point), point.y - ground->point.y),
            {{DebugShape::Role::Measure, point, ground->point}}};
    }
    if (ground->mover && level.solids().speedBound({ground->point, ground->point}) > 0) {
        return Barrier{point, say(TY_TEXT("Routes", "%1 is on %2, and routes do not ride movers"), describePlace(point),
                                  ground->solid->name)};
    }
    const Finding found =
        worseOf(worseOf(gauge.slope(*ground), gauge.headroom(ground->point)), gauge.width(ground->point, 0));
    return found ? std::optional(found->barrier) : std::nullopt;
}

} // namespace tiltyard::navigation
