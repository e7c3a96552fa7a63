#pragma once

#include "core/events/Event.h"

namespace tiltyard {

/// Puts events that come a tick at a time in the log's order. Two ticks can each hold events of the instant between
/// them, so those at the very end of a tick wait for the next.
class LogOrder {
public:
    /// Takes the events of the tick that ended at `time`, and gives those whose place in the log is now certain.
    std::vector<Event> pass(std::span<const Event> events, double time, bool lastTick);

private:
    std::vector<Event> waiting_;
};

} // namespace tiltyard
