#pragma once

#include "core/model/Scenario.h"
#include "widgets/playtest/play/Bindings.h"

#include <bitset>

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
    void press(PlayAction action);
    void release(PlayAction action) { held_.reset(static_cast<std::size_t>(action)); }
    void releaseAll();
    bool wasTapped(PlayAction action) const { return tapped_[static_cast<std::size_t>(action)]; }

    /// The next step switches to this weapon.
    void switchWeapon(const std::string& weapon) { pendingWeapon_ = weapon; }

    /// Takes the gamepad's buttons and its moving stick. Direction keys win over the stick.
    void setGamepad(const devices::GamepadState& state, const Bindings& bindings);

    /// Degrees to the left. They accumulate until a step sends them to the fighter.
    void addYaw(double degrees) { pendingYaw_ += degrees; }

    /// Where the player looks, which is ahead of the fighter while an attack limits its turning.
    double yawFor(const sim::Body& body) const;

    /// The step for the tick that is about to run, if anything has changed. A tap shorter than a tick still counts.
    std::optional<ScriptStep> nextStep(const Project& project, const sim::Body& body);

private:
    bool isHeld(PlayAction action) const {
        return (held_ | heldOnGamepad_ | tapped_)[static_cast<std::size_t>(action)];
    }
    double axis(PlayAction positive, PlayAction negative) const {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    std::bitset<playActionCount> held_;
    std::bitset<playActionCount> tapped_; ///< Pressed since the last tick.
    std::bitset<playActionCount> heldOnGamepad_;
    Vec2 gamepadStick_{0};
    double pendingYaw_ = 0;
    std::string pendingWeapon_;
};

} // namespace tiltyard::playtest
