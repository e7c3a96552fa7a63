#include "core/model/StepKeys.h"

#include "core/model/Project.h"

#include <algorithm>

namespace tiltyard::inline model {

bool obeysStepKey(const Actor& actor, std::string_view key) {
    const auto isAmong = [key](std::initializer_list<std::string_view> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    if (isAmong({"at", "note", "yaw", "teleport"})) {
        return true;
    }
    if (isAmong({"goal", "patrol"})) {
        return actor.kind == ActorKind::Fighter || actor.kind == ActorKind::Flyer;
    }
    if (isAmong({"flee", "wander"})) {
        return actor.kind == ActorKind::Flyer;
    }
    if (key == "impulse") {
        return actor.kind != ActorKind::Dummy && actor.kind != ActorKind::Launcher;
    }
    return actor.kind == ActorKind::Fighter;
}

} // namespace tiltyard::inline model
