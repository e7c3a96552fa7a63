#include "widgets/tools/Drag.h"

#include "widgets/render/RenderList.h"
#include "widgets/tools/HandleEdits.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tiltyard::tools {
namespace {

using DragKind = GizmoPart::Kind;

double snapToStep(double value, double step) {
    return step > 0 ? std::round(value / step) * step : value;
}

/// Nothing at a grazing angle, where one pixel of movement would throw things out of view.
std::optional<Vec3> pointOnPlane(const render::PickRay& ray, const Vec3& through, const Vec3& normal) {
    return std::abs(glm::dot(ray.direction, normal)) > 0.01 ? ray.intersectPlane(through, normal) : std::nullopt;
}

/// The distance from `origin` to the point of the line that is closest to the ray.
std::optional<double> distanceAlongLine(const render::PickRay& ray, const Vec3& origin, const Vec3& direction) {
    const Vec3 across = normalisedOr(ray.direction - direction * glm::dot(ray.direction, direction), Vec3(0));
    const auto point = pointOnPlane(ray, origin, across);
    return point ? std::optional(glm::dot(*point - origin, direction)) : std::nullopt;
}

/// The scale that keeps a round shape round when it is pulled along one axis.
Vec3 scaleAlong(HandleShape shape, int axis, double factor) {
    Vec3 scaleFactor(shape == HandleShape::Sphere ? factor : 1);
    scaleFactor[axis] = factor;
    if (axis != 1 && (shape == HandleShape::Cylinder || shape == HandleShape::Capsule)) {
        scaleFactor.x = scaleFactor.z = factor;
    }
    return scaleFactor;
}

} // namespace

Drag::Drag(std::vector<Handle> handles, Gizmo gizmo, const GizmoPart& part, const Vec2& pixel,
           const render::Camera& camera, const Vec3& grabPoint)
    : handles_(std::move(handles)), gizmo_(std::move(gizmo)), part_(part), pressedAt_(pixel), pressCamera_(camera),
      grabPoint_(grabPoint), pivot_(gizmo_.frame.position) {}

QString Drag::name() const {
    if (part_.kind == DragKind::Ring) {
        return tr("Rotate");
    }
    return part_.kind > DragKind::Ring ? tr("Resize") : tr("Move");
}

void Drag::update(const render::Input& input, const render::Camera& camera, const Snap& snap) {
    const bool snaps = snap.on != input.with(Qt::ControlModifier);
    // Without snapping, digits finer than a pixel would only be noise in the file.
    const double fine = std::pow(10, std::floor(std::log10(camera.metresPerPixel(gizmo_.frame.position))));
    if (part_.kind == DragKind::Ring) {
        rotate(input.pixel, camera, snaps ? snap.angle : 0.1);
        pivot_ = gizmo_.frame.position;
        for (int axis = 0; snaps && axis < 3; ++axis) {
            if (std::abs(gizmo_.direction(part_.axis)[axis]) > 1 - 1e-9) {
                pivot_ = snappedPivotOf(handles_, axis, snap.grid);
            }
        }
    } else if (part_.kind > DragKind::Ring) {
        scale(input, camera, snaps ? snap.grid : fine);
    } else {
        move(camera.rayThrough(input.pixel), snaps ? snap.grid : fine, snaps);
    }
}

