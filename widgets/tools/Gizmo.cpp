#include "widgets/tools/Gizmo.h"

#include "core/geometry/Segment.h"
#include "widgets/render/RenderList.h"
#include "widgets/tools/Picking.h"

#include <algorithm>
#include <numbers>

namespace tiltyard::tools {
namespace {

using PartKind = GizmoPart::Kind;

/// The points of the world that a part is drawn through and picked by. None if it is seen end on and so of no use.
std::vector<Vec3> partPoints(const Gizmo& gizmo, const GizmoPart& part, const render::Camera& camera) {
    const Vec3& origin = gizmo.frame.position;
    const double length = gizmoPixels * camera.metresPerPixel(origin);
    const Vec3 viewDirection =
        camera.orthographic ? camera.forward() : normalisedOr(origin - camera.eye(), camera.forward());
    const Vec3 axis = gizmo.direction(part.axis);
    const Vec3 first = gizmo.direction((part.axis + 1) % 3) * length;
    const Vec3 second = gizmo.direction((part.axis + 2) % 3) * length;
    const double alignment = std::abs(glm::dot(axis, viewDirection));
    std::vector<Vec3> points;
    if ((part.kind == PartKind::Arrow || part.kind == PartKind::ScaleAxis) && alignment < 0.985) {
        points = {origin + axis * length * 0.2, origin + axis * length};
    } else if (part.kind == PartKind::Plane && alignment > 0.2) {
        for (const Vec2 corner : {Vec2(0.28, 0.28), Vec2(0.5, 0.28), Vec2(0.5, 0.5), Vec2(0.28, 0.5)}) {
            points.push_back(origin + first * corner.x + second * corner.y);
        }
    } else if (part.kind == PartKind::Ring) {
        // With three rings only the front halves are drawn, to avoid clutter.
        const double nearest = std::atan2(-glm::dot(second, viewDirection), -glm::dot(first, viewDirection));
        const double halfAngle = std::numbers::pi * (alignment > 0.9 || gizmo.parts.size() == 1 ? 1 : 0.58);
        for (int i = -24; i <= 24; ++i) {
            const double angle = nearest + halfAngle * i / 24;
            points.push_back(origin + first * std::cos(angle) + second * std::sin(angle));
        }
    } else if (part.kind == PartKind::Face && alignment < 0.985) {
        // On a thing that is small on screen, the dots would cover it.
        if (glm::length(gizmo.size) > length * 0.6) {
            points = {gizmo.faceCentre(part)};
        }
    } else if (part.kind == PartKind::Centre || part.kind == PartKind::ScaleUniform) {
        points = {origin};
    }
    return points;
}

double pixelDistanceToPart(const std::vector<Vec3>& points, bool filled, const Vec2& pixel,
                           const render::Camera& camera) {
    std::vector<Vec3> drawn;
    for (const Vec3& point : points) {
        if (const auto at = camera.pixelOf(point)) {
            drawn.emplace_back(*at, 0);
        }
    }
    const Vec3 pointer(pixel, 0);
    double nearest = HUGE_VAL;
    std::size_t onLeft = 0;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        const Segment side{drawn[i], drawn[filled ? (i + 1) % drawn.size() : std::min(i + 1, drawn.size() - 1)]};
        nearest = std::min(nearest, glm::distance(closestPoint(side, pointer), pointer));
        onLeft += glm::cross(side.span(), pointer - side.from).z > 0 ? 1 : 0;
    }
    return filled && !drawn.empty() && (onLeft == 0 || onLeft == drawn.size()) ? 0 : nearest;
}

void drawPart(render::RenderList& renderList, const Gizmo& gizmo, const GizmoPart& part, const render::Camera& camera,
              bool highlighted) {
    const std::vector<Vec3> points = partPoints(gizmo, part, camera);
    if (points.empty()) {
        return;
    }
    const render::ViewportPalette& palette = renderList.palette;
    const QColor colour = highlighted      ? palette.selection
                          : part.axis == 0 ? palette.axisX
                          : part.axis == 1 ? palette.axisY
                                           : palette.axisZ;
    // A rim keeps a line visible over a thing of its own colour.
    const QColor rim = render::faded(palette.textBackground, 0.7);
    const double pixel = camera.metresPerPixel(gizmo.frame.position);
    const double width = highlighted ? 3.5 : 2.5;
    const Vec3 axis = gizmo.direction(part.axis);
    auto& overlay = renderList.overlay;
    switch (part.kind) {
    case PartKind::Arrow:
    case PartKind::ScaleAxis:
        overlay.line(points[0], points[1] - axis * pixel * 8.0, rim, width + 2.5);
        overlay.line(points[0], points[1] - axis * pixel * 8.0, colour, width);
        if (part.kind == PartKind::Arrow) {
            overlay.cone(points[1] - axis * pixel * 17.0, points[1], pixel * 5.5, colour, render::Shading::Flat);
        } else {
            overlay.box({points[1] - axis * pixel * 5.0, gizmo.frame.rotation}, Vec3(pixel * 10), colour,
                        render::Shading::Flat);
        }
        renderList.labels.push_back(
            {points[1] + axis * pixel * 11.0, QChar(u'X' + part.axis), colour, render::LabelStyle::Pinned});
        break;
    case PartKind::Plane:
        overlay.quad(points[0], points[1], points[2], points[3], render::faded(colour, highlighted ? 0.8 : 0.35));
        overlay.path(points, colour);
        overlay.line(points[3], points[0], colour);
        break;
    case PartKind::Ring:
        overlay.path(points, rim, width + 2.5);
        overlay.path(points, colour, width);
        break;
    case PartKind::Face:
        overlay.dot(points[0], palette.textBackground, highlighted ? 15 : 12, render::MarkerShape::Square);
        overlay.dot(points[0], colour, highlighted ? 11 : 8, render::MarkerShape::Square);
        break;
    case PartKind::Centre:
    case PartKind::ScaleUniform:
    case PartKind::Body:
        overlay.dot(points[0], highlighted ? palette.selection : palette.text, 20, render::MarkerShape::Ring);
        break;
    }
}

} // namespace

