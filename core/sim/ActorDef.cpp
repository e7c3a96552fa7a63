#include "core/sim/ActorDef.h"

#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::sim {

ActorDef makeActorDef(const Project& project, Actor actor, std::size_t index) {
    std::ranges::stable_sort(actor.script, {}, &ScriptStep::at);
    ActorDef def;
    def.index = index;
    def.radius = radiusOf(project, actor);
    def.height = heightOf(project, actor);
    def.buoyancy = buoyancyOf(project, actor);
    def.locomotion = locomotionOf(project, actor);
    if (actor.kind == ActorKind::Flyer) {
        def.flyerType = flyerTypeOf(project, actor);
    }
    if (const Stance* stance = stanceOf(project, actor)) {
        def.stance = stance->name;
    }
    if (actor.kind == ActorKind::Launcher) {
        Actor shot = actor;
        shot.kind = ActorKind::Projectile;
        shot.script.clear();
        def.projectileDef = std::make_shared<const ActorDef>(makeActorDef(project, std::move(shot), index));
    }
    def.actor = std::move(actor);
    return def;
}

} // namespace tiltyard::sim
