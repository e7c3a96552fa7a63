#pragma once

#include "core/events/Event.h"
#include "core/model/Project.h"
#include "core/text/Result.h"
#include "widgets/scene/LevelView.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>
#include <span>

namespace tiltyard::document {
class BackgroundTask;
class Document;
} // namespace tiltyard::document

namespace tiltyard::sim {
class Recording;
class WorldDef;
struct World;
} // namespace tiltyard::sim

namespace tiltyard::scene {

class BackgroundSeek;
class LevelMeshCache;
class PreviewRun;
class SoundPlayer;
struct SceneSnapshot;

/// A scenario that a workspace generates, in a project that it may have changed for the purpose.
struct PreviewScenario {
    Project project;
    Scenario scenario;
};

struct TimeRange {
    double from = 0;
    double to = 0;

    bool operator==(const TimeRange&) const = default;
};

/// The live simulation behind the viewport. It follows the document's edits and never changes the document.
/// It starts paused, looping, on the document's current scenario; with none, on the level alone.
/// Played ticks run on another thread. The clock waits a moment for them, and goes on without them if they are slow.
/// An edit for which a character's clips must be fitted again is shown once they are.
class Preview : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE("core/sim/Recording.h")

public:
    explicit Preview(document::Document& document, QObject* parent = nullptr);
    ~Preview() override;

    /// Goes back to the document's scenario, at the time where it was left. An edit applies from the next tick.
    void showDocument();

    /// Shows a generated scenario from its start. `make` is called again after each edit, and the run is then repeated
    /// up to the time shown, so that a paused view updates too.
    void showPreviewScenario(std::function<PreviewScenario(const Project&)> make);

    /// Calls `make` again, because something other than the document has changed.
    void refresh();

    bool hasPreviewScenario() const;

    /// Whether the project holds values that cannot be simulated, so that the last valid version is shown.
    bool halted() const;

    const sim::WorldDef& worldDef() const;
    const sim::World& world() const;
    const sim::Recording& recording() const;

    /// That of the document's own scenario, even while a generated one is shown.
    const sim::Recording& documentRecording() const;

    /// What is to be drawn. It is valid until the preview next changes.
    SceneSnapshot snapshot() const;

    /// The cutaway and the view mode, which every snapshot carries.
    const LevelView& levelView() const { return levelView_; }
    void setLevelView(const LevelView& view);

    /// The time shown, in seconds. While playing it lies within the world's last tick.
    double time() const;

    /// Where a loop ends: at the scenario's duration, or later if a temporary actor or recorded input needs it.
    double duration() const;

    /// Every event up to the furthest time played.
    std::span<const Event> events() const;

    bool playing() const;
    void setPlaying(bool playing);
    void play() { setPlaying(true); }
    void pause() { setPlaying(false); }

    /// Real seconds since it last started to play. 0 while it is paused.
    double playingFor() const;

    /// Simulated seconds for each real one.
    double speed() const;
    void setSpeed(double speed);

    /// Whether it starts again after `duration`. Otherwise it runs on, as it does while a player has taken over.
    bool looping() const;
    void setLooping(bool looping);

    /// An interval to repeat, whatever `looping` says.
    std::optional<TimeRange> loopRange() const;
    void setLoopRange(std::optional<TimeRange> range);

    /// Goes to a time, simulating up to it if it has not been played, and then calls `arrived`. It first extends the
    /// recording to `recordUntil`. A quick seek is done on return. Any other runs in the background and outlasts edits,
    /// but is cancelled by whatever else changes the time.
    void requestSeek(double time, std::function<void()> arrived = {}, double recordUntil = 0);

    /// Pauses, and goes some ticks forwards or back from `destination`, likewise.
    void requestStep(int ticks);

    /// From 0 to 1, while a seek runs in the background. The clock waits for it.
    std::optional<double> seekProgress() const;

    /// Where that seek leads, or without one the time shown.
    double destination() const;

