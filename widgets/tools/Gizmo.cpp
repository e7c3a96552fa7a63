#include "widgets/tools/Gizmo.h"

#include "core/geometry/Segment.h"
#include "widgets/picture/Picture.h"
#include "widgets/tools/Picking.h"

#include <algorithm>
#include <numbers>

namespace tiltyard {
namespace {

using PartKind = GizmoPart::Kind;

/// The points of the world that a part is drawn through and picked by. None if it is seen end on and so of no use.
std::vector<Vec3> figureOf(const Gizmo& gizmo, const GizmoPart& part, const Camera& camera) {
    const Vec3& origin = gizmo.frame.position;
    const double length = gizmoPixels * camera.metresPerPixel(origin);
    const Vec3 sight = camera.orthographic ? camera.forward() : directionOr(origin - camera.eye(), camera.forward());
    const Vec3 axis = gizmo.direction(part.axis);
    const Vec3 first = gizmo.direction((part.axis + 1) % 3) * length;
    const Vec3 second = gizmo.direction((part.axis + 2) % 3) * length;
    const double endOn = std::abs(glm::dot(axis, sight));
    std::vector<Vec3> points;
    if ((part.kind == PartKind::Arrow || part.kind == PartKind::Stretch) && endOn < 0.985) {
        points = {origin + axis * length * 0.2, origin + axis * length};
    } else if (part.kind == PartKind::Plane && endOn > 0.2) {
        for (const Vec2 corner : {Vec2(0.28, 0.28), Vec2(0.5, 0.28), Vec2(0.5, 0.5), Vec2(0.28, 0.5)}) {
            points.push_back(origin + first * corner.x + second * corner.y);
        }
    } else if (part.kind == PartKind::Ring) {
        // Of three rings only the halves in front show, or they would be a tangle.
        const double nearest = std::atan2(-glm::dot(second, sight), -glm::dot(first, sight));
        const double reach = std::numbers::pi * (endOn > 0.9 || gizmo.parts.size() == 1 ? 1 : 0.58);
        for (int i = -24; i <= 24; ++i) {
            const double angle = nearest + reach * i / 24;
            points.push_back(origin + first * std::cos(angle) + second * std::sin(angle));
        }
    } else if (part.kind == PartKind::Face && endOn < 0.985) {
        // On a thing that is small on screen, the dots would cover it.
        if (glm::length(gizmo.size) > length * 0.6) {
            points = {gizmo.faceMiddle(part)};
        }
    } else if (part.kind == PartKind::Middle || part.kind == PartKind::Grow) {
        points = {origin};
    }
    return points;
}

double pixelsToFigure(const std::vector<Vec3>& figure, bool filled, const Vec2& pixel, const Camera& camera) {
    std::vector<Vec3> drawn;
    for (const Vec3& point : figure) {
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

void drawPart(Picture& picture, const Gizmo& gizmo, const GizmoPart& part, const Camera& camera, bool lit) {
    const std::vector<Vec3> figure = figureOf(gizmo, part, camera);
    if (figure.empty()) {
        return;
    }
    const Inks& inks = picture.inks;
    const QColor colour = lit ? inks.selection : part.axis == 0 ? inks.axisX : part.axis == 1 ? inks.axisY : inks.axisZ;
    // A rim keeps a line visible over a thing of its own colour.
    const QColor rim = faded(inks.plate, 0.7);
    const double pixel = camera.metresPerPixel(gizmo.frame.position);
    const double width = lit ? 3.5 : 2.5;
    const Vec3 axis = gizmo.direction(part.axis);
    auto& overlay = picture.overlay;
    switch (part.kind) {
    case PartKind::Arrow:
    case PartKind::Stretch:
        overlay.line(figure[0], figure[1] - axis * pixel * 8.0, rim, width + 2.5);
        overlay.line(figure[0], figure[1] - axis * pixel * 8.0, colour, width);
        if (part.kind == PartKind::Arrow) {
            overlay.cone(figure[1] - axis * pixel * 17.0, figure[1], pixel * 5.5, colour, Finish::Flat);
        } else {
            overlay.box({figure[1] - axis * pixel * 5.0, gizmo.frame.rotation}, Vec3(pixel * 10), colour, Finish::Flat);
        }
        picture.labels.push_back({figure[1] + axis * pixel * 11.0, QChar(u'X' + part.axis), colour, Lettering::Plain});
        break;
    case PartKind::Plane:
        overlay.quad(figure[0], figure[1], figure[2], figure[3], faded(colour, lit ? 0.8 : 0.35));
        overlay.path(figure, colour);
        overlay.line(figure[3], figure[0], colour);
        break;
    case PartKind::Ring:
        overlay.path(figure, rim, width + 2.5);
        overlay.path(figure, colour, width);
        break;
    case PartKind::Face:
        overlay.dot(figure[0], inks.plate, lit ? 15 : 12, Glyph::Square);
        overlay.dot(figure[0], colour, lit ? 11 : 8, Glyph::Square);
        break;
    case PartKind::Middle:
    case PartKind::Grow:
    case PartKind::Body:
        overlay.dot(figure[0], lit ? inks.selection : inks.text, 20, Glyph::Ring);
        break;
    }
}

} // namespace

Gizmo::Gizmo(std::span<const Handle* const> selected, GizmoMode mode, bool localAxes) {
    if (selected.empty()) {
        return;
    }
    std::size_t moving = 0;
    Turning turns = Turning::None;
    bool resizes = false;
    for (const Handle* handle : selected) {
        frame.position += handle->transform.position / static_cast<double>(selected.size());
        moving += handle->moves ? 1 : 0;
        turns = std::max(turns, handle->turns);
        resizes = resizes || handle->resizes;
    }
    const bool lone = selected.size() == 1;
    const bool hasFaces = lone && resizes && (mode == GizmoMode::Select || mode == GizmoMode::Scale);
    if (localAxes || hasFaces || (mode == GizmoMode::Rotate && lone && turns == Turning::Yaw)) {
        frame.rotation = selected.back()->transform.rotation;
    }
    const auto offer = [this](PartKind kind, int side = 1) {
        for (int axis = 0; axis < 3; ++axis) {
            parts.push_back({kind, axis, side});
        }
    };
    if (mode == GizmoMode::Move && moving > 0) {
        parts.push_back({PartKind::Middle});
        offer(PartKind::Arrow);
        offer(PartKind::Plane);
    } else if (mode == GizmoMode::Rotate && (turns == Turning::Free || (turns == Turning::None && moving > 1))) {
        offer(PartKind::Ring);
    } else if (mode == GizmoMode::Rotate && turns == Turning::Yaw) {
        parts.push_back({PartKind::Ring, 1});
    } else if (mode == GizmoMode::Scale && (resizes || moving > 1)) {
        parts.push_back({PartKind::Grow});
        offer(PartKind::Stretch);
    }
    if (hasFaces) {
        centre = selected[0]->centre;
        size = selected[0]->size;
        offer(PartKind::Face, 1);
        offer(PartKind::Face, -1);
        std::erase_if(parts,
                      [this](const GizmoPart& part) { return part.kind != PartKind::Grow && size[part.axis] <= 0; });
    }
}

Vec3 Gizmo::direction(int axis) const {
    Vec3 unit{0};
    unit[axis] = 1;
    return frame.rotation * unit;
}

Vec3 Gizmo::faceMiddle(const GizmoPart& face) const {
    return frame * centre + direction(face.axis) * (face.side * size[face.axis] / 2);
}

std::optional<GizmoPart> Gizmo::partAt(const Vec2& pixel, const Camera& camera) const {
    std::optional<GizmoPart> taken;
    double nearest = grabDistance;
    for (const GizmoPart& part : parts) {
        const std::vector<Vec3> figure = figureOf(*this, part, camera);
        // A dot is wider than a line, and wins against one that runs under it.
        const double pixels =
            pixelsToFigure(figure, part.kind == PartKind::Plane, pixel, camera) - (figure.size() == 1 ? 4 : 0);
        if (pixels < nearest) {
            nearest = pixels;
            taken = part;
        }
    }
    return taken;
}

std::vector<Vec3> Gizmo::grips(const Camera& camera) const {
    std::vector<Vec3> points;
    for (const GizmoPart& part : parts) {
        std::ranges::copy(figureOf(*this, part, camera), std::back_inserter(points));
    }
    return points;
}

void Gizmo::draw(Picture& picture, const Camera& camera, const std::optional<GizmoPart>& lit) const {
    for (const GizmoPart& part : parts) {
        drawPart(picture, *this, part, camera, part == lit);
    }
}

} // namespace tiltyard
