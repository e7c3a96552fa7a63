#include "widgets/scene/PreviewRun.h"

#include "core/navigation/NavMeshSet.h"
#include "core/sim/routes/Orders.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace tiltyard::scene {
namespace {

/// How long a loop waits for what a temporary actor or the last input does, in seconds.
constexpr double tailAfterTemporary = 5;
constexpr double tailAfterInput = 1.5;

/// The ticks times the bodies that a seek may simulate on the interface thread. Bots in a brawl take about 30 ms for
/// it.
constexpr double maxQuickBodyTicks = 2000;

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
      playback_{sim::Recording(std::make_shared<const sim::WorldDef>(project, models, scenario, previous)), {}},
      bake_(QCoreApplication::translate("PreviewRun", "Baking the navigation mesh"), {}) {
    bake_.cancelledByUser = [this] { bakeDeclined_ = true; };
}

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
    const sim::WorldDef& before = *recording().latestWorldDef();
    const auto def = std::make_shared<const sim::WorldDef>(project, models, std::move(played), &before);
    if (&def->navMeshes() != &before.navMeshes()) {
        bake_.cancel();
        bakeDeclined_ = false;
    }
    playback_.recording.setWorldDef(def);
}

void PreviewRun::bakeAhead() {
    const std::shared_ptr<const sim::WorldDef>& def = recording().latestWorldDef();
    for (const sim::Body& body : recording().world().bodies) {
        if (!bake_.running() && !bakeDeclined_ && lacksNavMesh(*def, body)) {
            bake_.start([def, agent = sim::navAgentOf(*body.def)] {
                def->navMeshes().meshFor(agent);
                return nullptr;
            });
        }
    }
}

void PreviewRun::recordInput() {
    if (pendingInputs_.empty()) {
        return;
    }
    // A tick that was cancelled keeps the input that it had.
    const std::int64_t tick = recording().world().tick;
    if (std::exchange(lastInputTick_, tick) != tick || recording().rewound()) {
        playback_.recording.dropFuture();
    }
    playback_.recording.addInputs(std::exchange(pendingInputs_, {}));
    inputsUntil_ = recording().world().time + tailAfterInput;
}

bool PreviewRun::plansFlights() const {
    const sim::WorldDef& def = *recording().latestWorldDef();
    return def.settings().flightRule == FlightRule::Planned &&
           std::ranges::any_of(def.scenario().actors,
                               [](const Actor& actor) { return actor.kind == ActorKind::Flyer; });
}

bool PreviewRun::isLongSeek(const SeekTarget& target) const {
    const auto bodies = static_cast<double>(std::max<std::size_t>(1, recording().world().bodies.size()));
    return playback_.ticksToSeek(target) * bodies > maxQuickBodyTicks;
}

bool PreviewRun::isSlowSeek(const SeekTarget& target) const {
    const sim::WorldDef& def = *recording().latestWorldDef();
    const auto mayBake = [&](const sim::Body& body) { return lacksNavMesh(def, body); };
    // The meshes of the recorded ticks have been baked, but their flights are planned again.
    const bool extends = std::max(target.time, target.recordUntil) > recording().lastTime() + sim::tickTolerance;
    return isLongSeek(target) || (plansFlights() && playback_.ticksToSeek(target) > 0) ||
           (extends && std::ranges::any_of(recording().world().bodies, mayBake));
}

void PreviewRun::dropTemporaries(bool keepPlayed) {
    const std::size_t dropped = std::erase_if(temporaryActors_, [&](const Actor& actor) {
        return !keepPlayed || std::ranges::count(recording().inputs(), actor.name, &sim::LiveInput::actor) == 0;
    });
    if (dropped == 0 && blasts_.empty()) {
        return;
    }
    blasts_.clear();
    temporariesUntil_ = temporaryActors_.empty() ? 0 : temporaryActors_.back().appearAt + tailAfterTemporary;
    const std::shared_ptr<const sim::WorldDef> latest = recording().latestWorldDef();
    rebuildWorldDef(latest->project(), latest->models());
}

void PreviewRun::restart(bool keepInputs) {
    if (!keepInputs) {
        inputsUntil_ = 0;
        dropTemporaries(false);
    }
    playback_.recording.restart(keepInputs);
    pendingInputs_.clear();
    lastInputTick_.reset();
    playback_.trails = {};
    playback_.time = 0;
}

void PreviewRun::loop() {
    if (recording().edited() || temporariesUntil_ > 0) {
        dropTemporaries(true);
        restart(true);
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
