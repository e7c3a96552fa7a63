#pragma once

namespace tiltyard::inline model {
class Rig;
} // namespace tiltyard::inline model

namespace tiltyard::playtest {

/// The upright cylinder that a standing character fills on the screen, which may be far wider than its capsule.
struct Silhouette {
    double radius = 0.35;
    double height = 1.8;
};

/// Measures the meshes that are shown, in the idle pose. It is no smaller than the character's capsule.
Silhouette silhouetteOf(const Rig& rig);

} // namespace tiltyard::playtest
