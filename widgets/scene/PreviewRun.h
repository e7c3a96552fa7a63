#pragma once

#include "widgets/scene/Playback.h"

#include <QFuture>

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

    /// False while another thread runs a copy of the world ahead, so that what the flyers' routes need of a new or
    /// edited level is built there and not in `tick`. The first call after an edit starts that. No result depends on
    /// it.
    bool isPrepared();

    /// Has the navigation meshes that the fighters may need baked in the background. Returns whether one of them is
    /// sure to need a mesh that is not ready, for which a tick would wait.
    bool awaitsNavMesh();

    /// Runs one tick, with the input that has been sent, and shows its end.
    void tick();

    /// Goes to any time, simulating as far as needed.
    void seek(double time) { playback_.seek({time}); }

    /// Whether a seek would simulate more than fits into a frame or two. It counts ticks and bodies, and not time.
    bool isLongSeek(const SeekTarget& target) const;

    /// Whether it is long, or may have to bake a navigation mesh or build the flight planner's octree.
    bool isSlowSeek(const SeekTarget& target) const;

    void restart(bool keepInputs);

    /// Goes back to the start for another lap, which keeps what was recorded if it would come out the same.
    void loop();

    void send(sim::LiveInput input) { pendingInputs_.push_back(std::move(input)); }
    std::string addTemporaryActor(Actor actor);
    void addBlast(Blast blast);

private:
    void rebuildWorldDef(const Project& project, const ModelSet& models);

    Scenario scenario_; ///< Without the temporary actors.
    Playback playback_;
    std::vector<sim::LiveInput> pendingInputs_;
    std::vector<Actor> temporaryActors_;
    std::vector<Blast> blasts_;
    double temporariesUntil_ = 0;
    double inputsUntil_ = 0;
    std::shared_ptr<const sim::WorldDef> prepared_;
    QFuture<void> preparation_;
    bool preparing_ = false;
    QFuture<void> bake_;
};

} // namespace tiltyard::scene
