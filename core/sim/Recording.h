#pragma once

#include "core/sim/Simulate.h"

#include <map>

namespace tiltyard {

/// A run that can be rewound. It keeps the inputs, the edits and a copy of the world now and then; any other moment is
/// simulated again from the copy before it. It does not stop at the scenario's duration.
class Recording {
public:
    /// `inputs`, which are another recording's, are played back as it advances.
    explicit Recording(std::shared_ptr<const Stage> stage, std::vector<LiveInput> inputs = {});

    /// The moment shown, and the stage that was or will be in force from it.
    const World& world() const { return world_; }
    const Stage& stage() const;

    /// The stage with every edit so far.
    const std::shared_ptr<const Stage>& latestStage() const { return stages_.rbegin()->second; }

    /// The furthest moment played.
    std::int64_t lastTick() const { return static_cast<std::int64_t>(ticks_.size()) - 1; }
    double lastTime() const { return ticks_.back().time; }
    bool rewound() const { return world_.tick < lastTick(); }

    /// Every event up to the furthest moment, and those up to the moment shown.
    std::span<const Event> events() const { return events_; }
    std::span<const Event> eventsSoFar() const;

    /// Every event in the log's order. `events` differs only in that two ticks may each have some of one instant.
    std::vector<Event> log() const;

    /// Goes on by one tick, and returns its events, which are good until the next change.
    /// When rewound it replays what was recorded, unless there is live input, which replaces all that came after.
    std::span<const Event> advance(std::span<const LiveInput> live = {});

    /// Shows the world after `tick` ticks, at most the furthest moment.
    void seek(std::int64_t tick);

    /// The first recorded tick that ends at or after `time`.
    std::int64_t tickAt(double time) const;

    /// Applies an edit from the moment shown. What came after is forgotten, but for its inputs.
    void setStage(std::shared_ptr<const Stage> stage);

    /// Forgets all that came after the moment shown, inputs too.
    void dropFuture();

    /// Goes back to the start with the latest stage and forgets the run, but for its inputs if they are kept.
    void restart(bool keepInputs = false);

    /// In order of time.
    const std::vector<LiveInput>& inputs() const { return inputs_; }
    bool hasInputs() const { return !inputs_.empty(); }

    /// Whether the project changed after the first tick, so that a replay may differ.
    bool edited() const { return stages_.size() > 1; }

    /// The latest scenario with the inputs written into its scripts, as long as the recording. Unless `edited`, it
    /// gives the same events.
    Scenario asScenario() const;

    /// Rises whenever recorded events are forgotten, so that a view knows that more than the tail has changed.
    std::uint64_t revision() const { return revision_; }

private:
    struct TickEnd {
        double time = 0;
        std::size_t eventCount = 0;
    };

    void forgetAfterNow();
    void showEdit();
    void keepSnapshot();
    std::vector<Event> runTick(StepOptions options = {});
    std::span<const LiveInput> inputsDue() const;
    std::vector<LiveInput> botStepsUntil(double time) const;

    World world_;
    std::optional<World> unedited_; ///< The moment shown, before it followed an edit that was made at it.
    std::map<std::int64_t, std::shared_ptr<const Stage>> stages_; ///< By the tick count from which each is in force.
    std::vector<LiveInput> inputs_;                               ///< In order of time.
    std::map<std::int64_t, World> snapshots_;
    std::vector<TickEnd> ticks_;
    std::vector<Event> events_;
    std::int64_t snapshotSpacing_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace tiltyard
