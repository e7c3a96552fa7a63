#include "widgets/scene/PreviewRun.h"

#include "core/sim/Simulate.h"
#include "core/navigation/NavMeshSet.h"
#include "core/sim/routes/Orders.h"
#include "widgets/document/Background.h"

#include <algorithm>

namespace tiltyard::scene {
namespace {

/// How long a loop waits for what a temporary actor or the last input does, in seconds.
constexpr double tailAfterTemporary = 5;
constexpr double tailAfterInput = 1.5;

/// Long enough for each flyer to think.
constexpr double preparedSeconds = 0.2;

/// Times that differ by less count as equal.
constexpr double timeEpsilon = 1e-9;

} // namespace

PreviewRun::PreviewRun(const Project& project, const ModelSet& models, const Scenario& scenario,
                       const sim::WorldDef* previous)
    : scenario_(scenario), recording_(std::make_shared<const sim::WorldDef>(project, models, scenario, previous)) {}

double PreviewRun::duration() const {
    return std::max({scenario_.duration, temporariesUntil_, inputsUntil_});
}

bool PreviewRun::applyEdit(const Project& project, const ModelSet& models, const Scenario& scenario) {
    const sim::WorldDef& latest = *recording_.latestWorldDef();
    if (project == latest.project() && models == latest.models() && scenario == scenario_) {
        return false;
    }
    if (scenario.actors != scenario_.actors) {
        // A new or moved actor appears at the end of the tick, which a paused view would not reach.
        time_ = recording_.world().time;
    }
    scenario_ = scenario;
    rebuildWorldDef(project, models);
    if (recording_.world().tick == 0) {
        recording_.restart(true);
    }
    return true;
}

void PreviewRun::rebuildWorldDef(const Project& project, const ModelSet& models) {
    Scenario played = scenario_;
    for (const Actor& temporaryActor : temporaryActors_) {
        if (!played.actors.find(temporaryActor.name)) {
            played.actors.add(temporaryActor);
        }
    }
    played.blasts.insert(played.blasts.end(), blasts_.begin(), blasts_.end());
    recording_.setWorldDef(
        std::make_shared<const sim::WorldDef>(project, models, std::move(played), recording_.latestWorldDef().get()));
}

bool PreviewRun::isPrepared() {
    const std::shared_ptr<const sim::WorldDef>& latest = recording_.latestWorldDef();
    const auto flies = [](const Actor& actor) { return actor.kind == ActorKind::Flyer; };
    if (!preparation_.isFinished()) {
        return false;
    }
    // It plays a frame between two preparations, or a drag would stop the clock.
    if (!std::exchange(preparing_, false) && prepared_ != latest) {
        const bool changed = !prepared_ || &prepared_->flightPlanner() != &latest->flightPlanner() ||
                             prepared_->project().flyers != latest->project().flyers ||
                             prepared_->scenario().actors != latest->scenario().actors;
        prepared_ = latest;
        if (changed && latest->settings().flightRule == FlightRule::Planned &&
            std::ranges::any_of(latest->scenario().actors, flies)) {
            preparation_ = document::runInBackground([def = latest, start = recording_.world()] {
                for (sim::World world = start; world.time < start.time + preparedSeconds;) {
                    sim::step(*def, world, {}, {.reasons = false});
                }
            });
            preparing_ = true;
        }
    }
    return !preparing_;
}

bool PreviewRun::awaitsNavMesh() {
    const std::shared_ptr<const sim::WorldDef>& def = recording_.latestWorldDef();
    bool awaits = false;
    for (const sim::Body& body : recording_.world().bodies) {
        if (body.kind != ActorKind::Fighter || !def->navMeshes().hasSource()) {
            continue;
        }
        const bool isRouted = (body.route && body.route->mesh != 0) || sim::isGivenOrders(body.actor());
        const navigation::NavAgent agent = sim::navAgentOf(*body.def);
        if ((isRouted || body.actor().behaviour == Behaviour::Bot) && !def->navMeshes().readyMeshFor(agent)) {
            awaits = awaits || isRouted;
            if (bake_.isFinished()) {
                bake_ = document::runInBackground([def, agent] { def->navMeshes().meshFor(agent); });
            }
        }
    }
    return awaits;
}

void PreviewRun::tick() {
    if (!pendingInputs_.empty()) {
        inputsUntil_ = recording_.world().time + tailAfterInput;
    }
    replayTick(std::exchange(pendingInputs_, {}));
    time_ = recording_.world().time;
}

void PreviewRun::replayTick(std::span<const sim::LiveInput> inputs) {
    const double from = recording_.world().time;
    recording_.advance(inputs);
    trails_.add(recording_.worldDef(), recording_.world(), from);
}

void PreviewRun::seek(double time) {
    time = std::max(time, 0.0);
    const sim::World& world = recording_.world();
    const double tickStart = world.clock.timeOf(world.tick - 1);
    const bool inThisTick = time > tickStart + timeEpsilon && time <= world.time + timeEpsilon;
    const bool soon = time > world.time && time - world.time < Trails::lifetime;
    if (!inThisTick && !soon) {
        // Ribbons need the ticks that lead up to that time.
        const double earlier = time - Trails::lifetime - 2 * (world.time - tickStart);
        recording_.seek(earlier < recording_.lastTime() ? recording_.tickAt(earlier) : recording_.lastTick());
        trails_ = {};
    }
    while (recording_.world().time < time - timeEpsilon) {
        replayTick({});
    }
    time_ = std::min(time, recording_.world().time);
}

void PreviewRun::restart(bool keepInputs) {
    if (!keepInputs) {
        inputsUntil_ = 0;
    }
    if (!keepInputs && temporariesUntil_ > 0) {
        temporaryActors_.clear();
        blasts_.clear();
        temporariesUntil_ = 0;
        const std::shared_ptr<const sim::WorldDef> latest = recording_.latestWorldDef();
        rebuildWorldDef(latest->project(), latest->models());
    }
    recording_.restart(keepInputs);
    pendingInputs_.clear();
    trails_ = {};
    time_ = 0;
}

void PreviewRun::loop() {
    if (recording_.edited() || temporariesUntil_ > 0) {
        restart(recording_.hasInputs());
    } else {
        seek(0);
    }
}

std::string PreviewRun::addTemporaryActor(Actor actor) {
    const std::shared_ptr<const sim::WorldDef> latest = recording_.latestWorldDef();
    const std::string wanted = actor.name;
    for (int number = 2; latest->scenario().actors.find(actor.name); ++number) {
        actor.name = wanted + ' ' + std::to_string(number);
    }
    time_ = actor.appearAt = recording_.world().time;
    temporariesUntil_ = std::max(temporariesUntil_, time_ + tailAfterTemporary);
    temporaryActors_.push_back(actor);
    rebuildWorldDef(latest->project(), latest->models());
    return actor.name;
}

void PreviewRun::addBlast(Blast blast) {
    const std::shared_ptr<const sim::WorldDef> latest = recording_.latestWorldDef();
    blast.at = recording_.world().time;
    temporariesUntil_ = std::max(temporariesUntil_, blast.at + tailAfterTemporary);
    blasts_.push_back(std::move(blast));
    rebuildWorldDef(latest->project(), latest->models());
}

} // namespace tiltyard::scene
