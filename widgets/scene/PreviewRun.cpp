#include "widgets/scene/PreviewRun.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// How long a loop waits for what a guest or the last input does, in seconds.
constexpr double afterGuest = 5;
constexpr double afterInput = 1.5;

/// Times that differ by less are one moment.
constexpr double sameMoment = 1e-9;

} // namespace

PreviewRun::PreviewRun(const Project& project, const ModelSet& models, const Scenario& scenario, const Stage* previous)
    : scenario_(scenario), recording_(std::make_shared<const Stage>(project, models, scenario, previous)) {}

double PreviewRun::duration() const {
    return std::max({scenario_.duration, guestsUntil_, inputsUntil_});
}

bool PreviewRun::follow(const Project& project, const ModelSet& models, const Scenario& scenario) {
    const Stage& latest = *recording_.latestStage();
    if (project == latest.project() && models == latest.models() && scenario == scenario_) {
        return false;
    }
    scenario_ = scenario;
    restage(project, models);
    if (recording_.world().tick == 0) {
        recording_.restart(true);
    }
    return true;
}

void PreviewRun::restage(const Project& project, const ModelSet& models) {
    Scenario played = scenario_;
    for (const Actor& guest : guests_) {
        if (!played.actors.find(guest.name)) {
            played.actors.add(guest);
        }
    }
    played.blasts.insert(played.blasts.end(), blasts_.begin(), blasts_.end());
    recording_.setStage(
        std::make_shared<const Stage>(project, models, std::move(played), recording_.latestStage().get()));
}

void PreviewRun::tick() {
    if (!sent_.empty()) {
        inputsUntil_ = recording_.world().time + afterInput;
    }
    replayTick(std::exchange(sent_, {}));
    time_ = recording_.world().time;
}

void PreviewRun::replayTick(std::span<const LiveInput> inputs) {
    const double from = recording_.world().time;
    recording_.advance(inputs);
    trails_.add(recording_.stage(), recording_.world(), from);
}

void PreviewRun::seek(double time) {
    time = std::max(time, 0.0);
    const World& world = recording_.world();
    const double tickStart = world.clock.timeOf(world.tick - 1);
    const bool inThisTick = time > tickStart + sameMoment && time <= world.time + sameMoment;
    const bool soon = time > world.time && time - world.time < Trails::length;
    if (!inThisTick && !soon) {
        // Ribbons need the ticks that lead up to the moment.
        const double earlier = time - Trails::length - 2 * (world.time - tickStart);
        recording_.seek(earlier < recording_.lastTime() ? recording_.tickAt(earlier) : recording_.lastTick());
        trails_ = {};
    }
    while (recording_.world().time < time - sameMoment) {
        replayTick({});
    }
    time_ = std::min(time, recording_.world().time);
}

void PreviewRun::restart(bool keepInputs) {
    if (!keepInputs) {
        inputsUntil_ = 0;
    }
    if (!keepInputs && guestsUntil_ > 0) {
        guests_.clear();
        blasts_.clear();
        guestsUntil_ = 0;
        const std::shared_ptr<const Stage> latest = recording_.latestStage();
        restage(latest->project(), latest->models());
    }
    recording_.restart(keepInputs);
    sent_.clear();
    trails_ = {};
    time_ = 0;
}

void PreviewRun::loop() {
    if (recording_.edited() || guestsUntil_ > 0) {
        restart(recording_.hasInputs());
    } else {
        seek(0);
    }
}

std::string PreviewRun::addGuest(Actor actor) {
    const std::shared_ptr<const Stage> latest = recording_.latestStage();
    const std::string wanted = actor.name;
    for (int number = 2; latest->scenario().actors.find(actor.name); ++number) {
        actor.name = wanted + ' ' + std::to_string(number);
    }
    time_ = actor.appearAt = recording_.world().time;
    guestsUntil_ = std::max(guestsUntil_, time_ + afterGuest);
    guests_.push_back(actor);
    restage(latest->project(), latest->models());
    return actor.name;
}

void PreviewRun::addBlast(Blast blast) {
    const std::shared_ptr<const Stage> latest = recording_.latestStage();
    blast.at = recording_.world().time;
    guestsUntil_ = std::max(guestsUntil_, blast.at + afterGuest);
    blasts_.push_back(std::move(blast));
    restage(latest->project(), latest->models());
}

} // namespace tiltyard
