#include "widgets/scene/Preview.h"

#include "core/analysis/Problem.h"
#include "widgets/document/Document.h"
#include "widgets/scene/LevelFacets.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/PreviewRun.h"
#include "widgets/scene/sound/Speaker.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// Without the items at either end that it shares with `before`.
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
    Items<Item> changed;
    for (std::size_t i = first; i < last; ++i) {
        changed.add(items[i]);
    }
    return changed;
}

/// Looks only at what differs in the long lists, so that an edit in a large level stays quick.
bool isStillSound(Project project, const Project& soundBefore) {
    project.solids = changedItems(project.solids, soundBefore.solids);
    project.volumes = changedItems(project.volumes, soundBefore.volumes);
    Items<Scenario> scenarios = changedItems(project.scenarios, soundBefore.scenarios);
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        if (const Scenario* before = soundBefore.scenarios.find(scenarios[i].name)) {
            scenarios.edit(i).actors = changedItems(scenarios[i].actors, before->actors);
        }
    }
    project.scenarios = scenarios;
    return isSound(project);
}

} // namespace

Preview::Preview(Document& document, QObject* parent)
    : QObject(parent), document_(document), facets_(std::make_unique<LevelFacets>()) {
    clock_.setTimerType(Qt::PreciseTimer);
    clock_.setInterval(16);
    connect(&clock_, &QTimer::timeout, this, &Preview::onClock);
    connect(&document, &Document::changed, this, &Preview::followEdit);
    connect(&document, &Document::modelsChanged, this, &Preview::followEdit);
    connect(&document, &Document::scenarioChanged, this, &Preview::startAfresh);
    connect(&document, &Document::replaced, this, [this] {
        sound_ = {};
        startAfresh();
    });
    startAfresh();
}

Preview::~Preview() = default;

void Preview::takeSoundVersion() {
    halted_ = !isStillSound(document_.project(), sound_.project);
    if (!halted_) {
        sound_ = {document_.project(), document_.scenario() ? *document_.scenario() : Scenario()};
    }
}

void Preview::warnOfForgetting() {
    if (scenario_ && scenario_->recording().hasInputs()) {
        emit aboutToForget(scenario_->recording());
    }
}

void Preview::startAfresh() {
    warnOfForgetting();
    takeSoundVersion();
    scenario_ = std::make_unique<PreviewRun>(sound_.project, document_.models(), sound_.scenario,
                                             scenario_ ? &scenario_->recording().stage() : nullptr);
    if (!rehearsal_) {
        announceRestart();
    }
}

void Preview::followEdit() {
    takeSoundVersion();
    if (rehearsal_) {
        refresh();
        return;
    }
    // A run that began before its models had loaded would lack its first swings.
    const bool modelsArrived = document_.models() != stage().models() && sound_.project == stage().project();
    if (scenario_->follow(sound_.project, document_.models(), sound_.scenario) && modelsArrived &&
        !recording().hasInputs()) {
        const double shown = time();
        scenario_->restart(true);
        scenario_->seek(std::min(shown, duration()));
    }
    announce();
}

void Preview::showDocument() {
    if (rehearsal_) {
        rehearsal_.reset();
        makeRehearsal_ = nullptr;
        scenario_->follow(sound_.project, document_.models(), sound_.scenario);
        announceRestart();
    }
}

void Preview::rehearse(std::function<Rehearsal(const Project&)> make) {
    const Rehearsal made = make(sound_.project);
    makeRehearsal_ = std::move(make);
    rehearsal_ = std::make_unique<PreviewRun>(made.project, document_.models(), made.scenario, &stage());
    announceRestart();
}

void Preview::refresh() {
    if (!rehearsal_) {
        return;
    }
    const Rehearsal made = makeRehearsal_(sound_.project);
    const double shown = time();
    if (rehearsal_->follow(made.project, document_.models(), made.scenario)) {
        rehearsal_->restart(true);
        rehearsal_->seek(std::min(shown, duration()));
    }
    announce();
}

bool Preview::rehearsing() const {
    return rehearsal_ != nullptr;
}

bool Preview::halted() const {
    return halted_;
}

const Stage& Preview::stage() const {
    return recording().stage();
}

const World& Preview::world() const {
    return recording().world();
}

const Recording& Preview::recording() const {
    return run().recording();
}

Moment Preview::moment() const {
    return {stage(), world(), time(), recording().eventsSoFar(), run().trails(), *facets_};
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
        clock_.start();
    } else {
        clock_.stop();
    }
    emit stateChanged();
    emit changed();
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

void Preview::step(int ticks) {
    pause();
    const bool midTick = time() < world().time - 1e-9;
    if (ticks < 0) {
        run().seek(world().clock.timeOf(world().tick + ticks));
    }
    for (int i = 0; i < ticks; ++i) {
        advanceTo(world().clock.timeOf(world().tick + (midTick && i == 0 ? 0 : 1)));
    }
    announce();
}

void Preview::seek(double time) {
    run().seek(time);
    announce();
}

void Preview::restart(bool keepInputs) {
    if (!keepInputs && !rehearsal_) {
        warnOfForgetting();
    }
    run().restart(keepInputs);
    announce();
    emit restarted();
}

void Preview::advance(double seconds) {
    const TimeRange lap = loopRange_.value_or(TimeRange{0, duration()});
    const bool loops = !live_ && (loopRange_ || looping_) && lap.to > lap.from;
    const double target = time() + seconds;
    if (!loops || target <= lap.to + 1e-9) {
        advanceTo(target);
    } else {
        const double beyond = std::fmod(target - std::max(lap.to, time()), lap.to - lap.from);
        advanceTo(std::max(lap.to, time()));
        if (loopRange_) {
            run().seek(lap.from);
        } else {
            run().loop();
            emit restarted();
        }
        advanceTo(lap.from + beyond);
    }
    announce();
}

void Preview::advanceTo(double target) {
    const double from = time();
    while (world().time < target - 1e-9) {
        emit aboutToTick();
        run().tick();
    }
    run().seek(target);
    if (speaker_) {
        speaker_->play(moment(), from, document_.folder());
    }
}

void Preview::onClock() {
    // After a stall it goes on from where it was, and if ticks take longer than they last it plays slower.
    constexpr double longestStep = 0.1;
    const double seconds = static_cast<double>(sinceClock_.nsecsElapsed()) / 1e9;
    sinceClock_.restart();
    advance(std::min(seconds, longestStep) * speed_);
}

void Preview::send(const std::string& actor, const ScriptStep& step, bool takesOver) {
    run().send({actor, step, takesOver});
}

void Preview::setLive(bool live) {
    live_ = live;
}

std::string Preview::addGuest(Actor actor) {
    std::string name = run().addGuest(std::move(actor));
    announce();
    return name;
}

void Preview::addBlast(Blast blast) {
    run().addBlast(std::move(blast));
    announce();
}

bool Preview::audible() const {
    return speaker_ != nullptr;
}

void Preview::setAudible(bool audible) {
    speaker_ = audible ? std::make_unique<Speaker>() : nullptr;
    emit stateChanged();
}

void Preview::announce() {
    const std::pair known(recording().revision(), events().size());
    if (std::exchange(announcedEvents_, known) != known) {
        emit eventsChanged();
    }
    emit changed();
}

void Preview::announceRestart() {
    announcedEvents_ = {recording().revision(), events().size()};
    loopRange_.reset();
    emit restarted();
    emit eventsChanged();
    emit changed();
}

} // namespace tiltyard
