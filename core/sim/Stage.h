#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"
#include "core/sim/Role.h"

#include <memory>
#include <span>

namespace tiltyard {

class Armament;
class SolidSet;
class VolumeSet;

/// A project and one scenario made ready to simulate. It never changes, so threads may share it.
/// After an edit make a new one from the old: a running `World` goes on with it from its next tick.
class Stage {
public:
    /// The scenario need not be one of the project's. What has not changed since `previous` is shared with it.
    Stage(Project project, ModelSet models, Scenario scenario, const Stage* previous = nullptr);

    const Project& project() const { return project_; }
    const Settings& settings() const { return project_.settings; }
    const ModelSet& models() const { return models_; }
    const Scenario& scenario() const { return scenario_; }
    const SolidSet& solids() const { return *solids_; }
    const VolumeSet& volumes() const { return *volumes_; }
    const Armament& armament() const { return *armament_; }

    /// One for each actor, sorted by name.
    std::span<const std::shared_ptr<const Role>> roles() const { return roles_; }

private:
    Project project_;
    ModelSet models_;
    Scenario scenario_;
    std::shared_ptr<const SolidSet> solids_;
    std::shared_ptr<const VolumeSet> volumes_;
    std::shared_ptr<const Armament> armament_;
    std::vector<std::shared_ptr<const Role>> roles_;
};

} // namespace tiltyard
