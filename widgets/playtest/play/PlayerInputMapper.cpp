#include "widgets/playtest/play/PlayerInputMapper.h"

#include "core/model/Cells.h"
#include "core/model/Project.h"
#include "core/sim/Body.h"

#include <algorithm>
#include <iterator>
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

/// A rule or a link that a button takes.
struct ButtonUse {
    std::string attack;
    std::optional<Movement> movement;
};

std::vector<ButtonUse> usesOf(const Project& project, const std::string& button) {
    std::vector<ButtonUse> uses;
    const auto addFrom = [&](const auto& rulesOrLinks) {
        for (const auto& each : rulesOrLinks) {
            if (each.button == button) {
                uses.push_back({each.attack, each.movement});
            }
        }
    };
    for (const AttackTable& table : project.tables) {
        addFrom(table.attacks);
    }
    for (const Attack& attack : project.attacks) {
        addFrom(attack.links);
    }
    return uses;
}

/// Whether holding the button can charge a move: one that it starts, or one that follows with no press.
bool canCharge(const Project& project, const std::string& button) {
    std::vector<ButtonUse> uses = usesOf(project, button);
    std::ranges::copy(usesOf(project, {}), std::back_inserter(uses));
    return std::ranges::any_of(uses, [&](const ButtonUse& use) {
        const Attack* attack = project.attacks.find(use.attack);
        return attack && attack->charge;
    });
}

/// The direction of a `dodge` step. A project with no dodge move hops in four directions. With the stick at rest a
/// dodge goes back, unless the move set has one for standing still, which only the plain button plays.
std::optional<Movement> dodgeDirection(const Project& project, const Vec2& stick) {
    const std::vector<ButtonUse> uses = usesOf(project, dodgeButton);
    if (stick != Vec2(0)) {
        return uses.empty() ? movementOf(stick) : eightWayMovementOf(stick);
    }
    return std::ranges::count(uses, Movement::Still, &ButtonUse::movement) > 0 ? std::nullopt
                                                                               : std::optional(Movement::Back);
}

} // namespace

void PlayerInputMapper::press(const PlayControl& control) {
    held_.insert(control);
    tapped_.insert(control);
}

void PlayerInputMapper::releaseAll() {
    *this = {};
}

void PlayerInputMapper::setGamepad(const devices::GamepadState& state, const Bindings& bindings) {
    heldOnGamepad_.clear();
    for (const PlayControl& control : bindings.controls()) {
        const auto button = bindings.gamepadButtonOf(control);
        if (button && state.isHeld(*button)) {
            heldOnGamepad_.insert(control);
        }
        if (button && state.wasPressed(*button)) {
            tapped_.insert(control);
        }
    }
    // Steps this coarse keep a stick's noise from being recorded on every tick.
    constexpr double steps = 20;
    gamepadStick_ = glm::round((bindings.swapSticks ? state.rightStick : state.leftStick) * steps) / steps;
}

double PlayerInputMapper::yawFor(const sim::Body& body) const {
    return wrapDegrees(body.controls.yaw.value_or(body.yaw) + (body.controls.lockOn.empty() ? pendingYaw_ : 0));
}

// The attack and the dodge use their own script keys unless their release matters.
void PlayerInputMapper::addButtonSteps(std::vector<ScriptStep>& steps, const Project& project, const sim::Body& body,
                                       const Vec2& stick) const {
    for (const std::string& button : body.controls.buttons) {
        if (!isDown(controlFor(button)) || wasTapped(controlFor(button))) {
            steps.push_back({.release = button});
        }
    }
    const auto addPress = [&](const std::string& button) {
        steps.push_back(isDown(controlFor(button)) ? ScriptStep{.hold = button} : ScriptStep{.press = button});
    };
    if (wasTapped(PlayAction::Attack)) {
        if (canCharge(project, attackButton)) {
            addPress(attackButton);
        } else {
            steps.front().attack = true;
        }
    }
    if (wasTapped(PlayAction::Dodge)) {
        if (const auto direction = dodgeDirection(project, stick); direction && !canCharge(project, dodgeButton)) {
            steps.front().dodge = direction;
        } else {
            addPress(dodgeButton);
        }
    }
    for (const PlayControl& control : tapped_) {
        if (const auto* button = std::get_if<std::string>(&control)) {
            addPress(*button);
        }
    }
}

std::vector<ScriptStep> PlayerInputMapper::nextSteps(const Project& project, const sim::Body& body) {
    const sim::Controls& before = body.controls;
    const bool swims = body.movementMode == MovementMode::Swim;
    const Vec2 keys(axis(PlayAction::Right, PlayAction::Left), axis(PlayAction::Forward, PlayAction::Back));
    const Vec2 stick = keys == Vec2(0) ? gamepadStick_ : keys;
    ScriptStep step{.block = ifChanged(isHeld(PlayAction::Block), before.block),
                    .crouch = ifChanged(isHeld(PlayAction::Crouch), before.crouch),
                    .walk = ifChanged(isHeld(PlayAction::Walk), before.walk),
                    .lockOn = std::exchange(pendingLockOn_, std::nullopt),
                    .jump = wasTapped(PlayAction::Jump)};
    if (glm::distance(stick / std::max(1.0, glm::length(stick)), before.move) > 1e-6) {
        step.move = stick == stickOf(movementOf(stick)) ? Move(movementOf(stick)) : Move(stick);
    }
    if (const double rise = swims ? axis(PlayAction::Jump, PlayAction::Crouch) : 0; rise != before.rise) {
        step.rise = rise;
    }
    if (wasTapped(PlayAction::NextStance)) {
        step.stance = nextStance(project.stances, body.stance());
    }
    step.weapon = std::exchange(pendingWeapon_, {});
    pendingYaw_ += axis(PlayAction::TurnLeft, PlayAction::TurnRight) * keyTurnRate / project.settings.tickRate;
    if (!step.lockOn.value_or(before.lockOn).empty()) {
        pendingYaw_ = 0;
    }
    if (std::abs(pendingYaw_) >= 0.1 && body.alive()) {
        step.yaw = yawFor(body);
        pendingYaw_ = 0;
    }
    std::vector<ScriptStep> steps{step};
    addButtonSteps(steps, project, body, stick);
    tapped_.clear();
    std::erase_if(steps, [&](const ScriptStep& each) { return each == ScriptStep{} || !body.alive(); });
    return steps;
}

} // namespace tiltyard::playtest
