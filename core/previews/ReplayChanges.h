#pragma once

#include "core/events/Event.h"

#include <span>

namespace tiltyard::previews {

/// One difference between a run and an earlier run of the same inputs.
struct ReplayChange {
    double t = 0; ///< In the later run, unless the event is gone from it.
    std::string actor;
    Message sentence;           ///< Such as "The hit on post at 2.31 s is now a block by blue."
    std::optional<Event> event; ///< Of the later run.
};

/// Matches each actor's events between the two logs, and lists in time order those that changed, moved by 20 ms or
/// more, disappeared or appeared. A footstep counts only if it is in both and sounds different.
std::vector<ReplayChange> diffReplays(std::span<const Event> before, std::span<const Event> after);

/// Such as "hit on post" or "wet step".
Message describeEvent(const Event& event);

} // namespace tiltyard::previews
