#include "widgets/playtest/play/PlayerInputMapper.h"

#include "core/model/Cells.h"
#include "core/model/Project.h"
#include "core/sim/Body.h"

namespace tiltyard::playtest {
namespace {

constexpr double keyTurnRate = 180;

/// The name of the next item after `name` that passes `accept`, wrapping around. Empty if there is no other.
template <class Item, class Predicate>
std::string nextName(const Items<Item>& items, const std::string& name, const Predicate& accept) {
    const std::size_t at = items.indexOf(name).value_or(items.size() - 1);
    for (std::size_t i = 1; i <= items.size(); ++i) {
        if (const Item& item = items[(at + i) % items.size()]; item.name != name && accept(item)) {
            return item.name;
        }
    }
    return {};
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

double PlayerInputMapper::yawFor(const sim::Body& body) const {
    return wrapDegrees(body.controls.yaw.value_or(body.yaw) + pendingYaw_);
}

std::optional<ScriptStep> PlayerInputMapper::nextStep(const Project& project, const sim::Body& body) {
    const sim::Controls& before = body.controls;
    const bool swims = body.movementMode == MovementMode::Swim;
    const Vec2 stick(axis(PlayAction::Right, PlayAction::Left), axis(PlayAction::Forward, PlayAction::Back));
    ScriptStep step{.block = ifChanged(isHeld(PlayAction::Block), before.block),
                    .crouch = ifChanged(isHeld(PlayAction::Crouch), before.crouch),
                    .walk = ifChanged(isHeld(PlayAction::Walk), before.walk),
                    .attack = wasTapped(PlayAction::Attack),
                    .jump = wasTapped(PlayAction::Jump)};
    if (glm::distance(stick / std::max(1.0, glm::length(stick)), before.move) > 1e-6) {
        step.move = stick.x != 0 && stick.y != 0 ? Move(stick) : Move(movementOf(stick));
    }
    if (const double rise = swims ? axis(PlayAction::Jump, PlayAction::Crouch) : 0; rise != before.rise) {
        step.rise = rise;
    }
    if (wasTapped(PlayAction::Dodge)) {
        step.dodge = stick == Vec2(0) ? Movement::Back : movementOf(stick);
    }
    if (wasTapped(PlayAction::NextStance)) {
        step.stance = nextName(project.stances, body.stance(), [](const Stance&) { return true; });
    }
    if (wasTapped(PlayAction::NextWeapon)) {
        step.weapon = nextName(project.weapons, body.weapon(), [](const Weapon& it) { return !it.shield; });
    }
    pendingYaw_ += axis(PlayAction::TurnLeft, PlayAction::TurnRight) * keyTurnRate / project.settings.tickRate;
    if (std::abs(pendingYaw_) >= 0.1 && body.alive()) {
        step.yaw = yawFor(body);
        pendingYaw_ = 0;
    }
    tapped_.reset();
    return step == ScriptStep{} || !body.alive() ? std::nullopt : std::optional(step);
}

} // namespace tiltyard::playtest