void Drag::move(const render::PickRay& ray, double step, bool snaps) {
    const Vec3& origin = gizmo_.frame.position;
    const render::PickRay pressRay = pressCamera_.rayThrough(pressedAt_);
    const bool unconstrained = part_.kind == DragKind::Centre || part_.kind == DragKind::Body;
    if (unconstrained && handles_.size() == 1 && handles_[0].slide) {
        translation_ = handles_[0].slide(ray.origin, ray.direction).value_or(origin + translation_) - origin;
        return;
    }
    Vec3 normal = gizmo_.direction(part_.axis);
    if (part_.kind == DragKind::Arrow) {
        const auto from = distanceAlongLine(pressRay, origin, normal);
        const auto to = distanceAlongLine(ray, origin, normal);
        translation_ = from && to ? normal * (*to - *from) : translation_;
    } else {
        if (unconstrained) {
            const bool overGround =
                part_.kind == DragKind::Body && std::abs(pressRay.direction.y) > 0.12 && pressCamera_.pitch != 0;
            normal = overGround ? worldUp : pressCamera_.forward();
        }
        const Vec3 through = part_.kind == DragKind::Body ? grabPoint_ : origin;
        const auto from = pointOnPlane(pressRay, through, normal);
        const auto to = pointOnPlane(ray, through, normal);
        translation_ = from && to ? *to - *from : translation_;
    }

    // Along the world's axes things land on the grid. Along local axes they move by whole steps.
    const Quat axes = unconstrained ? noRotation : gizmo_.frame.rotation;
    const Vec3 start = snaps && axes == noRotation ? origin : Vec3(0);
    Vec3 along = glm::conjugate(axes) * translation_;
    for (int axis = 0; axis < 3; ++axis) {
        along[axis] = std::abs(along[axis]) < 1e-9 ? 0 : snapToStep(start[axis] + along[axis], step) - start[axis];
    }
    translation_ = axes * along;
}

void Drag::rotate(const Vec2& pixel, const render::Camera& camera, double step) {
    const Vec3& origin = gizmo_.frame.position;
    const Vec3 axis = gizmo_.direction(part_.axis);
    const render::PickRay pressRay = pressCamera_.rayThrough(pressedAt_);
    const auto from = pointOnPlane(pressRay, origin, axis);
    const auto to = pointOnPlane(camera.rayThrough(pixel), origin, axis);
    if (std::abs(glm::dot(pressRay.direction, axis)) < 0.25) {
        // A ring seen edge on is rolled like a wheel.
        const Vec3 roll = normalisedOr(glm::cross(pressRay.direction, axis), Vec3(0));
        const Vec2 onScreen(glm::dot(roll, camera.right()), -glm::dot(roll, camera.up()));
        degrees_ = snapToStep(glm::degrees(glm::dot(pixel - pressedAt_, onScreen) / gizmoPixels), step);
    } else if (from && to) {
        const Vec3 a = *from - origin;
        const Vec3 b = *to - origin;
        degrees_ = snapToStep(glm::degrees(std::atan2(glm::dot(glm::cross(a, b), axis), glm::dot(a, b))), step);
    }
}

void Drag::scale(const render::Input& input, const render::Camera& camera, double step) {
    if (part_.kind == DragKind::ScaleUniform) {
        const Vec2 moved = input.pixel - pressedAt_;
        factor_ = std::exp((moved.x - moved.y) / (2 * gizmoPixels));
    } else {
        const Vec3 outwards = gizmo_.direction(part_.axis) * static_cast<double>(part_.side);
        const Vec3 origin = part_.kind == DragKind::Face ? gizmo_.faceCentre(part_) : gizmo_.frame.position;
        const auto from = distanceAlongLine(pressCamera_.rayThrough(pressedAt_), origin, outwards);
        const auto to = distanceAlongLine(camera.rayThrough(input.pixel), origin, outwards);
        if (!from || !to) {
            return;
        }
        bothFaces_ = input.with(Qt::ShiftModifier) || (handles_[0].shape == HandleShape::Capsule && part_.axis != 1);
        factor_ = part_.kind == DragKind::Face ? 1 + (*to - *from) * (bothFaces_ ? 2 : 1) / gizmo_.size[part_.axis]
                                               : *to / std::max(*from, 1e-9);
    }
    const double size = gizmo_.size[part_.axis];
    factor_ =
        size > 0 ? std::max(snapToStep(size * factor_, step), step) / size : std::max(snapToStep(factor_, 0.01), 0.01);
}

