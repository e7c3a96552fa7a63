#pragma once

#include "core/melee/BotMoves.h"
#include "core/model/Scenario.h"
#include "core/sim/Tick.h"

#include <span>

namespace tiltyard::sim {

/// One think of a bot that has an enemy: what it sees, and the step that it makes of that.
struct BotThink {
    const Tick& tick;
    const Body& body;
    BotState& bot;
    const Body& enemy;
    double t;
    double distance; ///< Between their axes, on the level.
    ScriptStep& step;

    const melee::ActionState& action() const { return body.fighter->action; }
    double aggression() const { return body.actor().aggression; }
    melee::FighterView viewOf(const Body& fighter) const;
    melee::FighterView self() const { return viewOf(body); }

    /// Empty if the enemy is no fighter, or makes no move.
    melee::ActiveAttack enemySwing() const;

    /// Picks a button and then one of its options, so that a button does not count for more by filling more cells.
    /// The attack button counts twice. There must be an option.
    const melee::MoveOption& pick(std::span<const melee::MoveOption> options) const;

    void setControls(const Vec2& stick, bool block, bool crouch) const;
};

/// A stick deflection large enough to select a cell, and too small to move the fighter far.
Vec2 selectingStick(Movement movement);

/// Writes those of the three that differ from what is held.
void changeControls(ScriptStep& step, const Controls& held, const Vec2& stick, bool block, bool crouch);

} // namespace tiltyard::sim
