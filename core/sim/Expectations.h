#pragma once

#include "core/events/Event.h"
#include "core/model/Scenario.h"

#include <span>

namespace tiltyard::sim {

/// Whether the event has every field that the expectation names. A time matches within 1 ms, a point within 1 cm,
/// and a size or damage within 0.001.
bool matches(const Expectation& expectation, const Event& event);

/// The result of one `expect` line.
struct ExpectationResult {
    std::size_t index = 0; ///< In the scenario's `expect`.
    bool passed = false;
    int count = 0;    ///< Of the matching events.
    Message sentence; ///< What was expected and what happened.
    double t = 0;     ///< The time to inspect: the first excess event, or the nearest miss.
};

/// A line with no `count`, `min` or `max` asks for at least one event.
std::vector<ExpectationResult> evaluateExpectations(const Scenario& scenario, std::span<const Event> events);

/// Whether a line counts `state` events, which a run logs only when it is asked to.
bool expectsStates(const Scenario& scenario);

/// Such as `exactly 1 hit (target post)`.
Message describe(const Expectation& expectation);

/// A line that counts the events of `log` that are like `event`, wherever and whenever they happen.
Expectation expectationFor(const Event& event, std::span<const Event> log);

} // namespace tiltyard::sim
