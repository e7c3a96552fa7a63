#include "widgets/scene/Preview.h"

#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/scene/BackgroundSeek.h"
#include "widgets/scene/LevelMeshCache.h"
#include "widgets/scene/PreviewRun.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/sound/SoundPlayer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::scene {
namespace {

/// How long the interface thread waits for ticks before it leaves them to run in the background.
constexpr int tickWaitMilliseconds = 40;

} // namespace

Preview::Preview(document::Document& document, QObject* parent)
    : QObject(parent), document_(document), seek_(std::make_unique<BackgroundSeek>()),
      ticks_(std::make_unique<document::BackgroundTask>(tr("Simulating"), [this] { onTicksEnded(); })),
      fitting_(std::make_unique<document::BackgroundTask>(tr("Fitting clips"),
                                                          [this] {
                                                              if (editAwaitsFitting_) {
                                                                  onDocumentChanged();
                                                              }
                                                          })),
      meshCache_(std::make_unique<LevelMeshCache>([this] { emit changed(); })) {
    ticks_->cancelledByUser = [this] { pause(); };
    fitting_->cancelledByUser = [this] { editAwaitsFitting_ = false; };
    clock_.setTimerType(Qt::PreciseTimer);
    clock_.setInterval(16);
    connect(&clock_, &QTimer::timeout, this, &Preview::onClock);
    connect(seek_.get(), &BackgroundSeek::advanced, this, &Preview::notifyChanged);
    connect(seek_.get(), &BackgroundSeek::progressChanged, this, &Preview::seekProgressChanged);
    connect(&document, &document::Document::changed, this, &Preview::onDocumentChanged);
    connect(&document, &document::Document::modelsChanged, this, &Preview::onDocumentChanged);
    connect(&document, &document::Document::scenarioChanged, this, &Preview::resetDocumentRun);
    connect(&document, &document::Document::replaced, this, [this] {
        lastValid_ = {};
        resetDocumentRun();
    });
    resetDocumentRun();
}

Preview::~Preview() = default;

void Preview::replayAfterEdit() {
    const SeekTarget shown{std::min(time(), duration())};
    cancelTicks();
    run().restart(true);
    if (seek_->active()) {
        seek_->invalidate();
        return;
    }
    // A generated scenario is replayed at each step of a drag, and would flicker if it showed its start in between.
    if (temporaryRun_ && run().plansFlights()) {
        seek_->start(run().playback(), shown, {});
        seek_->wait(QDeadlineTimer(tickWaitMilliseconds));
    } else if (temporaryRun_ ? run().isLongSeek(shown) : run().isSlowSeek(shown)) {
        seek_->start(run().playback(), shown, {});
    } else {
        run().seek(shown.time);
    }
}

void Preview::showDocument() {
    if (temporaryRun_) {
        cancelSeek();
        temporaryRun_.reset();
        makePreviewScenario_ = nullptr;
        documentRun_->applyEdit(lastValid_.project, document_.models(), lastValid_.scenario);
        notifyRestarted();
    }
}

void Preview::showPreviewScenario(std::function<PreviewScenario(const Project&)> make) {
    const PreviewScenario made = make(lastValid_.project);
    cancelSeek();
    makePreviewScenario_ = std::move(make);
    temporaryRun_ = std::make_unique<PreviewRun>(made.project, document_.models(), made.scenario, &worldDef());
    notifyRestarted();
}

void Preview::refresh() {
    if (!temporaryRun_) {
        return;
    }
    const PreviewScenario made = makePreviewScenario_(lastValid_.project);
    if (temporaryRun_->applyEdit(made.project, document_.models(), made.scenario)) {
        replayAfterEdit();
    }
    notifyChanged();
}

bool Preview::hasPreviewScenario() const {
    return temporaryRun_ != nullptr;
}

bool Preview::halted() const {
    return halted_;
}

const sim::WorldDef& Preview::worldDef() const {
    return recording().worldDef();
}

const sim::World& Preview::world() const {
    return recording().world();
}

const sim::Recording& Preview::recording() const {
    return run().recording();
}

