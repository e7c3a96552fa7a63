#pragma once

#include "widgets/picture/Camera.h"
#include "widgets/tools/Gizmo.h"

#include <QCoreApplication>

namespace tiltyard {

/// One drag of a gizmo's part: turns the pointer's way since the press into a placement of each handle.
class Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    /// `grabbed` is the point of the world that a drag of the body holds.
    Drag(std::vector<Handle> handles, Gizmo gizmo, const GizmoPart& part, const Vec2& pixel, const Camera& camera,
         const Vec3& grabbed);

    /// For the undo history.
    QString name() const;

    /// A pointer that gives no answer, such as one above the horizon, leaves things where they were.
    void follow(const Input& input, const Camera& camera, const Snap& snap);

    void apply(Project& project) const;

    /// Draws the part, a guide and the amount.
    void draw(Picture& picture, const Camera& camera) const;

private:
    void move(const SightLine& sight, double step, bool snaps);
    void turn(const Vec2& pixel, const Camera& camera, double step);
    void scale(const Input& input, const Camera& camera, double step);
    Transform resized(const Handle& handle, Vec3& stretch) const;
    QString amount() const;

    std::vector<Handle> handles_;
    Gizmo gizmo_;
    GizmoPart part_;
    Vec2 pressedAt_;
    Camera pressedWith_;
    Vec3 grabbed_;

    Vec3 shift_{0};
    double degrees_ = 0;
    double factor_ = 1;
    bool bothFaces_ = false;
};

} // namespace tiltyard
