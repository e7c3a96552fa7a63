#include "core/sim/WorldDef.h"

#include "core/flight/planning/FlightPlanner.h"
#include "core/melee/CombatAssets.h"
#include "core/model/Defaults.h"
#include "core/navigation/NavMeshSet.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

/// Whether an unchanged actor has the same `ActorDef` in both.
bool sameActorDefaults(const Project& a, const Project& b) {
    return a.locomotion == b.locomotion && a.characters == b.characters && a.flyers == b.flyers &&
           a.stances == b.stances;
}

} // namespace

WorldDef WorldDef::withEveryCharacter(const WorldDef* previous) const {
    Scenario cast{.actors = scenario_.actors};
    cast.actors.add({});
    for (const Character& character : project_.characters) {
        cast.actors.add({.character = character.name});
    }
    WorldDef def = *this;
    def.combatAssets_ = std::make_shared<const melee::CombatAssets>(project_, models_, cast,
                                                                    &(previous ? previous : this)->combatAssets());
    return def;
}

WorldDef WorldDef::withSolids(const solids::SolidSet& solids) const {
    WorldDef def = *this;
    def.solids_ = std::make_shared<const solids::SolidSet>(solids);
    def.navMeshes_ = std::make_shared<const navigation::NavMeshSet>(project_, models_, solids, volumes_);
    return def;
}

WorldDef::WorldDef(Project project, ModelSet models, Scenario scenario, const WorldDef* previous)
    : project_(std::move(project)), models_(std::move(models)), scenario_(std::move(scenario)) {
    const Project* before = previous ? &previous->project_ : nullptr;
    const bool sameShapes = before && previous->models_ == models_ && before->movers == project_.movers;
    solids_ =
        sameShapes && before->solids == project_.solids
            ? previous->solids_
            : std::make_shared<const solids::SolidSet>(project_, models_, previous ? previous->solids_.get() : nullptr);
    volumes_ = sameShapes && before->volumes == project_.volumes && before->defaultVolume == project_.defaultVolume &&
                       before->fluidSurfaces == project_.fluidSurfaces
                   ? previous->volumes_
                   : std::make_shared<const volumes::VolumeSet>(project_, models_,
                                                                previous ? previous->volumes_.get() : nullptr);
    const bool sameLevel = previous && solids_ == previous->solids_ && volumes_ == previous->volumes_;
    navMeshes_ = sameLevel ? previous->navMeshes_
                           : std::make_shared<const navigation::NavMeshSet>(project_, models_, *solids_, volumes_);
    combatAssets_ = std::make_shared<const melee::CombatAssets>(project_, models_, scenario_,
                                                                previous ? previous->combatAssets_.get() : nullptr);
    flightPlanner_ =
        sameLevel ? previous->flightPlanner_
                  : std::make_shared<const flight::FlightPlanner>(project_, models_, solids_, volumes_,
                                                                  previous ? previous->flightPlanner_.get() : nullptr);

    actorDefs_.resize(scenario_.actors.size());
    if (before && sameActorDefaults(*before, project_)) {
        for (const auto& def : previous->actorDefs_) {
            if (def->index < actorDefs_.size() &&
                &scenario_.actors[def->index] == &previous->scenario_.actors[def->index]) {
                actorDefs_[def->index] = def;
            }
        }
    }
    for (std::size_t i = 0; i < actorDefs_.size(); ++i) {
        if (!actorDefs_[i]) {
            actorDefs_[i] = std::make_shared<const ActorDef>(makeActorDef(project_, scenario_.actors[i], i));
        }
    }
    // A check reports a name that is used twice. Until it is fixed, only the first actor of that name is used.
    const auto name = [](const auto& def) -> const std::string& { return def->actor.name; };
    std::ranges::stable_sort(actorDefs_, {}, name);
    actorDefs_.erase(std::ranges::unique(actorDefs_, {}, name).begin(), actorDefs_.end());
}

} // namespace tiltyard::sim
