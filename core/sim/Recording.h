#pragma once

#include "core/sim/Simulate.h"

#include <map>

namespace tiltyard::sim {

/// A run that can be rewound. It keeps the inputs, the edits and periodic snapshots of the world; any other tick is
/// simulated again from the snapshot before it. It does not stop at the scenario's duration.
class Recording {
public:
    /// `inputs`, which are another recording's, are played back as it advances.
    explicit Recording(std::shared_ptr<const WorldDef> worldDef, std::vector<LiveInput> inputs = {});

    /// The world at the current tick, and the definition that applies from that tick.
    const World& world() const { return world_; }
    const WorldDef& worldDef() const;

    /// The definition with every edit so far.
    const std::shared_ptr<const WorldDef>& latestWorldDef() const { return worldDefs_.rbegin()->second; }

    /// The last recorded tick.
    std::int64_t lastTick() const { return static_cast<std::int64_t>(ticks_.size()) - 1; }
    double lastTime() const { return ticks_.back().time; }
    bool rewound() const { return world_.tick < lastTick(); }

    /// Every event up to the last recorded tick, and those up to the current tick.
    std::span<const Event> events() const { return events_; }
    std::span<const Event> eventsSoFar() const;

    /// Every event in the log's order. `events` differs only in that events of equal time may be split over two ticks.
    std::vector<Event> log() const;

    /// Advances one tick, and returns its events, which are valid until the next change.
    /// When rewound it replays what was recorded, unless there is live input, which replaces all that came after.
    std::span<const Event> advance(std::span<const LiveInput> live = {});

    /// Adds input for the next tick without running it. There must be no later history: see `dropFuture`.
    void addInputs(std::span<const LiveInput> live);

    /// Makes `tick` the current tick, clamped to the last recorded one.
    void seek(std::int64_t tick);

    /// The latest tick up to `tick` that `seek` reaches without simulating: the current one or a snapshot's.
    std::int64_t nearestStoredTick(std::int64_t tick) const;

    /// A copy without the events, so that it is cheap, for another thread to seek and advance. It lacks the inputs
    /// before `earliest`, so it must not simulate a tick before that time.
    Recording fork(double earliest = 0) const;

    /// Takes over the current tick of a fork and what it has recorded. This one must not have changed since `fork`.
    void join(Recording forked);

    /// The first recorded tick that ends at or after `time`.
    std::int64_t tickAt(double time) const;

    /// Applies an edit from the current tick. Later history is discarded, except for its inputs.
    void setWorldDef(std::shared_ptr<const WorldDef> worldDef);

    /// Discards all history after the current tick, inputs too.
    void dropFuture();

    /// Returns to the start with the latest definition and discards the run, except for its inputs if `keepInputs`.
    void restart(bool keepInputs = false);

    /// In order of time.
    const std::vector<LiveInput>& inputs() const { return inputs_; }
    bool hasInputs() const { return !inputs_.empty(); }

    /// Whether the project changed after the first tick, so that a replay may differ.
    bool edited() const { return worldDefs_.size() > 1; }

    /// The latest scenario with the inputs written into its scripts, as long as the recording. Unless `edited`, it
    /// gives the same events.
    Scenario asScenario() const;

    /// Increases whenever recorded events are discarded, so that a view knows that more than the tail has changed.
    std::uint64_t revision() const { return revision_; }

private:
    struct TickEnd {
        double time = 0;
        std::size_t eventCount = 0;
    };

    Recording() = default;

    void truncateHistory();
    void applyCurrentEdit();
    void takeSnapshot();
    std::vector<Event> runTick(StepOptions options = {});
    std::span<const LiveInput> inputsDue() const;
    std::vector<LiveInput> botStepsUntil(double time) const;

    World world_;
    std::optional<World> worldBeforeEdit_; ///< The current world, before an edit made at this tick was applied.
    std::map<std::int64_t, std::shared_ptr<const WorldDef>>
        worldDefs_;                                                  ///< By the tick count from which each is in force.
    std::vector<LiveInput> inputs_;                                  ///< In order of time.
    std::map<std::int64_t, std::shared_ptr<const World>> snapshots_; ///< Shared with forks.
    std::vector<TickEnd> ticks_;
    std::vector<Event> events_;
    std::int64_t snapshotSpacing_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace tiltyard::sim
