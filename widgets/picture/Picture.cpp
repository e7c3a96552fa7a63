#include "widgets/picture/Picture.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <numbers>

namespace tiltyard {
namespace {

/// A rotation that takes the Y axis to `direction`.
Quat uprightAlong(const Vec3& direction) {
    return {worldUp, directionOr(direction, worldUp)};
}

Mat4 spanning(const Vec3& from, const Vec3& to, double radius) {
    return stretched({(from + to) / 2.0, uprightAlong(to - from)},
                     {2 * radius, std::max(glm::distance(from, to), 1e-6), 2 * radius});
}

/// The arc from `centre + first` through `centre + second`, for `turns` of a full circle.
void addArc(Sketch& sketch, const Vec3& centre, const Vec3& first, const Vec3& second, double turns,
            const QColor& color, double width) {
    const int steps = static_cast<int>(40 * turns);
    Vec3 before = centre + first;
    for (int i = 1; i <= steps; ++i) {
        const double angle = 2 * std::numbers::pi * turns * i / steps;
        const Vec3 next = centre + first * std::cos(angle) + second * std::sin(angle);
        sketch.line(before, next, color, width);
        before = next;
    }
}

} // namespace

Mat4 stretched(const Transform& place, const Vec3& size) {
    return glm::scale(place.matrix(), size);
}

void Sketch::box(const Transform& place, const Vec3& size, const QColor& color, Finish finish) {
    pieces.push_back({unitBox(), stretched(place, size), color, finish});
}

void Sketch::sphere(const Vec3& centre, double radius, const QColor& color, Finish finish) {
    pieces.push_back({unitSphere(), stretched({centre}, Vec3(2 * radius)), color, finish});
}

void Sketch::cylinder(const Vec3& from, const Vec3& to, double radius, const QColor& color, Finish finish) {
    pieces.push_back({unitCylinder(), spanning(from, to, radius), color, finish});
}

void Sketch::cone(const Vec3& base, const Vec3& tip, double radius, const QColor& color, Finish finish) {
    pieces.push_back({unitCone(), spanning(base, tip, radius), color, finish});
}

void Sketch::capsule(const Vec3& from, const Vec3& to, double radius, const QColor& color, Finish finish) {
    if (glm::distance(from, to) < 1e-6) {
        sphere(from, radius, color, finish);
        return;
    }
    const Quat along = uprightAlong(to - from);
    const Quat overturned{0, 1, 0, 0};
    pieces.push_back({unitTube(), spanning(from, to, radius), color, finish});
    pieces.push_back({unitDome(), stretched({to, along}, Vec3(2 * radius)), color, finish});
    pieces.push_back({unitDome(), stretched({from, along * overturned}, Vec3(2 * radius)), color, finish});
}

void Sketch::triangle(const Vec3& a, const Vec3& b, const Vec3& c, const QColor& color) {
    patches.push_back({{a, b, c}, {color, color, color}});
}

void Sketch::quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const QColor& color) {
    triangle(a, b, c, color);
    triangle(a, c, d, color);
}

void Sketch::line(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    strokes.push_back({from, to, color, width, false});
}

void Sketch::dashes(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    strokes.push_back({from, to, color, width, true});
}

void Sketch::path(std::span<const Vec3> points, const QColor& color, double width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], color, width);
    }
}

void Sketch::arrow(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    const double length = glm::distance(from, to);
    if (length < 1e-6) {
        return;
    }
    const double head = std::min(length * 0.3, 0.22);
    const Vec3 neck = to - (to - from) * (head / length);
    line(from, neck, color, width);
    cone(neck, to, head * 0.32, color, Finish::Flat);
}

void Sketch::circle(const Vec3& centre, const Vec3& normal, double radius, const QColor& color, double width) {
    const Quat tilt = uprightAlong(normal);
    addArc(*this, centre, tilt * Vec3(radius, 0, 0), tilt * Vec3(0, 0, radius), 1, color, width);
}

void Sketch::outline(const Facets& facets, const Mat4& transform, const QColor& color, double width) {
    for (const auto& [from, to] : facets.edges) {
        line(transform * glm::dvec4(from, 1), transform * glm::dvec4(to, 1), color, width);
    }
}

void Sketch::wireBox(const Transform& place, const Vec3& size, const QColor& color, double width) {
    outline(*unitBox(), stretched(place, size), color, width);
}

void Sketch::wireCapsule(const Vec3& from, const Vec3& to, double radius, const QColor& color, double width) {
    const Quat tilt = uprightAlong(to - from);
    const Vec3 along = tilt * Vec3(0, radius, 0);
    circle(from, along, radius, color, width);
    if (from != to) {
        circle(to, along, radius, color, width);
    }
    for (const Vec3& side : {tilt * Vec3(radius, 0, 0), tilt * Vec3(0, 0, radius)}) {
        line(from + side, to + side, color, width);
        line(from - side, to - side, color, width);
        addArc(*this, to, side, along, 0.5, color, width);
        addArc(*this, from, side, -along, 0.5, color, width);
    }
}

void Sketch::dot(const Vec3& position, const QColor& color, double size, Glyph glyph) {
    dots.push_back({position, color, size, glyph});
}

} // namespace tiltyard
