#include "core/geometry/Primitives.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline geometry {
namespace {

/// Nearer than this, a segment counts as touching, since the separating direction is unreliable.
constexpr double touchingDistance = 1e-9;

/// The separation of a segment that penetrates a shape, if pushed out through the plane `dot(normal, p) == offset`.
Separation separationAlongPlane(const Segment& segment, const Vec3& inside, const Vec3& normal, double offset) {
    const double deepest = std::min(glm::dot(segment.from, normal), glm::dot(segment.to, normal));
    return {deepest - offset, inside, inside + normal * (offset - glm::dot(inside, normal)), normal};
}

Separation shallower(const Separation& a, const Separation& b) {
    return b.distance > a.distance ? b : a;
}

Separation separationAlongSlab(const Segment& segment, const Vec3& inside, const Vec3& normal, double offset) {
    return shallower(separationAlongPlane(segment, inside, normal, offset),
                     separationAlongPlane(segment, inside, -normal, offset));
}

Vec3 middleOfChord(const Segment& segment, const std::optional<Chord>& chord, const Vec3& fallback) {
    return chord ? segment.at((std::clamp(chord->enter, 0.0, 1.0) + std::clamp(chord->leave, 0.0, 1.0)) / 2) : fallback;
}

Vec3 clampToCylinder(const Vec3& half, const Vec3& point) {
    const double out = glm::length(horizontal(point));
    const double scale = out > half.x ? half.x / out : 1;
    return {point.x * scale, std::clamp(point.y, -half.y, half.y), point.z * scale};
}

bool clipToSlab(Chord& chord, double from, double span, double half) {
    if (span == 0) {
        return std::abs(from) <= half;
    }
    const double a = (-half - from) / span;
    const double b = (half - from) / span;
    chord = {std::max(chord.enter, std::min(a, b)), std::min(chord.leave, std::max(a, b))};
    return chord.enter <= chord.leave;
}

} // namespace

Separation separationFromBox(const Vec3& half, const Segment& segment) {
    // The slope of the squared distance rises along the segment, and is straight between the planes of the faces.
    const Vec3 span = segment.span();
    const auto slopeAt = [&](double fraction) {
        const Vec3 point = segment.at(fraction);
        return glm::dot(point - glm::clamp(point, -half, half), span);
    };
    double low = 0;
    double high = 1;
    double lowSlope = slopeAt(0);
    double highSlope = slopeAt(1);
    double fraction = lowSlope >= 0 ? 0 : 1;
    if (lowSlope < 0 && highSlope > 0) {
        for (int face = 0; face < 6; ++face) {
            const int axis = face / 2;
            const double plane = face % 2 ? half[axis] : -half[axis];
            const double at = span[axis] == 0 ? -1 : (plane - segment.from[axis]) / span[axis];
            if (at > low && at < high) {
                const double slope = slopeAt(at);
                (slope < 0 ? low : high) = at;
                (slope < 0 ? lowSlope : highSlope) = slope;
            }
        }
        fraction = low + (high - low) * lowSlope / (lowSlope - highSlope);
    }
    const Vec3 nearest = segment.at(fraction);
    const Vec3 point = glm::clamp(nearest, -half, half);
    if (const double distance = glm::distance(nearest, point); distance > touchingDistance) {
        return {distance, nearest, point, (nearest - point) / distance};
    }
    const Vec3 inside = middleOfChord(segment, chordOfBox(half, segment), point);
    Separation separation = separationAlongSlab(segment, inside, worldUp, half.y);
    separation = shallower(separation, separationAlongSlab(segment, inside, {1, 0, 0}, half.x));
    separation = shallower(separation, separationAlongSlab(segment, inside, {0, 0, 1}, half.z));
    for (const Vec3& edge : {Vec3(1, 0, 0), worldUp, Vec3(0, 0, 1)}) {
        if (const Vec3 normal = normalisedOr(glm::cross(edge, span), Vec3(0)); normal != Vec3(0)) {
            Separation edgeAxis = separationAlongSlab(segment, inside, normal, glm::dot(glm::abs(normal), half));
            edgeAxis.point = glm::clamp(edgeAxis.point, -half, half);
            separation = edgeAxis.distance > separation.distance + touchingDistance ? edgeAxis : separation;
        }
    }
    return separation;
}

Separation separationFromCylinder(const Vec3& half, const Segment& segment) {
    const Vec3 span = segment.span();
    const auto slopeAt = [&](double fraction) {
        const Vec3 point = segment.at(fraction);
        return glm::dot(point - clampToCylinder(half, point), span);
    };
    const Segment fromAbove{horizontal(segment.from), horizontal(segment.to)};
    double fraction = closestFraction(segment, Vec3(0));
    if (lengthSquared(fromAbove.span()) > 1e-24) {
        fraction = closestFraction(fromAbove, Vec3(0));
        if (std::abs(segment.at(fraction).y) > half.y) {
            double low = 0;
            double high = slopeAt(0) >= 0 ? 0 : 1;
            low = slopeAt(1) <= 0 ? high : low;
            while (high - low > 1e-13) {
                const double middle = (low + high) / 2;
                (slopeAt(middle) < 0 ? low : high) = middle;
            }
            fraction = high;
        }
    }
    const Vec3 nearest = segment.at(fraction);
    const Vec3 point = clampToCylinder(half, nearest);
    if (const double distance = glm::distance(nearest, point); distance > touchingDistance) {
        return {distance, nearest, point, (nearest - point) / distance};
    }
    const Vec3 inside = middleOfChord(segment, chordOfCylinder(half, segment), point);
    const Vec3 sideways = normalisedOr(glm::cross(worldUp, span), {1, 0, 0});
    Separation side =
        separationAlongPlane(segment, inside, normalisedOr(closestPoint(fromAbove, Vec3(0)), sideways), half.x);
    side.point = clampToCylinder(half, side.point);
    return shallower(separationAlongSlab(segment, inside, worldUp, half.y), side);
}

std::optional<Chord> chordOfBox(const Vec3& half, const Segment& segment) {
    Chord chord;
    for (int axis = 0; axis < 3; ++axis) {
        if (!clipToSlab(chord, segment.from[axis], segment.span()[axis], half[axis])) {
            return std::nullopt;
        }
    }
    return chord;
}

std::optional<Chord> chordOfSphere(double radius, const Segment& segment) {
    const double spanSquared = lengthSquared(segment.span());
    const double middle = spanSquared > 0 ? -glm::dot(segment.from, segment.span()) / spanSquared : 0;
    const double halfChordSquared = radius * radius - lengthSquared(segment.at(middle));
    if (halfChordSquared < 0) {
        return std::nullopt;
    }
    return spanSquared > 0 ? Chord{middle - std::sqrt(halfChordSquared / spanSquared),
                                   middle + std::sqrt(halfChordSquared / spanSquared)}
                           : Chord{};
}

std::optional<Chord> chordOfCylinder(const Vec3& half, const Segment& segment) {
    auto chord = chordOfSphere(half.x, {horizontal(segment.from), horizontal(segment.to)});
    return chord && clipToSlab(*chord, segment.from.y, segment.span().y, half.y) ? chord : std::nullopt;
}

} // namespace tiltyard::inline geometry
