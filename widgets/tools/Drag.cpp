#include "widgets/tools/Drag.h"

#include "widgets/picture/Picture.h"

#include <QLocale>

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

using Dragged = GizmoPart::Kind;

double toStep(double value, double step) {
    return step > 0 ? std::round(value / step) * step : value;
}

/// Nothing where the plane is met so far off that a pixel would throw things out of sight.
std::optional<Vec3> pointOnPlane(const SightLine& sight, const Vec3& through, const Vec3& normal) {
    return std::abs(glm::dot(sight.direction, normal)) > 0.01 ? sight.meetPlane(through, normal) : std::nullopt;
}

/// How far along the line from `origin` the sight passes nearest.
std::optional<double> placeOnLine(const SightLine& sight, const Vec3& origin, const Vec3& direction) {
    const Vec3 across = directionOr(sight.direction - direction * glm::dot(sight.direction, direction), Vec3(0));
    const auto point = pointOnPlane(sight, origin, across);
    return point ? std::optional(glm::dot(*point - origin, direction)) : std::nullopt;
}

/// The stretch that keeps a round outline round when it is pulled along one axis.
Vec3 stretchAlong(Outline outline, int axis, double factor) {
    Vec3 stretch(outline == Outline::Sphere ? factor : 1);
    stretch[axis] = factor;
    if (axis != 1 && (outline == Outline::Cylinder || outline == Outline::Capsule)) {
        stretch.x = stretch.z = factor;
    }
    return stretch;
}

Transform intoSpace(const Mat4& space, const Transform& world) {
    const glm::dmat3 axes(glm::normalize(Vec3(space[0])), glm::normalize(Vec3(space[1])),
                          glm::normalize(Vec3(space[2])));
    return {Vec3(glm::affineInverse(space) * glm::dvec4(world.position, 1)),
            glm::conjugate(glm::quat_cast(axes)) * world.rotation};
}

} // namespace

Drag::Drag(std::vector<Handle> handles, Gizmo gizmo, const GizmoPart& part, const Vec2& pixel, const Camera& camera,
           const Vec3& grabbed)
    : handles_(std::move(handles)), gizmo_(std::move(gizmo)), part_(part), pressedAt_(pixel), pressedWith_(camera),
      grabbed_(grabbed) {}

QString Drag::name() const {
    if (part_.kind == Dragged::Ring) {
        return tr("Rotate");
    }
    return part_.kind > Dragged::Ring ? tr("Resize") : tr("Move");
}

void Drag::follow(const Input& input, const Camera& camera, const Snap& snap) {
    const bool snaps = snap.on != input.with(Qt::ControlModifier);
    // Without snapping, digits finer than a pixel would only be noise in the file.
    const double fine = std::pow(10, std::floor(std::log10(camera.metresPerPixel(gizmo_.frame.position))));
    if (part_.kind == Dragged::Ring) {
        turn(input.pixel, camera, snaps ? snap.angle : 0.1);
    } else if (part_.kind > Dragged::Ring) {
        scale(input, camera, snaps ? snap.grid : fine);
    } else {
        move(camera.rayThrough(input.pixel), snaps ? snap.grid : fine, snaps);
    }
}

