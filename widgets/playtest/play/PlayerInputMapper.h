#pragma once

#include "core/model/Scenario.h"
#include "widgets/playtest/play/Bindings.h"

#include <set>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::sim {
struct Body;
} // namespace tiltyard::sim

namespace tiltyard::playtest {

/// Turns a player's keys, mouse and gamepad into script steps, with only what has changed in each.
class PlayerInputMapper {
public:
    void press(const PlayControl& control);
    void release(const PlayControl& control) { held_.erase(control); }
    void releaseAll();
    bool wasTapped(const PlayControl& control) const { return tapped_.contains(control); }

    /// The next step locks on to this actor or, with no name, ends the lock.
    void lockOn(const std::string& actor) { pendingLockOn_ = actor; }

    /// The next step switches to this weapon.
    void switchWeapon(const std::string& weapon) { pendingWeapon_ = weapon; }

    /// Takes the gamepad's buttons and its moving stick. Direction keys win over the stick.
    void setGamepad(const devices::GamepadState& state, const Bindings& bindings);

    /// Degrees to the left. They accumulate until a step sends them to the fighter.
    void addYaw(double degrees) { pendingYaw_ += degrees; }

    /// Where the player looks, which is ahead of the fighter while an attack limits its turning.
    double yawFor(const sim::Body& body) const;

    /// The steps for the tick that is about to run: none if nothing has changed, and one more for each button that goes
    /// down or up. A tap shorter than a tick still counts.
    std::vector<ScriptStep> nextSteps(const Project& project, const sim::Body& body);

private:
    void addButtonSteps(std::vector<ScriptStep>& steps, const Project& project, const sim::Body& body,
                        const Vec2& stick) const;
    bool isDown(const PlayControl& control) const {
        return held_.contains(control) || heldOnGamepad_.contains(control);
    }
    bool isHeld(PlayAction action) const { return isDown(action) || wasTapped(action); }
    double axis(PlayAction positive, PlayAction negative) const {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    std::set<PlayControl> held_;
    std::set<PlayControl> tapped_; ///< Pressed since the last tick.
    std::set<PlayControl> heldOnGamepad_;
    Vec2 gamepadStick_{0};
    double pendingYaw_ = 0;
    std::string pendingWeapon_;
    std::optional<std::string> pendingLockOn_;
};

} // namespace tiltyard::playtest