    /// Stays at the time that the seek has reached.
    void cancelSeek();

    /// Also waits for the clips that are being fitted, and for slow ticks.
    void waitForSeek();

    /// As the requests, but they block for as long as it takes. They are for tests, and for times known to be near.
    void step(int ticks = 1);
    void seek(double time);

    /// Goes back to the start with the current values. Unless `keepInputs`, it drops live input and temporary actors.
    void restart(bool keepInputs = false);

    /// Moves on by simulated time, as the clock does while playing. Tests call it in place of waiting.
    void advance(double seconds);

    /// Gives an actor live input at the start of the next tick. `takesOver` ends its own script and behaviour.
    void send(const std::string& actor, const ScriptStep& step, bool takesOver = false);

    /// While set, the preview runs on past its duration. Set it for as long as a player is in control.
    void setLive(bool live);

    /// Adds an actor to this run alone, from now on, such as a dropped ball. Returns the free name that it got.
    std::string addTemporaryActor(Actor actor);

    /// Sets off a blast now, in this run alone.
    void addBlast(Blast blast);

    /// Whether events are heard as they are played. It starts off.
    bool audible() const;
    void setAudible(bool audible);

signals:
    /// The time or the `WorldDef` has changed, so the view is out of date.
    void changed();

    void levelViewChanged();
    void seekProgressChanged();

    /// Events have been added or discarded. `Recording::revision` tells which.
    void eventsChanged();

    /// Playing, speed, looping or sound.
    void stateChanged();

    /// It has gone back to the start, or to another scenario.
    void restarted();

    /// The recording of the document's scenario has live input, and is about to be replaced by an empty one.
    void aboutToDiscardRecording(const tiltyard::sim::Recording& recording);

    /// Before ticks are played, and while it is live before each: the last chance to `send` for it.
    void aboutToTick();

    /// There is no audio device, or one of the project's sound files cannot be played.
    void soundFailed(const tiltyard::Error& error);

private:
    void onDocumentChanged();
    bool lacksFittedClips() const;
    void fitClips();
    void showLastValid();
    void resetDocumentRun();
    void notifyBeforeDiscard();
    void replayAfterEdit();
    void advanceBy(double seconds, QDeadlineTimer deadline);

    /// Returns false if it has left ticks running at the deadline.
    bool advanceTo(double target, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    void onTicksEnded();
    void cancelTicks();
    void playSounds(double from);
    void updateLastValid();
    void onClock();
    void notifyChanged();
    void notifyRestarted();
    PreviewRun& run() const { return temporaryRun_ ? *temporaryRun_ : *documentRun_; }

    document::Document& document_;
    std::unique_ptr<PreviewRun> documentRun_;
    std::unique_ptr<PreviewRun> temporaryRun_;
    std::unique_ptr<BackgroundSeek> seek_;            ///< In the run that is shown.
    std::unique_ptr<document::BackgroundTask> ticks_; ///< Likewise.
    std::optional<double> ticksLeftFrom_;             ///< The time before the ticks that were left running.
    std::unique_ptr<document::BackgroundTask> fitting_;
    bool editAwaitsFitting_ = false;
    std::function<PreviewScenario(const Project&)> makePreviewScenario_;
    PreviewScenario lastValid_; ///< The last version of the document that could be simulated.
    bool halted_ = false;
    std::unique_ptr<LevelMeshCache> meshCache_;
    LevelView levelView_;
    std::unique_ptr<SoundPlayer> soundPlayer_; ///< Null while it is not audible.

    QTimer clock_;
    QElapsedTimer sinceClock_;
    QElapsedTimer sincePlay_;
    double speed_ = 1;
    bool looping_ = true;
    bool live_ = false;
    std::optional<TimeRange> loopRange_;
    std::pair<std::uint64_t, std::size_t> notifiedEvents_; ///< The revision and the count.
};

} // namespace tiltyard::scene