const sim::Recording& Preview::documentRecording() const {
    return documentRun_->recording();
}

SceneSnapshot Preview::snapshot() const {
    return {worldDef(), world(), time(), recording().eventsSoFar(), run().trails(), *meshCache_, levelView_};
}

void Preview::setLevelView(const LevelView& view) {
    if (view != levelView_) {
        levelView_ = view;
        emit levelViewChanged();
    }
}

double Preview::time() const {
    return run().time();
}

double Preview::duration() const {
    return run().duration();
}

std::span<const Event> Preview::events() const {
    return recording().events();
}

bool Preview::playing() const {
    return clock_.isActive();
}

void Preview::setPlaying(bool playing) {
    if (playing == clock_.isActive()) {
        return;
    }
    if (playing) {
        sinceClock_.start();
        sincePlay_.start();
        clock_.start();
    } else {
        clock_.stop();
        cancelTicks();
    }
    emit stateChanged();
    emit changed();
}

double Preview::playingFor() const {
    return playing() ? static_cast<double>(sincePlay_.elapsed()) / 1000 : 0;
}

double Preview::speed() const {
    return speed_;
}

void Preview::setSpeed(double speed) {
    speed_ = std::clamp(speed, 0.001, 64.0);
    emit stateChanged();
}

bool Preview::looping() const {
    return looping_;
}

void Preview::setLooping(bool looping) {
    looping_ = looping;
    emit stateChanged();
}

std::optional<TimeRange> Preview::loopRange() const {
    return loopRange_;
}

void Preview::setLoopRange(std::optional<TimeRange> range) {
    loopRange_ = range && range->to > range->from ? range : std::nullopt;
    emit stateChanged();
}

void Preview::requestSeek(double time, std::function<void()> arrived, double recordUntil) {
    const SeekTarget target{std::max(time, 0.0), recordUntil};
    if (run().isSlowSeek(target)) {
        cancelTicks();
        seek_->start(run().playback(), target, std::move(arrived));
        return;
    }
    cancelSeek();
    run().playback().seek(target);
    notifyChanged();
    if (arrived) {
        arrived();
    }
}

void Preview::requestStep(int ticks) {
    const bool endsThisTick = ticks > 0 && time() < world().time - 1e-9;
    const double target = seek_->active() ? destination() + ticks / world().clock.rate
                                          : world().clock.timeOf(world().tick + ticks - (endsThisTick ? 1 : 0));
    if (!seek_->active() && !run().isSlowSeek({target})) {
        step(ticks);
        return;
    }
    pause();
    // A seek takes no input from a player.
    if (live_ && ticks > 0) {
        cancelSeek();
        advanceTo(target, QDeadlineTimer(tickWaitMilliseconds));
        notifyChanged();
        return;
    }
    requestSeek(target, [this, from = destination()] {
        if (from < time()) {
            playSounds(from);
        }
    });
}

std::optional<double> Preview::seekProgress() const {
    return seek_->active() ? std::optional(seek_->progress()) : std::nullopt;
}

double Preview::destination() const {
    return seek_->active() ? seek_->target().time : time();
}

void Preview::cancelSeek() {
    seek_->cancel();
    cancelTicks();
}

void Preview::waitForSeek() {
    while (fitting_->running()) {
        fitting_->wait();
    }
    if (ticksLeftFrom_) {
        ticks_->wait();
    }
    seek_->wait();
}

void Preview::step(int ticks) {
    cancelSeek();
    pause();
    const bool midTick = time() < world().time - 1e-9;
    if (ticks < 0) {
        run().seek(world().clock.timeOf(world().tick + ticks));
    }
    for (int i = 0; i < ticks; ++i) {
        advanceTo(world().clock.timeOf(world().tick + (midTick && i == 0 ? 0 : 1)));
    }
    notifyChanged();
}

void Preview::seek(double time) {
    cancelSeek();
    run().seek(time);
    notifyChanged();
}

void Preview::restart(bool keepInputs) {
    cancelSeek();
    if (!keepInputs && !temporaryRun_) {
        notifyBeforeDiscard();
    }
    run().restart(keepInputs);
    notifyChanged();
    emit restarted();
}

