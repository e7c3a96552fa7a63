#pragma once

#include "core/geometry/Segment.h"
#include "widgets/playtest/play/CameraSettings.h"
#include "widgets/playtest/play/Silhouette.h"
#include "widgets/tools/CameraControl.h"

#include <optional>

namespace tiltyard::sim {
struct Body;
} // namespace tiltyard::sim

namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::playtest {

/// The over-the-shoulder camera. It is a spring arm that goes up, sideways and back from the fighter. A solid shortens
/// the arm at once, and it grows back smoothly. Pushed close to the fighter, the camera rises over its head.
class ChaseCamera {
public:
    /// What the camera follows, at one time.
    struct Subject {
        const sim::Body& body;
        Silhouette silhouette;
        double time = 0;
        double yaw = 0;   ///< The direction in which the player looks.
        double pitch = 0; ///< Degrees downwards.
    };

    tools::Viewpoint update(const solids::SolidSet& solids, const Subject& subject, const CameraSettings& settings);

    /// How opaque to draw a body that fills this capsule, so that the camera never shows one from inside.
    double opacityOf(const Capsule& body) const;

    /// Whether the fighter stands between the camera and this point.
    bool fighterHides(const Vec3& point) const;

    const Capsule& fighterShape() const { return fighterShape_; }

private:
    std::optional<double> lastTime_;
    double pivotHeight_ = 0;
    double sideFraction_ = 1; ///< Of the arm's full length.
    double backFraction_ = 1;
    Vec3 eye_{0};
    Capsule fighterShape_;
};

} // namespace tiltyard::playtest
