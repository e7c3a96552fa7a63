#pragma once

#include "core/events/Event.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"

#include <functional>

// A tick: script steps fall at their own times while bodies move, each leaving its path; melee is judged over those
// paths; then the volumes are. Nothing depends on a clock or on the order of a list.
namespace tiltyard {

struct StepOptions {
    bool reasons = true;                        ///< Off saves time in a batch, and changes nothing else.
    bool states = false;                        ///< Logs a `state` for each body after each tick.
    std::vector<LiveInput>* botSteps = nullptr; ///< Is given what the bots press.
};

/// The world at time 0.
World startWorld(const Stage& stage);

/// Runs one tick and returns its events in the log's order. `stage` may be newer than the one that began the world.
std::vector<Event> step(const Stage& stage, World& world, std::span<const LiveInput> live = {},
                        StepOptions options = {});

/// Brings a world up to date with an edit without running a tick: adds, removes, resizes and moves bodies.
/// `step` does this too.
void followEdits(const Stage& stage, World& world);

/// Whether the world has run for the scenario's duration.
bool finished(const Stage& stage, const World& world);

/// Is shown the world and the events of each tick. Returning false ends the run.
using TickWatcher = std::function<bool(const World&, std::span<const Event>)>;

/// Runs the scenario to its end without keeping its events, and returns the last world.
World run(const Stage& stage, const TickWatcher& watch, StepOptions options = {});

/// The event log of the whole scenario.
std::vector<Event> simulate(const Stage& stage, StepOptions options = {});

} // namespace tiltyard
