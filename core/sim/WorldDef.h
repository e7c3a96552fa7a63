#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"
#include "core/sim/ActorDef.h"

#include <memory>
#include <span>

namespace tiltyard::flight {
class FlightPlanner;
} // namespace tiltyard::flight

namespace tiltyard::melee {
class CombatAssets;
} // namespace tiltyard::melee

namespace tiltyard::navigation {
class NavMeshSet;
} // namespace tiltyard::navigation

namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::volumes {
class VolumeSet;
} // namespace tiltyard::volumes

namespace tiltyard::sim {

/// A project and one scenario, prepared for simulation. It is immutable, so threads may share it.
/// After an edit, make a new one from the old: a running `World` continues with it from its next tick.
class WorldDef {
public:
    /// The scenario need not be one of the project's. What has not changed since `previous` is shared with it.
    WorldDef(Project project, ModelSet models, Scenario scenario, const WorldDef* previous = nullptr);

    const Project& project() const { return project_; }
    const Settings& settings() const { return project_.settings; }
    const ModelSet& models() const { return models_; }
    const Scenario& scenario() const { return scenario_; }
    const solids::SolidSet& solids() const { return *solids_; }
    const volumes::VolumeSet& volumes() const { return *volumes_; }
    const navigation::NavMeshSet& navMeshes() const { return *navMeshes_; }
    const flight::FlightPlanner& flightPlanner() const { return *flightPlanner_; }
    const melee::CombatAssets& combatAssets() const { return *combatAssets_; }

    /// One for each actor, sorted by name.
    std::span<const std::shared_ptr<const ActorDef>> actorDefs() const { return actorDefs_; }

    /// With the move set of every character, so that a game can spawn any. They are shared with `previous`.
    WorldDef withEveryCharacter(const WorldDef* previous = nullptr) const;

    /// With other solids than the project's. Do not pass it as a `previous`.
    WorldDef withSolids(const solids::SolidSet& solids) const;

private:
    Project project_;
    ModelSet models_;
    Scenario scenario_;
    std::shared_ptr<const solids::SolidSet> solids_;
    std::shared_ptr<const volumes::VolumeSet> volumes_;
    std::shared_ptr<const navigation::NavMeshSet> navMeshes_;
    std::shared_ptr<const flight::FlightPlanner> flightPlanner_;
    std::shared_ptr<const melee::CombatAssets> combatAssets_;
    std::vector<std::shared_ptr<const ActorDef>> actorDefs_;
};

} // namespace tiltyard::sim
