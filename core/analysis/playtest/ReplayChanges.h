#pragma once

#include "core/events/Event.h"

#include <span>

namespace tiltyard {

/// One way in which a run differs from an earlier run of the same inputs.
struct ReplayChange {
    double t = 0; ///< In the later run, unless the event is gone from it.
    std::string actor;
    Message sentence;           ///< Such as "The hit on post at 2.31 s is now a block by blue."
    std::optional<Event> event; ///< Of the later run.
};

/// Pairs each actor's events with their like in the other log, and lists in order of time those that changed, moved
/// by 20 ms or more, went or came. A footstep counts only if it is still there and sounds different.
std::vector<ReplayChange> changesInReplay(std::span<const Event> before, std::span<const Event> after);

/// Such as "hit on post" or "wet step".
Message phraseFor(const Event& event);

} // namespace tiltyard
