#include "core/melee/FighterState.h"

#include "core/model/Cells.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard {

void FighterState::tell(FighterInput input) {
    input.at = std::max(input.at, clock);
    const auto place = std::ranges::upper_bound(inputs, input.at, {}, &FighterInput::at);
    inputs.insert(place, std::move(input));
}

void FighterState::tell(const ScriptStep& step, double at) {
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
        tell(std::move(input));
    }
}

void FighterState::tellPhysics(Physics now, double at, bool jumped) {
    const bool toldAlready = std::ranges::any_of(inputs, [](const auto& input) { return input.physics.has_value(); });
    if (now != physics || jumped || toldAlready) {
        tell(FighterInput{.at = at, .physics = now, .jumped = jumped});
    }
}

FighterState fighterStateOf(const Project& project, const Actor& actor, double at) {
    FighterState state;
    if (const Stance* stance = stanceOf(project, actor)) {
        state.stance = stance->name;
    }
    state.weapon = actor.weapon;
    state.offhand = actor.offhand;
    state.clock = at;
    state.gaits.push_back({.act = Act::Idle, .start = at});
    return state;
}

} // namespace tiltyard
