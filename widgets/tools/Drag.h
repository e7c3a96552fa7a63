#pragma once

#include "widgets/render/Camera.h"
#include "widgets/tools/Gizmo.h"

#include <QCoreApplication>

namespace tiltyard::tools {

/// One drag of a gizmo's part: turns the pointer's movement since the press into a placement of each handle.
class Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    /// `grabPoint` is the world point by which a `Body` drag holds the object.
    Drag(std::vector<Handle> handles, Gizmo gizmo, const GizmoPart& part, const Vec2& pixel,
         const render::Camera& camera, const Vec3& grabPoint);

    /// For the undo history.
    QString name() const;

    /// A pointer whose ray misses the drag plane, such as one above the horizon, leaves things where they were.
    void update(const render::Input& input, const render::Camera& camera, const Snap& snap);

    void apply(Project& project) const;

    /// Draws the part, a guide and the amount.
    void draw(render::RenderList& renderList, const render::Camera& camera) const;

private:
    void move(const render::PickRay& ray, double step, bool snaps);
    void rotate(const Vec2& pixel, const render::Camera& camera, double step);
    void scale(const render::Input& input, const render::Camera& camera, double step);
    Transform resized(const Handle& handle, Vec3& scaleFactor) const;
    QString amountText() const;

    std::vector<Handle> handles_;
    Gizmo gizmo_;
    GizmoPart part_;
    Vec2 pressedAt_;
    render::Camera pressCamera_;
    Vec3 grabPoint_;
    Vec3 pivot_; ///< Of a rotation.

    Vec3 translation_{0};
    double degrees_ = 0;
    double factor_ = 1;
    bool bothFaces_ = false;
};

} // namespace tiltyard::tools
