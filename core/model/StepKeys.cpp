#include "core/model/StepKeys.h"

#include "core/model/Project.h"

#include <algorithm>

namespace tiltyard::inline model {

bool obeysStepKey(const Actor& actor, std::string_view key) {
    const auto isAmong = [key](std::initializer_list<std::string_view> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    if (isAmong({"goal", "patrol", "flee", "wander"})) {
        return actor.kind == ActorKind::Flyer;
    }
    if (isAmong({"rise", "crouch", "jump", "dodge", "press", "hold", "release", "lockOn"})) {
        return actor.kind == ActorKind::Fighter;
    }
    if (isAmong({"move", "walk", "block", "stance", "weapon", "attack"})) {
        return actor.kind == ActorKind::Fighter || !actor.character.empty();
    }
    return true;
}

} // namespace tiltyard::inline model
