#pragma once

#include "core/events/Event.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"

#include <functional>

// A tick: script steps apply at their own times while bodies move and record their paths. Melee and then volumes are
// resolved along those paths. Nothing depends on a clock or on the order of a list.
namespace tiltyard::sim {

struct StepOptions {
    bool reasons = true;                        ///< Off saves time in a batch, and changes nothing else.
    bool states = false;                        ///< Logs a `state` for each body after each tick.
    std::vector<LiveInput>* botSteps = nullptr; ///< Receives the steps that the bots press.
};

/// The world at time 0.
World startWorld(const WorldDef& worldDef);

/// Runs one tick and returns its events in the log's order. `worldDef` may be newer than the one that began the world.
std::vector<Event> step(const WorldDef& worldDef, World& world, std::span<const LiveInput> live = {},
                        StepOptions options = {});

/// Brings a world up to date with an edit without running a tick: adds, removes, resizes and moves bodies.
/// `step` does this too.
void applyEdits(const WorldDef& worldDef, World& world);

/// Whether the world has run for the scenario's duration.
bool finished(const WorldDef& worldDef, const World& world);

/// Called with the world and the events after each tick. Returning false ends the run.
using TickCallback = std::function<bool(const World&, std::span<const Event>)>;

/// Runs the scenario to its end without keeping its events, and returns the last world.
World run(const WorldDef& worldDef, const TickCallback& onTick, StepOptions options = {});

/// The event log of the whole scenario.
std::vector<Event> simulate(const WorldDef& worldDef, StepOptions options = {});

} // namespace tiltyard::sim