void Drag::move(const SightLine& sight, double step, bool snaps) {
    const Vec3& origin = gizmo_.frame.position;
    const SightLine first = pressedWith_.rayThrough(pressedAt_);
    const bool unbound = part_.kind == Dragged::Middle || part_.kind == Dragged::Body;
    if (unbound && handles_.size() == 1 && handles_[0].slide) {
        shift_ = handles_[0].slide(sight.origin, sight.direction).value_or(origin + shift_) - origin;
        return;
    }
    Vec3 normal = gizmo_.direction(part_.axis);
    if (part_.kind == Dragged::Arrow) {
        const auto from = placeOnLine(first, origin, normal);
        const auto to = placeOnLine(sight, origin, normal);
        shift_ = from && to ? normal * (*to - *from) : shift_;
    } else {
        if (unbound) {
            const bool overGround =
                part_.kind == Dragged::Body && std::abs(first.direction.y) > 0.12 && pressedWith_.pitch != 0;
            normal = overGround ? worldUp : pressedWith_.forward();
        }
        const Vec3 through = part_.kind == Dragged::Body ? grabbed_ : origin;
        const auto from = pointOnPlane(first, through, normal);
        const auto to = pointOnPlane(sight, through, normal);
        shift_ = from && to ? *to - *from : shift_;
    }

    // Along the world's axes things land on the grid. Along their own they go by whole steps.
    const Quat axes = unbound ? noRotation : gizmo_.frame.rotation;
    const Vec3 start = snaps && axes == noRotation ? origin : Vec3(0);
    Vec3 along = glm::conjugate(axes) * shift_;
    for (int axis = 0; axis < 3; ++axis) {
        along[axis] = std::abs(along[axis]) < 1e-9 ? 0 : toStep(start[axis] + along[axis], step) - start[axis];
    }
    shift_ = axes * along;
}

void Drag::turn(const Vec2& pixel, const Camera& camera, double step) {
    const Vec3& origin = gizmo_.frame.position;
    const Vec3 axis = gizmo_.direction(part_.axis);
    const SightLine first = pressedWith_.rayThrough(pressedAt_);
    const auto from = pointOnPlane(first, origin, axis);
    const auto to = pointOnPlane(camera.rayThrough(pixel), origin, axis);
    if (std::abs(glm::dot(first.direction, axis)) < 0.25) {
        // A ring seen edge on is rolled like a wheel.
        const Vec3 roll = directionOr(glm::cross(first.direction, axis), Vec3(0));
        const Vec2 onScreen(glm::dot(roll, camera.right()), -glm::dot(roll, camera.up()));
        degrees_ = toStep(glm::degrees(glm::dot(pixel - pressedAt_, onScreen) / gizmoPixels), step);
    } else if (from && to) {
        const Vec3 a = *from - origin;
        const Vec3 b = *to - origin;
        degrees_ = toStep(glm::degrees(std::atan2(glm::dot(glm::cross(a, b), axis), glm::dot(a, b))), step);
    }
}

void Drag::scale(const Input& input, const Camera& camera, double step) {
    if (part_.kind == Dragged::Grow) {
        const Vec2 moved = input.pixel - pressedAt_;
        factor_ = std::exp((moved.x - moved.y) / (2 * gizmoPixels));
    } else {
        const Vec3 outwards = gizmo_.direction(part_.axis) * static_cast<double>(part_.side);
        const Vec3 origin = part_.kind == Dragged::Face ? gizmo_.faceMiddle(part_) : gizmo_.frame.position;
        const auto from = placeOnLine(pressedWith_.rayThrough(pressedAt_), origin, outwards);
        const auto to = placeOnLine(camera.rayThrough(input.pixel), origin, outwards);
        if (!from || !to) {
            return;
        }
        bothFaces_ = input.with(Qt::ShiftModifier) || (handles_[0].outline == Outline::Capsule && part_.axis != 1);
        factor_ = part_.kind == Dragged::Face ? 1 + (*to - *from) * (bothFaces_ ? 2 : 1) / gizmo_.size[part_.axis]
                                              : *to / std::max(*from, 1e-9);
    }
    const double size = gizmo_.size[part_.axis];
    factor_ = size > 0 ? std::max(toStep(size * factor_, step), step) / size : std::max(toStep(factor_, 0.01), 0.01);
}