Transform Drag::resized(const Handle& handle, Vec3& scaleFactor) const {
    Transform transform = handle.transform;
    const Vec3 direction = gizmo_.direction(part_.axis);
    if (handle.resizable) {
        const Vec3 own = glm::abs(glm::conjugate(transform.rotation) * direction);
        const int axis = own.x >= std::max(own.y, own.z) ? 0 : own.y >= own.z ? 1 : 2;
        scaleFactor = part_.kind == DragKind::ScaleUniform ? Vec3(factor_) : scaleAlong(handle.shape, axis, factor_);
    }
    if (!handle.movable) {
        return transform;
    }
    const Vec3 offset = transform.position - gizmo_.frame.position;
    if (part_.kind == DragKind::Face) {
        const double fixed = handle.centre[part_.axis] - (bothFaces_ ? 0 : part_.side * handle.size[part_.axis] / 2);
        transform.position += direction * fixed * (1 - factor_);
    } else {
        transform.position +=
            (part_.kind == DragKind::ScaleUniform ? offset : direction * glm::dot(offset, direction)) * (factor_ - 1);
    }
    return transform;
}

void Drag::apply(Project& project) const {
    for (const Handle& handle : handles_) {
        if (part_.kind > DragKind::Ring) {
            Placement placement;
            placement.transform = resized(handle, placement.scaleFactor);
            placeHandle(project, handle, placement);
        } else {
            transformHandle(project, handle, translation_, pivot_, gizmo_.direction(part_.axis), degrees_);
        }
    }
}

QString Drag::amountText() const {
    const auto formatNumber = [](double value) {
        return QLocale().toString(std::round(value * 1000) / 1000 + 0.0, 'g', 7);
    };
    if (part_.kind == DragKind::Ring) {
        return tr("%1°").arg(formatNumber(degrees_));
    }
    if (part_.kind < DragKind::Ring) {
        return tr("%1 m").arg(formatNumber(glm::length(translation_)));
    }
    const double size = part_.kind == DragKind::ScaleUniform ? 0 : gizmo_.size[part_.axis];
    return size > 0 ? tr("%1 m").arg(formatNumber(size * factor_)) : tr("× %1").arg(formatNumber(factor_));
}

void Drag::draw(render::RenderList& renderList, const render::Camera& camera) const {
    const Vec3& origin = gizmo_.frame.position;
    const Vec3 axis = gizmo_.direction(part_.axis);
    Gizmo shown = gizmo_;
    shown.parts = {part_};
    shown.frame.position += translation_;
    Vec3 labelPosition = shown.frame.position;
    if (part_.kind == DragKind::Face) {
        shown.centre[part_.axis] += part_.side * gizmo_.size[part_.axis] * (factor_ - 1) * (bothFaces_ ? 0.5 : 1);
        labelPosition = shown.faceCentre(part_);
    } else if (part_.kind == DragKind::Ring) {
        const Vec3 grabPoint = pointOnPlane(pressCamera_.rayThrough(pressedAt_), origin, axis).value_or(origin);
        const Vec3 spoke = normalisedOr(grabPoint - origin, gizmo_.direction((part_.axis + 1) % 3)) * gizmoPixels *
                           camera.metresPerPixel(origin);
        const auto rim = [&](int i) { return origin + glm::angleAxis(glm::radians(degrees_ * i / 24), axis) * spoke; };
        for (int i = 0; i < 24; ++i) {
            renderList.overlay.triangle(origin, rim(i), rim(i + 1), render::faded(renderList.palette.selection, 0.3));
        }
        renderList.overlay.dot(pivot_, renderList.palette.selection, 9, render::MarkerShape::Cross);
    } else if (part_.kind < DragKind::Ring) {
        renderList.overlay.dashedLine(origin, origin + translation_, renderList.palette.text);
    }
    shown.draw(renderList, camera, part_);
    renderList.labels.push_back({.position = labelPosition, .text = amountText(), .offset = {44, 24}});
}

} // namespace tiltyard::tools