Gizmo::Gizmo(std::span<const Handle* const> selected, GizmoMode mode, bool localAxes) {
    if (selected.empty()) {
        return;
    }
    std::size_t moving = 0;
    RotationMode rotationMode = RotationMode::None;
    bool resizable = false;
    for (const Handle* handle : selected) {
        frame.position += handle->transform.position / static_cast<double>(selected.size());
        moving += handle->movable ? 1 : 0;
        rotationMode = std::max(rotationMode, handle->rotationMode);
        resizable = resizable || handle->resizable;
    }
    const bool single = selected.size() == 1;
    const bool hasFaces = single && resizable && (mode == GizmoMode::Select || mode == GizmoMode::Scale);
    if (localAxes || hasFaces || (mode == GizmoMode::Rotate && single && rotationMode == RotationMode::Yaw)) {
        frame.rotation = selected.back()->transform.rotation;
    }
    const auto addAxisParts = [this](PartKind kind, int side = 1) {
        for (int axis = 0; axis < 3; ++axis) {
            parts.push_back({kind, axis, side});
        }
    };
    if (mode == GizmoMode::Move && moving > 0) {
        parts.push_back({PartKind::Centre});
        addAxisParts(PartKind::Arrow);
        addAxisParts(PartKind::Plane);
    } else if (mode == GizmoMode::Rotate &&
               (rotationMode == RotationMode::Free || (rotationMode == RotationMode::None && moving > 1))) {
        addAxisParts(PartKind::Ring);
    } else if (mode == GizmoMode::Rotate && rotationMode == RotationMode::Yaw) {
        parts.push_back({PartKind::Ring, 1});
    } else if (mode == GizmoMode::Scale && (resizable || moving > 1)) {
        parts.push_back({PartKind::ScaleUniform});
        addAxisParts(PartKind::ScaleAxis);
    }
    if (hasFaces) {
        centre = selected[0]->centre;
        size = selected[0]->size;
        addAxisParts(PartKind::Face, 1);
        addAxisParts(PartKind::Face, -1);
        std::erase_if(parts, [this](const GizmoPart& part) {
            return part.kind != PartKind::ScaleUniform && size[part.axis] <= 0;
        });
    }
}

Vec3 Gizmo::direction(int axis) const {
    Vec3 unit{0};
    unit[axis] = 1;
    return frame.rotation * unit;
}

Vec3 Gizmo::faceCentre(const GizmoPart& face) const {
    return frame * centre + direction(face.axis) * (face.side * size[face.axis] / 2);
}

std::optional<GizmoPart> Gizmo::partAt(const Vec2& pixel, const render::Camera& camera) const {
    std::optional<GizmoPart> picked;
    double nearest = grabDistance;
    for (const GizmoPart& part : parts) {
        const std::vector<Vec3> points = partPoints(*this, part, camera);
        // A dot is wider than a line, and wins against one that runs under it.
        const double pixels =
            pixelDistanceToPart(points, part.kind == PartKind::Plane, pixel, camera) - (points.size() == 1 ? 4 : 0);
        if (pixels < nearest) {
            nearest = pixels;
            picked = part;
        }
    }
    return picked;
}

std::vector<Vec3> Gizmo::allPartPoints(const render::Camera& camera) const {
    std::vector<Vec3> points;
    for (const GizmoPart& part : parts) {
        std::ranges::copy(partPoints(*this, part, camera), std::back_inserter(points));
    }
    return points;
}

void Gizmo::draw(render::RenderList& renderList, const render::Camera& camera,
                 const std::optional<GizmoPart>& highlighted) const {
    for (const GizmoPart& part : parts) {
        drawPart(renderList, *this, part, camera, part == highlighted);
    }
}

} // namespace tiltyard::tools