void Preview::advance(double seconds) {
    cancelSeek();
    advanceBy(seconds, QDeadlineTimer::Forever);
}

void Preview::advanceBy(double seconds, QDeadlineTimer deadline) {
    const TimeRange range = loopRange_.value_or(TimeRange{0, duration()});
    const bool loops = !live_ && (loopRange_ || looping_) && range.to > range.from;
    const double target = time() + seconds;
    if (!loops || target <= range.to + 1e-9) {
        advanceTo(target, deadline);
    } else if (const double end = std::max(range.to, time()); advanceTo(end, deadline)) {
        if (loopRange_ && playing() && run().isSlowSeek({range.from})) {
            requestSeek(range.from);
            return;
        }
        if (loopRange_) {
            run().seek(range.from);
        } else {
            run().loop();
            emit restarted();
        }
        advanceTo(range.from + std::fmod(target - end, range.to - range.from), deadline);
    }
    notifyChanged();
}

bool Preview::advanceTo(double target, QDeadlineTimer deadline) {
    const double from = time();
    while (world().time < target - 1e-9) {
        emit aboutToTick();
        run().recordInput();
        // Cancelled ticks may still be running.
        if (!ticks_->wait(deadline)) {
            return false;
        }
        const SeekTarget next{live_ ? std::min(target, world().clock.timeOf(world().tick + 1)) : target};
        ticks_->start([this, next, forked = std::make_shared<Playback>(run().playback().fork(next))] {
            forked->seekSlice(next);
            return [this, forked] { run().playback().join(std::move(*forked)); };
        });
        if (!ticks_->wait(deadline)) {
            ticksLeftFrom_ = from;
            return false;
        }
    }
    run().seek(target);
    playSounds(from);
    return true;
}

void Preview::onTicksEnded() {
    if (const std::optional<double> from = std::exchange(ticksLeftFrom_, std::nullopt)) {
        playSounds(*from);
        notifyChanged();
    }
}

void Preview::cancelTicks() {
    ticks_->cancel();
    ticksLeftFrom_.reset();
}

void Preview::playSounds(double from) {
    if (soundPlayer_) {
        soundPlayer_->play(snapshot(), from, document_.folder());
    }
}

void Preview::onClock() {
    // After a stall it goes on from where it was, and if ticks take longer than they last it plays slower.
    constexpr double maxStep = 0.1;
    run().bakeAhead();
    if (ticks_->running()) {
        return;
    }
    const double seconds = static_cast<double>(sinceClock_.nsecsElapsed()) / 1e9;
    sinceClock_.restart();
    if (!seek_->active()) {
        advanceBy(std::min(seconds, maxStep) * speed_, QDeadlineTimer(tickWaitMilliseconds));
    }
}

void Preview::send(const std::string& actor, const ScriptStep& step, bool takesOver) {
    run().send({actor, step, takesOver});
}

void Preview::setLive(bool live) {
    live_ = live;
}

std::string Preview::addTemporaryActor(Actor actor) {
    cancelSeek();
    std::string name = run().addTemporaryActor(std::move(actor));
    notifyChanged();
    return name;
}

void Preview::addBlast(Blast blast) {
    cancelSeek();
    run().addBlast(std::move(blast));
    notifyChanged();
}

bool Preview::audible() const {
    return soundPlayer_ != nullptr;
}

void Preview::setAudible(bool audible) {
    soundPlayer_ = audible ? std::make_unique<SoundPlayer>() : nullptr;
    if (soundPlayer_) {
        connect(soundPlayer_.get(), &SoundPlayer::failed, this, &Preview::soundFailed);
    }
    emit stateChanged();
}

void Preview::notifyChanged() {
    const std::pair known(recording().revision(), events().size());
    if (std::exchange(notifiedEvents_, known) != known) {
        emit eventsChanged();
    }
    emit changed();
}

void Preview::notifyRestarted() {
    notifiedEvents_ = {recording().revision(), events().size()};
    loopRange_.reset();
    emit restarted();
    emit eventsChanged();
    emit changed();
}

} // namespace tiltyard::scene
