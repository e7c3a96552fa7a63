#pragma once

#include "core/model/Combat.h"
#include "core/model/FlyerType.h"
#include "core/model/Scenario.h"

#include <memory>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::sim {

/// An actor of the scenario with its defaults resolved.
struct ActorDef {
    Actor actor;           ///< Its script is in order of time.
    std::size_t index = 0; ///< In the scenario's `actors`.
    double radius = 0;
    double height = 0;
    double buoyancy = 0;
    Locomotion locomotion;
    FlyerType flyerType;
    std::string stance;                            ///< The one it starts in.
    std::shared_ptr<const ActorDef> projectileDef; ///< Of a launcher: its projectiles.
};

ActorDef makeActorDef(const Project& project, Actor actor, std::size_t index = 0);

} // namespace tiltyard::sim
