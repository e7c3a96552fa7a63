#include "core/sim/Recording.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

constexpr std::int64_t firstSnapshotSpacing = 32;

/// Past this many bodies in all the snapshots together, every other snapshot is dropped.
constexpr std::size_t maxSnapshotBodies = 24000;

double toSixDecimals(double time) {
    return std::round(time * 1e6) / 1e6;
}

auto firstInputFrom(const std::vector<LiveInput>& inputs, double time) {
    return std::ranges::lower_bound(inputs, time - tickTolerance, {},
                                    [](const LiveInput& input) { return input.step.at; });
}

} // namespace

Recording::Recording(std::shared_ptr<const WorldDef> worldDef, std::vector<LiveInput> inputs)
    : worldDefs_{{0, std::move(worldDef)}}, inputs_(std::move(inputs)) {
    restart(true);
}

const WorldDef& Recording::worldDef() const {
    return *std::prev(worldDefs_.upper_bound(world_.tick))->second;
}

std::span<const Event> Recording::eventsSoFar() const {
    return events().first(ticks_[static_cast<std::size_t>(world_.tick)].eventCount);
}

std::vector<Event> Recording::log() const {
    std::vector<Event> sorted = events_;
    sortEvents(sorted);
    return sorted;
}

std::span<const Event> Recording::advance(std::span<const LiveInput> live) {
    if (!live.empty()) {
        dropFuture();
        addInputs(live);
    }
    const std::size_t before = eventsSoFar().size();
    std::vector<Event> events = runTick();
    if (world_.tick > lastTick()) {
        std::ranges::move(events, std::back_inserter(events_));
        ticks_.push_back({world_.time, events_.size()});
        takeSnapshot();
    }
    applyCurrentEdit();
    return eventsSoFar().subspan(before);
}

void Recording::addInputs(std::span<const LiveInput> live) {
    for (LiveInput input : live) {
        input.step = quantised(std::move(input.step));
        input.step.at = toSixDecimals(world_.time);
        inputs_.push_back(std::move(input));
    }
}

void Recording::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, lastTick());
    if (tick == world_.tick) {
        return;
    }
    if (const std::int64_t stored = nearestStoredTick(tick); stored != world_.tick) {
        world_ = *snapshots_.at(stored);
    }
    while (world_.tick < tick) {
        runTick();
    }
    applyCurrentEdit();
}

std::int64_t Recording::nearestStoredTick(std::int64_t tick) const {
    const std::int64_t snapshot = std::prev(snapshots_.upper_bound(std::max<std::int64_t>(tick, 0)))->first;
    return world_.tick <= tick ? std::max(snapshot, world_.tick) : snapshot;
}

Recording Recording::fork(double earliest) const {
    Recording forked;
    forked.world_ = world_;
    forked.worldBeforeEdit_ = worldBeforeEdit_;
    forked.worldDefs_ = worldDefs_;
    forked.inputs_.assign(firstInputFrom(inputs_, earliest), inputs_.end());
    forked.snapshots_ = snapshots_;
    forked.snapshotSpacing_ = snapshotSpacing_;
    forked.ticks_ = ticks_;
    for (TickEnd& tick : forked.ticks_) {
        tick.eventCount = 0;
    }
    return forked;
}

void Recording::join(Recording forked) {
    for (std::size_t i = ticks_.size(); i < forked.ticks_.size(); ++i) {
        ticks_.push_back({forked.ticks_[i].time, events_.size() + forked.ticks_[i].eventCount});
    }
    std::ranges::move(forked.events_, std::back_inserter(events_));
    world_ = std::move(forked.world_);
    worldBeforeEdit_ = std::move(forked.worldBeforeEdit_);
    snapshots_ = std::move(forked.snapshots_);
    snapshotSpacing_ = forked.snapshotSpacing_;
}

std::int64_t Recording::tickAt(double time) const {
    const auto found = std::ranges::lower_bound(ticks_, time - tickTolerance, {}, &TickEnd::time);
    return std::min<std::int64_t>(found - ticks_.begin(), lastTick());
}

