#include "widgets/playtest/play/Hands.h"

#include "core/model/Cells.h"
#include "core/model/Project.h"
#include "core/sim/Body.h"

namespace tiltyard {
namespace {

constexpr double keyTurnRate = 180;

/// The name of the next item after `name` that `wanted` takes, round and round. Empty if there is no other.
template <class Item, class Wanted>
std::string nameAfter(const Items<Item>& items, const std::string& name, const Wanted& wanted) {
    const std::size_t at = items.indexOf(name).value_or(items.size() - 1);
    for (std::size_t i = 1; i <= items.size(); ++i) {
        if (const Item& item = items[(at + i) % items.size()]; item.name != name && wanted(item)) {
            return item.name;
        }
    }
    return {};
}

std::optional<bool> ifChanged(bool now, bool before) {
    return now == before ? std::nullopt : std::optional(now);
}

} // namespace

void PlayerHands::press(PlayAction action) {
    held_.set(static_cast<std::size_t>(action));
    tapped_.set(static_cast<std::size_t>(action));
}

void PlayerHands::releaseAll() {
    *this = {};
}

double PlayerHands::yawFor(const Body& body) const {
    return wrapDegrees(body.controls.yaw.value_or(body.yaw) + turn_);
}

std::optional<ScriptStep> PlayerHands::stepFor(const Project& project, const Body& body) {
    const Controls& before = body.controls;
    const bool swims = body.physics == Physics::Swim;
    const Vec2 stick(axis(PlayAction::Right, PlayAction::Left), axis(PlayAction::Forward, PlayAction::Back));
    ScriptStep step{.block = ifChanged(holds(PlayAction::Block), before.block),
                    .crouch = ifChanged(holds(PlayAction::Crouch), before.crouch),
                    .walk = ifChanged(holds(PlayAction::Walk), before.walk),
                    .attack = tapped(PlayAction::Attack),
                    .jump = tapped(PlayAction::Jump)};
    if (glm::distance(stick / std::max(1.0, glm::length(stick)), before.move) > 1e-6) {
        step.move = stick.x != 0 && stick.y != 0 ? Move(stick) : Move(movementOf(stick));
    }
    if (const double rise = swims ? axis(PlayAction::Jump, PlayAction::Crouch) : 0; rise != before.rise) {
        step.rise = rise;
    }
    if (tapped(PlayAction::Dodge)) {
        step.dodge = stick == Vec2(0) ? Movement::Back : movementOf(stick);
    }
    if (tapped(PlayAction::NextStance)) {
        step.stance = nameAfter(project.stances, body.stance(), [](const Stance&) { return true; });
    }
    if (tapped(PlayAction::NextWeapon)) {
        step.weapon = nameAfter(project.weapons, body.weapon(), [](const Weapon& it) { return !it.shield; });
    }
    turn_ += axis(PlayAction::TurnLeft, PlayAction::TurnRight) * keyTurnRate / project.settings.tickRate;
    if (std::abs(turn_) >= 0.1 && body.alive()) {
        step.yaw = yawFor(body);
        turn_ = 0;
    }
    tapped_.reset();
    return step == ScriptStep{} || !body.alive() ? std::nullopt : std::optional(step);
}

} // namespace tiltyard
