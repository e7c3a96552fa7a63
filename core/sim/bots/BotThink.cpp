#include "core/sim/bots/BotThink.h"

#include "core/model/Cells.h"
#include "core/sim/WorldDef.h"

#include <algorithm>

namespace tiltyard::sim {

melee::FighterView BotThink::viewOf(const Body& fighter) const {
    return {tick.worldDef.combatAssets(),
            fighter.actor(),
            fighter.fighter->action,
            fighter.stance(),
            {fighter.position, yawRotation(fighter.yaw)}};
}

melee::ActiveAttack BotThink::enemySwing() const {
    return enemy.fighter
               ? melee::activeAttackOf(tick.worldDef.combatAssets().moveSetOf(enemy.actor()), enemy.fighter->action)
               : melee::ActiveAttack{};
}

const melee::MoveOption& BotThink::pick(std::span<const melee::MoveOption> options) const {
    std::vector<std::string_view> buttons;
    for (const melee::MoveOption& option : options) {
        if (std::ranges::count(buttons, option.button) == 0) {
            buttons.insert(buttons.end(), option.button == attackButton ? 2 : 1, option.button);
        }
    }
    // With one button it draws no number for it, so that a table without buttons gives the fights that it always has.
    const std::string_view button =
        buttons.front() == buttons.back() ? buttons.front() : buttons[bot.random.below(buttons.size())];
    std::vector<const melee::MoveOption*> ofButton;
    for (const melee::MoveOption& option : options) {
        if (option.button == button) {
            ofButton.push_back(&option);
        }
    }
    return *ofButton[bot.random.below(ofButton.size())];
}

void BotThink::setControls(const Vec2& stick, bool block, bool crouch) const {
    changeControls(step, body.controls, stick, block, crouch);
}

Vec2 selectingStick(Movement movement) {
    return stickOf(movement) * 0.25;
}

void changeControls(ScriptStep& step, const Controls& held, const Vec2& stick, bool block, bool crouch) {
    step.move = stick != held.move ? std::optional<Move>(stick) : std::nullopt;
    step.block = block != held.block ? std::optional(block) : std::nullopt;
    step.crouch = crouch != held.crouch ? std::optional(crouch) : std::nullopt;
}

} // namespace tiltyard::sim
