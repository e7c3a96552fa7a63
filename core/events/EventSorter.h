#pragma once

#include "core/events/Event.h"

#include <tuple>

namespace tiltyard::inline events {

/// Sorts events that arrive a tick at a time into the log's order. Two ticks can both have events at the time of their
/// boundary, so those at the very end of a tick are held until the next.
class EventSorter {
public:
    /// Takes the events of the tick that ended at `time`, and returns those whose order in the log is final.
    std::vector<Event> addTick(std::span<const Event> events, double time, bool lastTick);

    /// For snapshots. The binding stops compiling when a member is added.
    static auto membersOf(auto& self) {
        auto& [pending] = self;
        return std::tie(pending);
    }

private:
    std::vector<Event> pending_;
};

} // namespace tiltyard::inline events
