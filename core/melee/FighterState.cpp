#include "core/melee/FighterState.h"

#include "core/model/Cells.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::melee {

void FighterState::queueInput(FighterInput input) {
    input.at = std::max(input.at, clock);
    const auto position = std::ranges::upper_bound(inputs, input.at, {}, &FighterInput::at);
    inputs.insert(position, std::move(input));
}

void FighterState::queueInput(const ScriptStep& step, double at) {
    FighterInput input{.at = at,
                       .block = step.block,
                       .walk = step.walk,
                       .stance = step.stance,
                       .weapon = step.weapon,
                       .attack = step.attack};
    if (step.move) {
        const auto* named = std::get_if<Movement>(&*step.move);
        input.stick = named ? stickOf(*named) : std::get<Vec2>(*step.move);
    }
    if (input != FighterInput{.at = at}) {
        queueInput(std::move(input));
    }
}

void FighterState::queueMovementMode(MovementMode mode, double at, bool jumped) {
    const bool alreadyQueued =
        std::ranges::any_of(inputs, [](const auto& input) { return input.movementMode.has_value(); });
    if (mode != movementMode || jumped || alreadyQueued) {
        queueInput(FighterInput{.at = at, .movementMode = mode, .jumped = jumped});
    }
}

FighterState initialFighterState(const Project& project, const Actor& actor, double at) {
    FighterState state;
    if (const Stance* stance = stanceOf(project, actor)) {
        state.stance = stance->name;
    }
    state.weapon = actor.weapon;
    state.offhand = actor.offhand;
    state.clock = at;
    state.locomotion.push_back({.animState = AnimState::Idle, .start = at});
    return state;
}

} // namespace tiltyard::melee
