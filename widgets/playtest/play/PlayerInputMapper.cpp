#include "widgets/playtest/play/PlayerInputMapper.h"

#include "core/model/Cells.h"
#include "core/model/Project.h"
#include "core/sim/Body.h"

#include <utility>

namespace tiltyard::playtest {
namespace {

constexpr double keyTurnRate = 180;

/// The stance after `name`, wrapping around. Empty if there is no other.
std::string nextStance(const Items<Stance>& stances, const std::string& name) {
    const std::size_t next = stances.indexOf(name).value_or(stances.size() - 1) + 1;
    return stances.empty() || stances[next % stances.size()].name == name ? std::string()
                                                                          : stances[next % stances.size()].name;
}

std::optional<bool> ifChanged(bool now, bool before) {
    return now == before ? std::nullopt : std::optional(now);
}

} // namespace

void PlayerInputMapper::press(PlayAction action) {
    held_.set(static_cast<std::size_t>(action));
    tapped_.set(static_cast<std::size_t>(action));
}

void PlayerInputMapper::releaseAll() {
    *this = {};
}

void PlayerInputMapper::setGamepad(const devices::GamepadState& state, const Bindings& bindings) {
    for (std::size_t i = 0; i < playActionCount; ++i) {
        const auto button = bindings.gamepadButtonOf(static_cast<PlayAction>(i));
        heldOnGamepad_[i] = button && state.isHeld(*button);
        tapped_[i] = tapped_[i] || (button && state.wasPressed(*button));
    }
    // Steps this coarse keep a stick's noise from being recorded on every tick.
    constexpr double steps = 20;
    gamepadStick_ = glm::round((bindings.swapSticks ? state.rightStick : state.leftStick) * steps) / steps;
}

double PlayerInputMapper::yawFor(const sim::Body& body) const {
    return wrapDegrees(body.controls.yaw.value_or(body.yaw) + pendingYaw_);
}

std::optional<ScriptStep> PlayerInputMapper::nextStep(const Project& project, const sim::Body& body) {
    const sim::Controls& before = body.controls;
    const bool swims = body.movementMode == MovementMode::Swim;
    const Vec2 keys(axis(PlayAction::Right, PlayAction::Left), axis(PlayAction::Forward, PlayAction::Back));
    const Vec2 stick = keys == Vec2(0) ? gamepadStick_ : keys;
    ScriptStep step{.block = ifChanged(isHeld(PlayAction::Block), before.block),
                    .crouch = ifChanged(isHeld(PlayAction::Crouch), before.crouch),
                    .walk = ifChanged(isHeld(PlayAction::Walk), before.walk),
                    .attack = wasTapped(PlayAction::Attack),
                    .jump = wasTapped(PlayAction::Jump)};
    if (glm::distance(stick / std::max(1.0, glm::length(stick)), before.move) > 1e-6) {
        step.move = stick == stickOf(movementOf(stick)) ? Move(movementOf(stick)) : Move(stick);
    }
    if (const double rise = swims ? axis(PlayAction::Jump, PlayAction::Crouch) : 0; rise != before.rise) {
        step.rise = rise;
    }
    if (wasTapped(PlayAction::Dodge)) {
        step.dodge = stick == Vec2(0) ? Movement::Back : movementOf(stick);
    }
    if (wasTapped(PlayAction::NextStance)) {
        step.stance = nextStance(project.stances, body.stance());
    }
    step.weapon = std::exchange(pendingWeapon_, {});
    pendingYaw_ += axis(PlayAction::TurnLeft, PlayAction::TurnRight) * keyTurnRate / project.settings.tickRate;
    if (std::abs(pendingYaw_) >= 0.1 && body.alive()) {
        step.yaw = yawFor(body);
        pendingYaw_ = 0;
    }
    tapped_.reset();
    return step == ScriptStep{} || !body.alive() ? std::nullopt : std::optional(step);
}

} // namespace tiltyard::playtest
