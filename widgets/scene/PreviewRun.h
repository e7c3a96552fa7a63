#pragma once

#include "widgets/document/BackgroundTask.h"
#include "widgets/scene/Playback.h"

namespace tiltyard::scene {

/// One scenario as the preview plays it: its recording, the time shown between two ticks, and the temporary actors that
/// were added to this run alone. It has no clock and emits no signals.
class PreviewRun {
public:
    PreviewRun(const Project& project, const ModelSet& models, const Scenario& scenario,
               const sim::WorldDef* previous = nullptr);

    Playback& playback() { return playback_; }
    const sim::Recording& recording() const { return playback_.recording; }
    const Trails& trails() const { return playback_.trails; }
    double time() const { return playback_.time; }
    double duration() const;

    /// Applies an edit from the time shown. Returns whether anything differs.
    bool applyEdit(const Project& project, const ModelSet& models, const Scenario& scenario);

    /// Starts to bake the navigation meshes that the fighters may need, so that play seldom has to wait for one.
    void bakeAhead();

    /// Gives the recording the input that has been sent, for its next tick.
    void recordInput();

    /// Goes to any time, simulating as far as needed.
    void seek(double time) { playback_.seek({time}); }

    bool plansFlights() const;

    /// Whether a seek would simulate more than fits into a frame or two. It counts ticks and bodies, and not time.
    bool isLongSeek(const SeekTarget& target) const;

    /// Whether it is long, or may have to bake a navigation mesh or plan a flight.
    bool isSlowSeek(const SeekTarget& target) const;

    void restart(bool keepInputs);

    /// Goes back to the start for another lap, which keeps what was recorded if it would come out the same.
    void loop();

    void send(sim::LiveInput input) { pendingInputs_.push_back(std::move(input)); }
    std::string addTemporaryActor(Actor actor);
    void addBlast(Blast blast);

private:
    /// Keeps the actors that have been played, if `keepPlayed`.
    void dropTemporaries(bool keepPlayed);
    void rebuildWorldDef(const Project& project, const ModelSet& models);

    Scenario scenario_; ///< Without the temporary actors.
    Playback playback_;
    std::vector<sim::LiveInput> pendingInputs_;
    std::vector<Actor> temporaryActors_;
    std::vector<Blast> blasts_;
    double temporariesUntil_ = 0;
    double inputsUntil_ = 0;
    std::optional<std::int64_t> lastInputTick_;
    document::BackgroundTask bake_;
    bool bakeDeclined_ = false; ///< The user has cancelled it, and the level has not changed since.
};

} // namespace tiltyard::scene
