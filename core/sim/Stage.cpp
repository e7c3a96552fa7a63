#include "core/sim/Stage.h"

#include "core/melee/Armament.h"
#include "core/model/Defaults.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>

namespace tiltyard {
namespace {

Role roleOf(const Project& project, Actor actor, std::size_t index) {
    std::ranges::stable_sort(actor.script, {}, &ScriptStep::at);
    Role role;
    role.index = index;
    role.radius = radiusOf(project, actor);
    role.height = heightOf(project, actor);
    role.buoyancy = buoyancyOf(project, actor);
    role.locomotion = locomotionOf(project, actor);
    if (actor.kind == ActorKind::Flyer) {
        role.flyerType = flyerTypeOf(project, actor);
    }
    if (const Stance* stance = stanceOf(project, actor)) {
        role.stance = stance->name;
    }
    if (actor.kind == ActorKind::Launcher) {
        Actor shot = actor;
        shot.kind = ActorKind::Projectile;
        shot.script.clear();
        role.shot = std::make_shared<const Role>(roleOf(project, std::move(shot), index));
    }
    role.actor = std::move(actor);
    return role;
}

/// Whether an actor that has not changed has the same role in both.
bool sameRoleDefaults(const Project& a, const Project& b) {
    return a.locomotion == b.locomotion && a.characters == b.characters && a.flyers == b.flyers &&
           a.stances == b.stances;
}

} // namespace

Stage::Stage(Project project, ModelSet models, Scenario scenario, const Stage* previous)
    : project_(std::move(project)), models_(std::move(models)), scenario_(std::move(scenario)) {
    const Project* before = previous ? &previous->project_ : nullptr;
    const bool sameShapes = before && previous->models_ == models_ && before->movers == project_.movers;
    solids_ = sameShapes && before->solids == project_.solids
                  ? previous->solids_
                  : std::make_shared<const SolidSet>(project_, models_, previous ? previous->solids_.get() : nullptr);
    volumes_ =
        sameShapes && before->volumes == project_.volumes && before->defaultVolume == project_.defaultVolume &&
                before->fluidSurfaces == project_.fluidSurfaces
            ? previous->volumes_
            : std::make_shared<const VolumeSet>(project_, models_, previous ? previous->volumes_.get() : nullptr);
    armament_ =
        std::make_shared<const Armament>(project_, models_, scenario_, previous ? previous->armament_.get() : nullptr);

    roles_.resize(scenario_.actors.size());
    if (before && sameRoleDefaults(*before, project_)) {
        for (const auto& role : previous->roles_) {
            if (role->index < roles_.size() &&
                &scenario_.actors[role->index] == &previous->scenario_.actors[role->index]) {
                roles_[role->index] = role;
            }
        }
    }
    for (std::size_t i = 0; i < roles_.size(); ++i) {
        if (!roles_[i]) {
            roles_[i] = std::make_shared<const Role>(roleOf(project_, scenario_.actors[i], i));
        }
    }
    // A check reports a name that is used twice. Until it is mended, the first actor of that name plays.
    const auto name = [](const auto& role) -> const std::string& { return role->actor.name; };
    std::ranges::stable_sort(roles_, {}, name);
    roles_.erase(std::ranges::unique(roles_, {}, name).begin(), roles_.end());
}

} // namespace tiltyard
