#pragma once

#include "core/model/Moves.h"
#include "widgets/render/Camera.h"

namespace tiltyard::attacks {

/// One drag of a swing's ribbon. One that sets off up or down changes the pitch, and any other the yaw.
class AimDrag {
public:
    /// `grabbed` is the ribbon's point under `from`, in the world. The pointer has since gone to `to`.
    AimDrag(const Attack& attack, const Transform& fighter, const Vec3& grabbed, const Vec2& from, const Vec2& to,
            const render::Camera& camera);

    bool setsPitch() const { return setsPitch_; }

    /// The aim that keeps the grabbed point near the pixel, to a multiple of `step` degrees.
    Aim aimAt(const Vec2& pixel, double step) const;

private:
    Aim start_;
    Vec2 from_;
    bool setsPitch_ = false;
    Vec2 pixelsPerDegree_{0};
};

} // namespace tiltyard::attacks
