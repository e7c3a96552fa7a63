#include "core/sim/Controls.h"

#include "core/model/Cells.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

/// Adding zero turns -0 into 0.
double quantise(double value, double stepsPerUnit) {
    return std::round(value * stepsPerUnit) / stepsPerUnit + 0.0;
}

} // namespace

void Controls::apply(const ScriptStep& step) {
    if (step.move) {
        const auto* stick = std::get_if<Vec2>(&*step.move);
        move = stick ? *stick / std::max(1.0, glm::length(*stick)) : stickOf(std::get<Movement>(*step.move));
    }
    rise = std::clamp(step.rise.value_or(rise), -1.0, 1.0);
    block = step.block.value_or(block);
    crouch = step.crouch.value_or(crouch);
    walk = step.walk.value_or(walk);
    if (!step.stance.empty()) {
        stance = step.stance;
    }
    if (!step.weapon.empty()) {
        weapon = step.weapon;
    }
    if (step.yaw) {
        yaw = step.yaw;
    }
    for (const std::string& button :
         {step.release, step.press, step.hold, std::string(step.attack ? attackButton : "")}) {
        std::erase(buttons, button);
    }
    if (!step.hold.empty()) {
        buttons.push_back(step.hold);
    }
    lockOn = step.lockOn.value_or(lockOn);
    if (step.goal || !step.patrol.empty() || step.flee || step.wander.value_or(false)) {
        goal = step.goal;
        patrol = step.patrol;
        flee = step.flee;
        wander = false;
    }
    wander = step.wander.value_or(wander);
}

ScriptStep quantised(ScriptStep step) {
    if (auto* stick = step.move ? std::get_if<Vec2>(&*step.move) : nullptr) {
        *stick = {quantise(stick->x, 100), quantise(stick->y, 100)};
    }
    if (step.rise) {
        step.rise = quantise(*step.rise, 100);
    }
    if (step.yaw) {
        step.yaw = quantise(*step.yaw, 10);
    }
    return step;
}

} // namespace tiltyard::sim
