#include "widgets/render/RenderList.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <numbers>

namespace tiltyard::render {
namespace {

/// A rotation that takes the Y axis to `direction`.
Quat rotationFromUp(const Vec3& direction) {
    return {worldUp, normalisedOr(direction, worldUp)};
}

Mat4 segmentMatrix(const Vec3& from, const Vec3& to, double radius) {
    return scaledMatrix({(from + to) / 2.0, rotationFromUp(to - from)},
                        {2 * radius, std::max(glm::distance(from, to), 1e-6), 2 * radius});
}

/// The arc from `centre + first` through `centre + second`, for `revolutions` of a full circle.
void addArc(ShapeList& shapes, const Vec3& centre, const Vec3& first, const Vec3& second, double revolutions,
            const QColor& color, double width) {
    const int steps = static_cast<int>(40 * revolutions);
    Vec3 before = centre + first;
    for (int i = 1; i <= steps; ++i) {
        const double angle = 2 * std::numbers::pi * revolutions * i / steps;
        const Vec3 next = centre + first * std::cos(angle) + second * std::sin(angle);
        shapes.line(before, next, color, width);
        before = next;
    }
}

} // namespace

Mat4 scaledMatrix(const Transform& transform, const Vec3& size) {
    return glm::scale(transform.matrix(), size);
}

void ShapeList::box(const Transform& transform, const Vec3& size, const QColor& color, Shading shading) {
    instances.push_back({unitBox(), scaledMatrix(transform, size), color, shading});
}

void ShapeList::sphere(const Vec3& centre, double radius, const QColor& color, Shading shading) {
    instances.push_back({unitSphere(), scaledMatrix({centre}, Vec3(2 * radius)), color, shading});
}

void ShapeList::cylinder(const Vec3& from, const Vec3& to, double radius, const QColor& color, Shading shading) {
    instances.push_back({unitCylinder(), segmentMatrix(from, to, radius), color, shading});
}

void ShapeList::cone(const Vec3& base, const Vec3& tip, double radius, const QColor& color, Shading shading) {
    instances.push_back({unitCone(), segmentMatrix(base, tip, radius), color, shading});
}

void ShapeList::capsule(const Vec3& from, const Vec3& to, double radius, const QColor& color, Shading shading) {
    if (glm::distance(from, to) < 1e-6) {
        sphere(from, radius, color, shading);
        return;
    }
    const Quat along = rotationFromUp(to - from);
    const Quat flipped{0, 1, 0, 0};
    instances.push_back({unitTube(), segmentMatrix(from, to, radius), color, shading});
    instances.push_back({unitDome(), scaledMatrix({to, along}, Vec3(2 * radius)), color, shading});
    instances.push_back({unitDome(), scaledMatrix({from, along * flipped}, Vec3(2 * radius)), color, shading});
}

void ShapeList::triangle(const Vec3& a, const Vec3& b, const Vec3& c, const QColor& color) {
    triangles.push_back({{a, b, c}, {color, color, color}});
}

void ShapeList::quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const QColor& color) {
    triangle(a, b, c, color);
    triangle(a, c, d, color);
}

void ShapeList::line(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    lines.push_back({from, to, color, width, false});
}

void ShapeList::dashedLine(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    lines.push_back({from, to, color, width, true});
}

void ShapeList::path(std::span<const Vec3> points, const QColor& color, double width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], color, width);
    }
}

void ShapeList::arrow(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    const double length = glm::distance(from, to);
    if (length < 1e-6) {
        return;
    }
    const double head = std::min(length * 0.3, 0.22);
    const Vec3 neck = to - (to - from) * (head / length);
    line(from, neck, color, width);
    cone(neck, to, head * 0.32, color, Shading::Flat);
}

void ShapeList::circle(const Vec3& centre, const Vec3& normal, double radius, const QColor& color, double width) {
    const Quat tilt = rotationFromUp(normal);
    addArc(*this, centre, tilt * Vec3(radius, 0, 0), tilt * Vec3(0, 0, radius), 1, color, width);
}

void ShapeList::outline(const RenderMesh& mesh, const Mat4& transform, const QColor& color, double width) {
    for (const auto& [from, to] : mesh.edges) {
        line(transform * glm::dvec4(from, 1), transform * glm::dvec4(to, 1), color, width);
    }
}

void ShapeList::wireBox(const Transform& transform, const Vec3& size, const QColor& color, double width) {
    outline(*unitBox(), scaledMatrix(transform, size), color, width);
}

void ShapeList::wireCapsule(const Vec3& from, const Vec3& to, double radius, const QColor& color, double width) {
    const Quat tilt = rotationFromUp(to - from);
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

void ShapeList::dot(const Vec3& position, const QColor& color, double size, MarkerShape marker) {
    dots.push_back({position, color, size, marker});
}

} // namespace tiltyard::render
