#include "widgets/scene/PreviewRun.h"

#include "core/navigation/NavMeshSet.h"
#include "core/sim/Simulate.h"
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

/// The ticks times the bodies that a seek may simulate on the interface thread. Bots in a brawl take about 30 ms for
/// it.
constexpr double maxQuickBodyTicks = 2000;

bool plansFlights(const sim::WorldDef& def) {
    return def.settings().flightRule == FlightRule::Planned &&
           std::ranges::any_of(def.scenario().actors,
                               [](const Actor& actor) { return actor.kind == ActorKind::Flyer; });
}

bool followsRoutes(const sim::Body& body) {
    return (body.route && body.route->mesh != 0) || sim::isGivenOrders(body.actor());
}

/// Whether it is a fighter that may need a navigation mesh that is not ready.
bool lacksNavMesh(const sim::WorldDef& def, const sim::Body& body) {
    return body.kind == ActorKind::Fighter && def.navMeshes().hasSource() &&
           (followsRoutes(body) || body.actor().behaviour == Behaviour::Bot) &&
           !def.navMeshes().readyMeshFor(sim::navAgentOf(*body.def));
}

} // namespace

PreviewRun::PreviewRun(const Project& project, const ModelSet& models, const Scenario& scenario,
                       const sim::WorldDef* previous)
    : scenario_(scenario),
      playback_{sim::Recording(std::make_shared<const sim::WorldDef>(project, models, scenario, previous)), {}} {}

double PreviewRun::duration() const {
    return std::max({scenario_.duration, temporariesUntil_, inputsUntil_});
}

bool PreviewRun::applyEdit(const Project& project, const ModelSet& models, const Scenario& scenario) {
    const sim::WorldDef& latest = *recording().latestWorldDef();
    if (project == latest.project() && models == latest.models() && scenario == scenario_) {
        return false;
    }
    if (scenario.actors != scenario_.actors) {
        // A new or moved actor appears at the end of the tick, which a paused view would not reach.
        playback_.time = recording().world().time;
    }
    scenario_ = scenario;
    rebuildWorldDef(project, models);
    if (recording().world().tick == 0) {
        playback_.recording.restart(true);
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
    playback_.recording.setWorldDef(
        std::make_shared<const sim::WorldDef>(project, models, std::move(played), recording().latestWorldDef().get()));
}

bool PreviewRun::isPrepared() {
    const std::shared_ptr<const sim::WorldDef>& latest = recording().latestWorldDef();
    if (!preparation_.isFinished()) {
        return false;
    }
    // It plays a frame between two preparations, or a drag would stop the clock.
    if (!std::exchange(preparing_, false) && prepared_ != latest) {
        const bool changed = !prepared_ || &prepared_->flightPlanner() != &latest->flightPlanner() ||
                             prepared_->project().flyers != latest->project().flyers ||
                             prepared_->scenario().actors != latest->scenario().actors;
        prepared_ = latest;
        if (changed && plansFlights(*latest)) {
            preparation_ = document::runInBackground([def = latest, start = recording().world()] {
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
    const std::shared_ptr<const sim::WorldDef>& def = recording().latestWorldDef();
    bool awaits = false;
    for (const sim::Body& body : recording().world().bodies) {
        if (lacksNavMesh(*def, body)) {
            awaits = awaits || followsRoutes(body);
            if (bake_.isFinished()) {
                bake_ = document::runInBackground(
                    [def, agent = sim::navAgentOf(*body.def)] { def->navMeshes().meshFor(agent); });
            }
        }
    }
    return awaits;
}

void PreviewRun::tick() {
    if (!pendingInputs_.empty()) {
        inputsUntil_ = recording().world().time + tailAfterInput;
    }
    playback_.tick(std::exchange(pendingInputs_, {}));
}

bool PreviewRun::isLongSeek(const SeekTarget& target) const {
    const auto bodies = static_cast<double>(std::max<std::size_t>(1, recording().world().bodies.size()));
    return playback_.ticksToSeek(target) * bodies > maxQuickBodyTicks;
}

bool PreviewRun::isSlowSeek(const SeekTarget& target) const {
    const sim::WorldDef& def = *recording().latestWorldDef();
    const auto mayBake = [&](const sim::Body& body) { return lacksNavMesh(def, body); };
    // What the recorded ticks needed has been built.
    const bool extends = std::max(target.time, target.recordUntil) > recording().lastTime() + sim::tickTolerance;
    return isLongSeek(target) ||
           (extends && (plansFlights(def) || std::ranges::any_of(recording().world().bodies, mayBake)));
}

void PreviewRun::restart(bool keepInputs) {
    if (!keepInputs) {
        inputsUntil_ = 0;
    }
    if (!keepInputs && temporariesUntil_ > 0) {
        temporaryActors_.clear();
        blasts_.clear();
        temporariesUntil_ = 0;
        const std::shared_ptr<const sim::WorldDef> latest = recording().latestWorldDef();
        rebuildWorldDef(latest->project(), latest->models());
    }
    playback_.recording.restart(keepInputs);
    pendingInputs_.clear();
    playback_.trails = {};
    playback_.time = 0;
}

void PreviewRun::loop() {
    if (recording().edited() || temporariesUntil_ > 0) {
        restart(recording().hasInputs());
    } else {
        seek(0);
    }
}

std::string PreviewRun::addTemporaryActor(Actor actor) {
    const std::shared_ptr<const sim::WorldDef> latest = recording().latestWorldDef();
    const std::string wanted = actor.name;
    for (int number = 2; latest->scenario().actors.find(actor.name); ++number) {
        actor.name = wanted + ' ' + std::to_string(number);
    }
    playback_.time = actor.appearAt = recording().world().time;
    temporariesUntil_ = std::max(temporariesUntil_, playback_.time + tailAfterTemporary);
    temporaryActors_.push_back(actor);
    rebuildWorldDef(latest->project(), latest->models());
    return actor.name;
}

void PreviewRun::addBlast(Blast blast) {
    const std::shared_ptr<const sim::WorldDef> latest = recording().latestWorldDef();
    blast.at = recording().world().time;
    temporariesUntil_ = std::max(temporariesUntil_, blast.at + tailAfterTemporary);
    blasts_.push_back(std::move(blast));
    rebuildWorldDef(latest->project(), latest->models());
}

} // namespace tiltyard::scene
