#pragma once

#include "core/events/ActorId.h"
#include "core/melee/actions/ActionStateMachine.h"

namespace tiltyard::melee {

struct HitEffect {
    ActorId striker;
    ActorId target;
    double damage = 0;
    Vec3 knockback{0}; ///< A change of velocity.
};

struct ReactionEffect {
    ActorId actor; ///< One that has a timeline.
    Reaction reaction;
};

struct ProjectileTouch {
    ActorId striker; ///< The first to touch it.
    ActorId projectile;
};

/// What the contacts of one instant do to the world, in the order in which it applies them.
struct ContactEffects {
    double t = 0;
    std::vector<HitEffect> hits;
    std::vector<ReactionEffect> reactions;
    std::vector<ProjectileTouch> projectileTouches;
};

} // namespace tiltyard::melee
