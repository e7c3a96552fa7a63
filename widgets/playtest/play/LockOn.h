#pragma once

#include <optional>

namespace tiltyard::render {
struct Camera;
} // namespace tiltyard::render

namespace tiltyard::sim {
struct Body;
struct World;
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::playtest {

/// A living pawn that is drawn, and is not on the fighter's team.
bool isEnemyOf(const sim::Body& fighter, const sim::Body& other);

/// The enemy nearest to the fighter, of those in the picture with no solid between the two. May be null.
const sim::Body* lockOnTarget(const sim::WorldDef& worldDef, const sim::World& world, const sim::Body& fighter,
                              const render::Camera& view);

struct LookAngles {
    double yaw = 0;
    double pitch = 0; ///< Degrees downwards.
};

/// Turns the play camera so that it shows both a fighter and its lock-on target, and eases into and out of that.
class LockOnView {
public:
    /// `free` is where the player looks, and `armLength` the camera's distance in metres. `target` may be null.
    LookAngles update(const LookAngles& free, const sim::Body& fighter, const sim::Body* target, double armLength,
                      double time);

private:
    std::optional<double> lastTime_;
    bool wasLocked_ = false;
    LookAngles shown_;
    LookAngles lag_; ///< What is left of the last change between free and locked.
};

} // namespace tiltyard::playtest
