#include "widgets/scene/Preview.h"

#include "core/retarget/PlayedClips.h"
#include "core/validation/Validation.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/scene/BackgroundSeek.h"
#include "widgets/scene/LevelMeshCache.h"
#include "widgets/scene/PreviewRun.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/sound/SoundPlayer.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string_view>
#include <utility>

namespace tiltyard::scene {
namespace {

/// How long the interface thread waits for ticks before it leaves them to run in the background.
constexpr int tickWaitMilliseconds = 40;

/// Without the items at either end that it shares with `before`, unless one of the rest has taken their name.
template <class Item>
Items<Item> changedItems(const Items<Item>& items, const Items<Item>& before) {
    std::size_t first = 0;
    std::size_t last = items.size();
    while (first < std::min(last, before.size()) && &items[first] == &before[first]) {
        ++first;
    }
    for (std::size_t other = before.size(); last > first && other > first && &items[last - 1] == &before[other - 1];) {
        --last;
        --other;
    }
    std::set<std::string_view> newNames;
    for (std::size_t i = first; i < last; ++i) {
        if (i >= before.size() || items.size() != before.size() || items[i].name != before[i].name) {
            newNames.insert(items[i].name);
        }
    }
    Items<Item> changed;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if ((i >= first && i < last) || (!newNames.empty() && newNames.contains(items[i].name))) {
            changed.add(items[i]);
        }
    }
    return changed;
}

/// Looks only at what differs in the long lists, so that each step of a drag stays quick.
bool isStillValid(Project project, const Project& validBefore) {
    const auto keepChanged = [&](auto... lists) {
        ((project.*lists = changedItems(project.*lists, validBefore.*lists)), ...);
    };
    keepChanged(&Project::solids, &Project::volumes, &Project::characters, &Project::weapons, &Project::keyedClips,
                &Project::attacks, &Project::guards, &Project::tables);
    Items<Scenario> scenarios = changedItems(project.scenarios, validBefore.scenarios);
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        if (const Scenario* before = validBefore.scenarios.find(scenarios[i].name)) {
            scenarios.edit(i).actors = changedItems(scenarios[i].actors, before->actors);
        }
    }
    project.scenarios = scenarios;
    return isValid(project);
}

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

void Preview::updateLastValid() {
    editAwaitsFitting_ = false;
    fitting_->cancel();
    halted_ = !isStillValid(document_.project(), lastValid_.project);
    if (!halted_) {
        lastValid_ = {document_.project(), document_.scenario() ? *document_.scenario() : Scenario()};
    }
}

void Preview::notifyBeforeDiscard() {
    if (documentRun_ && documentRun_->recording().hasInputs()) {
        emit aboutToDiscardRecording(documentRun_->recording());
    }
}

void Preview::resetDocumentRun() {
    if (!temporaryRun_) {
        cancelSeek();
    }
    notifyBeforeDiscard();
    updateLastValid();
    documentRun_ = std::make_unique<PreviewRun>(lastValid_.project, document_.models(), lastValid_.scenario,
                                                documentRun_ ? &documentRun_->recording().worldDef() : nullptr);
    if (!temporaryRun_) {
        notifyRestarted();
    }
}

void Preview::onDocumentChanged() {
    meshCache_->resumeCancelled();
    // A workspace that generates a scenario follows the document through it, and so cannot wait.
    if (!temporaryRun_ && lacksFittedClips()) {
        fitClips();
    } else {
        updateLastValid();
        showLastValid();
    }
}

bool Preview::lacksFittedClips() const {
    const Project& project = document_.project();
    const Items<Character> changed = changedItems(project.characters, lastValid_.project.characters);
    return !changed.empty() && isStillValid(project, lastValid_.project) &&
           ((editAwaitsFitting_ && fitting_->running()) ||
            !std::ranges::all_of(changed, [&](const Character& character) {
                return retarget::arePlayedClipsFitted(project, character, document_.models());
            }));
}

void Preview::fitClips() {
    editAwaitsFitting_ = true;
    if (fitting_->running()) {
        fitting_->outdate();
        return;
    }
    const PreviewScenario edited{document_.project(), document_.scenario() ? *document_.scenario() : Scenario()};
    Project changed = edited.project;
    changed.characters = changedItems(changed.characters, lastValid_.project.characters);
    fitting_->start([this, edited, changed, models = document_.models()] {
        retarget::fitPlayedClips(changed, models);
        return [this, edited] {
            lastValid_ = edited;
            halted_ = false;
            showLastValid();
        };
    });
}

void Preview::showLastValid() {
    if (temporaryRun_) {
        refresh();
        return;
    }
    // A run that began before its models had loaded would lack its first swings.
    const bool modelsArrived = document_.models() != worldDef().models() && lastValid_.project == worldDef().project();
    if (documentRun_->applyEdit(lastValid_.project, document_.models(), lastValid_.scenario)) {
        seek_->invalidate();
        cancelTicks();
        if (modelsArrived && !recording().hasInputs()) {
            replayAfterEdit();
        }
    }
    notifyChanged();
}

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
