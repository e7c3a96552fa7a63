#pragma once

#include "core/sim/Recording.h"
#include "widgets/scene/Trails.h"

namespace tiltyard {

/// One scenario as the preview plays it: its recording, the moment shown between two ticks, and the guests that were
/// added to this run alone. It has no clock and tells nobody.
class PreviewRun {
public:
    PreviewRun(const Project& project, const ModelSet& models, const Scenario& scenario,
               const Stage* previous = nullptr);

    const Recording& recording() const { return recording_; }
    const Trails& trails() const { return trails_; }
    double time() const { return time_; }
    double duration() const;

    /// Applies an edit from the moment shown. Returns whether anything differs.
    bool follow(const Project& project, const ModelSet& models, const Scenario& scenario);

    /// Runs one tick, with the input that has been sent, and shows its end.
    void tick();

    /// Shows any moment, simulating as far as needed.
    void seek(double time);

    void restart(bool keepInputs);

    /// Goes back to the start for another lap, which keeps what was recorded if it would come out the same.
    void loop();

    void send(LiveInput input) { sent_.push_back(std::move(input)); }
    std::string addGuest(Actor actor);
    void addBlast(Blast blast);

private:
    void restage(const Project& project, const ModelSet& models);
    void replayTick(std::span<const LiveInput> inputs);

    Scenario scenario_; ///< Without the guests.
    Recording recording_;
    Trails trails_;
    double time_ = 0;
    std::vector<LiveInput> sent_;
    std::vector<Actor> guests_;
    std::vector<Blast> blasts_;
    double guestsUntil_ = 0;
    double inputsUntil_ = 0;
};

} // namespace tiltyard