Transform Drag::resized(const Handle& handle, Vec3& stretch) const {
    Transform place = handle.transform;
    const Vec3 direction = gizmo_.direction(part_.axis);
    if (handle.resizes) {
        const Vec3 own = glm::abs(glm::conjugate(place.rotation) * direction);
        const int axis = own.x >= std::max(own.y, own.z) ? 0 : own.y >= own.z ? 1 : 2;
        stretch = part_.kind == Dragged::Grow ? Vec3(factor_) : stretchAlong(handle.outline, axis, factor_);
    }
    if (!handle.moves) {
        return place;
    }
    const Vec3 offset = place.position - gizmo_.frame.position;
    if (part_.kind == Dragged::Face) {
        const double fixed = handle.centre[part_.axis] - (bothFaces_ ? 0 : part_.side * handle.size[part_.axis] / 2);
        place.position += direction * fixed * (1 - factor_);
    } else {
        place.position +=
            (part_.kind == Dragged::Grow ? offset : direction * glm::dot(offset, direction)) * (factor_ - 1);
    }
    return place;
}

void Drag::apply(Project& project) const {
    const Vec3 axis = gizmo_.direction(part_.axis);
    const Quat turn = glm::angleAxis(glm::radians(degrees_), axis);
    for (const Handle& handle : handles_) {
        Placement placement{handle.transform};
        Transform& place = placement.transform;
        if (part_.kind > Dragged::Ring) {
            place = resized(handle, placement.stretch);
        } else if (handle.moves) {
            place.position = gizmo_.frame.position + turn * (place.position - gizmo_.frame.position) + shift_;
        }
        const bool upright = std::abs(glm::dot(axis, place.rotation * worldUp)) > 0.9999;
        if (handle.turns == Turning::Free || (handle.turns == Turning::Yaw && upright)) {
            place.rotation = turn * place.rotation;
        }
        placement.size = handle.size * placement.stretch;
        place = intoSpace(handle.space, place);
        if (handle.place) {
            handle.place(project, placement);
        } else {
            storePlacement(project, handle.path, placement);
        }
    }
}

QString Drag::amount() const {
    const auto figure = [](double value) { return QLocale().toString(std::round(value * 1000) / 1000 + 0.0, 'g', 7); };
    if (part_.kind == Dragged::Ring) {
        return tr("%1°").arg(figure(degrees_));
    }
    if (part_.kind < Dragged::Ring) {
        return tr("%1 m").arg(figure(glm::length(shift_)));
    }
    const double size = part_.kind == Dragged::Grow ? 0 : gizmo_.size[part_.axis];
    return size > 0 ? tr("%1 m").arg(figure(size * factor_)) : tr("× %1").arg(figure(factor_));
}

void Drag::draw(Picture& picture, const Camera& camera) const {
    const Vec3& origin = gizmo_.frame.position;
    const Vec3 axis = gizmo_.direction(part_.axis);
    Gizmo shown = gizmo_;
    shown.parts = {part_};
    shown.frame.position += shift_;
    Vec3 labelled = shown.frame.position;
    if (part_.kind == Dragged::Face) {
        shown.centre[part_.axis] += part_.side * gizmo_.size[part_.axis] * (factor_ - 1) * (bothFaces_ ? 0.5 : 1);
        labelled = shown.faceMiddle(part_);
    } else if (part_.kind == Dragged::Ring) {
        const Vec3 grip = pointOnPlane(pressedWith_.rayThrough(pressedAt_), origin, axis).value_or(origin);
        const Vec3 spoke = directionOr(grip - origin, gizmo_.direction((part_.axis + 1) % 3)) * gizmoPixels *
                           camera.metresPerPixel(origin);
        const auto rim = [&](int i) { return origin + glm::angleAxis(glm::radians(degrees_ * i / 24), axis) * spoke; };
        for (int i = 0; i < 24; ++i) {
            picture.overlay.triangle(origin, rim(i), rim(i + 1), faded(picture.inks.selection, 0.3));
        }
    } else if (part_.kind < Dragged::Ring) {
        picture.overlay.dashes(origin, origin + shift_, picture.inks.text);
    }
    shown.draw(picture, camera, part_);
    picture.labels.push_back({.position = labelled, .text = amount(), .offset = {44, 24}});
}

} // namespace tiltyard
