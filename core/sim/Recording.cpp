#include "core/sim/Recording.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

constexpr std::int64_t firstSnapshotSpacing = 32;

/// Past this many bodies in all the snapshots together, every other one is let go.
constexpr std::size_t mostBodiesKept = 24000;

double toSixDecimals(double time) {
    return std::round(time * 1e6) / 1e6;
}

auto firstInputFrom(const std::vector<LiveInput>& inputs, double time) {
    return std::ranges::lower_bound(inputs, time - timeSlack, {}, [](const LiveInput& input) { return input.step.at; });
}

} // namespace

Recording::Recording(std::shared_ptr<const Stage> stage, std::vector<LiveInput> inputs)
    : stages_{{0, std::move(stage)}}, inputs_(std::move(inputs)) {
    restart(true);
}

const Stage& Recording::stage() const {
    return *std::prev(stages_.upper_bound(world_.tick))->second;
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
        for (LiveInput input : live) {
            input.step = rounded(std::move(input.step));
            input.step.at = toSixDecimals(world_.time);
            inputs_.push_back(std::move(input));
        }
    }
    const std::size_t before = eventsSoFar().size();
    std::vector<Event> events = runTick();
    if (world_.tick > lastTick()) {
        std::ranges::move(events, std::back_inserter(events_));
        ticks_.push_back({world_.time, events_.size()});
        keepSnapshot();
    }
    showEdit();
    return eventsSoFar().subspan(before);
}

void Recording::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, lastTick());
    if (tick == world_.tick) {
        return;
    }
    const World& snapshot = std::prev(snapshots_.upper_bound(tick))->second;
    if (world_.tick > tick || world_.tick < snapshot.tick) {
        world_ = snapshot;
    }
    while (world_.tick < tick) {
        runTick();
    }
    showEdit();
}

std::int64_t Recording::tickAt(double time) const {
    const auto found = std::ranges::lower_bound(ticks_, time - timeSlack, {}, &TickEnd::time);
    return std::min<std::int64_t>(found - ticks_.begin(), lastTick());
}

void Recording::setStage(std::shared_ptr<const Stage> stage) {
    forgetAfterNow();
    stages_[world_.tick] = std::move(stage);
    if (world_.tick == 0) {
        restart(true);
        return;
    }
    if (unedited_) {
        world_ = *unedited_;
    }
    showEdit();
}

void Recording::dropFuture() {
    inputs_.erase(firstInputFrom(inputs_, world_.time), inputs_.end());
    const std::shared_ptr<const Stage> latest = latestStage();
    forgetAfterNow();
    if (latest != latestStage()) {
        setStage(latest);
    }
}

void Recording::restart(bool keepInputs) {
    stages_ = {{0, latestStage()}};
    if (!keepInputs) {
        inputs_.clear();
    }
    world_ = startWorld(*latestStage());
    unedited_.reset();
    snapshots_ = {{0, world_}};
    snapshotSpacing_ = firstSnapshotSpacing;
    ticks_.assign(1, {});
    events_.clear();
    ++revision_;
}

Scenario Recording::asScenario() const {
    Scenario scenario = latestStage()->scenario();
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
            std::erase_if(actor.script, [&](const ScriptStep& step) { return step.at >= input.step.at - timeSlack; });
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

void Recording::forgetAfterNow() {
    if (!rewound()) {
        return;
    }
    events_.resize(eventsSoFar().size());
    ticks_.resize(static_cast<std::size_t>(world_.tick) + 1);
    snapshots_.erase(snapshots_.upper_bound(world_.tick), snapshots_.end());
    stages_.erase(stages_.upper_bound(world_.tick), stages_.end());
    ++revision_;
}

void Recording::showEdit() {
    unedited_.reset();
    if (world_.tick > 0 && stages_.contains(world_.tick)) {
        unedited_ = world_;
        followEdits(stage(), world_);
    }
}

void Recording::keepSnapshot() {
    if (world_.tick % snapshotSpacing_ != 0) {
        return;
    }
    snapshots_.emplace(world_.tick, world_);
    if (snapshots_.size() > 2 && snapshots_.size() * world_.bodies.size() > mostBodiesKept) {
        snapshotSpacing_ *= 2;
        std::erase_if(snapshots_, [&](const auto& entry) { return entry.first % snapshotSpacing_ != 0; });
    }
}

std::vector<Event> Recording::runTick(StepOptions options) {
    world_.clock.setRate(stage().settings().tickRate, world_.tick);
    return step(stage(), world_, inputsDue(), options);
}

std::span<const LiveInput> Recording::inputsDue() const {
    return {firstInputFrom(inputs_, world_.time), firstInputFrom(inputs_, world_.clock.timeOf(world_.tick + 1))};
}

std::vector<LiveInput> Recording::botStepsUntil(double time) const {
    Recording again(latestStage(), inputs_);
    std::vector<LiveInput> pressed;
    while (again.world_.time < time - timeSlack) {
        again.runTick({.reasons = false, .botSteps = &pressed});
    }
    return pressed;
}

} // namespace tiltyard