void Recording::setWorldDef(std::shared_ptr<const WorldDef> worldDef) {
    truncateHistory();
    worldDefs_[world_.tick] = std::move(worldDef);
    if (world_.tick == 0) {
        restart(true);
        return;
    }
    if (worldBeforeEdit_) {
        world_ = *worldBeforeEdit_;
    }
    applyCurrentEdit();
}

void Recording::dropFuture() {
    inputs_.erase(firstInputFrom(inputs_, world_.time), inputs_.end());
    const std::shared_ptr<const WorldDef> latest = latestWorldDef();
    truncateHistory();
    if (latest != latestWorldDef()) {
        setWorldDef(latest);
    }
}

void Recording::restart(bool keepInputs) {
    worldDefs_ = {{0, latestWorldDef()}};
    if (!keepInputs) {
        inputs_.clear();
    }
    world_ = startWorld(*latestWorldDef());
    worldBeforeEdit_.reset();
    snapshots_ = {{0, std::make_shared<const World>(world_)}};
    snapshotSpacing_ = firstSnapshotSpacing;
    ticks_.assign(1, {});
    events_.clear();
    ++revision_;
}

Scenario Recording::asScenario() const {
    Scenario scenario = latestWorldDef()->scenario();
    if (lastTick() > 0) {
        scenario.duration = toSixDecimals(lastTime());
    }
    std::vector<bool> takenOver(scenario.actors.size());
    for (const LiveInput& input : inputs_) {
        const auto index = scenario.actors.indexOf(input.actor);
        if (!index) {
            continue;
        }
        Actor& actor = scenario.actors.edit(*index);
        if (input.takesOver && !takenOver[*index]) {
            takenOver[*index] = true;
            std::erase_if(actor.script,
                          [&](const ScriptStep& step) { return step.at >= input.step.at - tickTolerance; });
            if (actor.behaviour != Behaviour::Script) {
                for (const LiveInput& pressed : botStepsUntil(input.step.at)) {
                    if (pressed.actor == actor.name) {
                        actor.script.push_back(pressed.step);
                    }
                }
                actor.behaviour = Behaviour::Script;
            }
        }
        actor.script.push_back(input.step);
    }
    for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
        if (!std::ranges::is_sorted(scenario.actors[i].script, {}, &ScriptStep::at)) {
            std::ranges::stable_sort(scenario.actors.edit(i).script, {}, &ScriptStep::at);
        }
    }
    return scenario;
}

void Recording::truncateHistory() {
    if (!rewound()) {
        return;
    }
    events_.resize(eventsSoFar().size());
    ticks_.resize(static_cast<std::size_t>(world_.tick) + 1);
    snapshots_.erase(snapshots_.upper_bound(world_.tick), snapshots_.end());
    worldDefs_.erase(worldDefs_.upper_bound(world_.tick), worldDefs_.end());
    ++revision_;
}

void Recording::applyCurrentEdit() {
    worldBeforeEdit_.reset();
    if (world_.tick > 0 && worldDefs_.contains(world_.tick)) {
        worldBeforeEdit_ = world_;
        applyEdits(worldDef(), world_);
    }
}

void Recording::takeSnapshot() {
    if (world_.tick % snapshotSpacing_ != 0) {
        return;
    }
    snapshots_.emplace(world_.tick, std::make_shared<const World>(world_));
    if (snapshots_.size() > 2 && snapshots_.size() * world_.bodies.size() > maxSnapshotBodies) {
        snapshotSpacing_ *= 2;
        std::erase_if(snapshots_, [&](const auto& entry) { return entry.first % snapshotSpacing_ != 0; });
    }
}

std::vector<Event> Recording::runTick(StepOptions options) {
    world_.clock.setRate(worldDef().settings().tickRate, world_.tick);
    return step(worldDef(), world_, inputsDue(), options);
}

std::span<const LiveInput> Recording::inputsDue() const {
    return {firstInputFrom(inputs_, world_.time), firstInputFrom(inputs_, world_.clock.timeOf(world_.tick + 1))};
}

std::vector<LiveInput> Recording::botStepsUntil(double time) const {
    Recording replay(latestWorldDef(), inputs_);
    std::vector<LiveInput> pressed;
    while (replay.world_.time < time - tickTolerance) {
        replay.runTick({.reasons = false, .botSteps = &pressed});
    }
    return pressed;
}

} // namespace tiltyard::sim
