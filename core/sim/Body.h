#pragma once

#include "core/flight/FlightState.h"
#include "core/geometry/BodyPath.h"
#include "core/geometry/Random.h"
#include "core/melee/FighterState.h"
#include "core/melee/motion/SuppliedPose.h"
#include "core/sim/ActorDef.h"
#include "core/sim/BotState.h"
#include "core/sim/Component.h"
#include "core/sim/Controls.h"
#include "core/sim/RouteState.h"
#include "core/solids/Movers.h"
#include "core/volumes/VolumeState.h"

namespace tiltyard::sim {

/// The time of something that has not happened.
inline constexpr double notYet = melee::never;

/// What a body stands on.
struct GroundContact {
    std::string solid; ///< Empty off the ground.
    Vec3 normal = worldUp;
    Vec3 point{0}; ///< Where the two touch.
    solids::MoverId mover;
    Surface surface = Surface::Default;
    bool hasOwnSurface = false; ///< The solid names its surface itself, rather than by a material.
    double strideFraction = 0;  ///< The fraction of a stride since the last footstep.
    double dodgeReadyAt = 0;    ///< Seconds.
    double onPawnsUntil = -1;   ///< Until then it rests on other pawns with no room to come down, and can jump.

    bool operator==(const GroundContact&) const = default;
};

/// Where a game that moves a body itself wants it at the end of the next tick.
struct Placement {
    Vec3 position{0};
    double yaw = 0;
    std::optional<MovementMode> movementMode; ///< Left out, it follows from the level.
    bool teleport = false; ///< It is there from the start of the tick, and sweeps nothing on the way.

    bool operator==(const Placement&) const = default;
};

/// The movement of a body that the game moves: where it goes, and what the simulation would have done to it.
struct ExternalMotion {
    Placement target;
    Vec3 rootMotion{0}; ///< Of the last tick, in world space.
    Vec3 impulse{0};    ///< The knockback of the last tick, as a change of velocity.

    bool operator==(const ExternalMotion&) const = default;
};

/// An actor in a running world: an upright capsule.
struct Body {
    ActorId id;
    std::string name; ///< A launcher's projectiles are `launcher#1`, `launcher#2` and so on.
    ActorKind kind = ActorKind::Fighter;
    std::shared_ptr<const ActorDef> def; ///< Never null.
    ActorId launcher;                    ///< What launched it. None for an actor of the scenario.

    double appearedAt = notYet;
    double diedAt = notYet;
    double removedAt = notYet;
    double explodesAt = notYet; ///< When in this tick a projectile hits something, unless a weapon is first.

    // As of the end of the last tick or, while bodies move, of the time that this one has reached.
    Vec3 position{0}; ///< Its lowest point.
    Vec3 velocity{0};
    Vec3 baseVelocity{0}; ///< The part of its velocity that comes from a current or from the mover that it stands on.
    double yaw = 0;
    double radius = 0;
    double height = 0; ///< Less while it crouches.
    double health = 0;
    MovementMode movementMode = MovementMode::Air;
    Controls controls;
    bool playerControlled = false; ///< A player has taken it over.

    bool spawned = false;                        ///< The game has added it, so the scenario does not define it.
    Component<ExternalMotion> externalMotion;    ///< Of a body that the game moves.
    Component<melee::SuppliedPose> suppliedPose; ///< Of a body that the game poses.

    BodyPath path;                 ///< Through the last tick.
    std::vector<ScriptStep> steps; ///< Those that fell in the last tick, from any source, in order of time.

    GroundContact groundContact;
    volumes::VolumeState volumeState;
    Random random; ///< Its own stream, for the sounds of its steps. Bots and flyers keep their own.

    Component<flight::FlightState> flight;  ///< Of a flyer.
    Component<melee::FighterState> fighter; ///< Of an actor that has a character, as every fighter does.
    Component<BotState> bot;                ///< Of a fighter that has thought as a bot.
    Component<RouteState> route;            ///< Of a fighter that has had somewhere to go.

    /// Whether it is in the world: it has appeared and has not been removed. A dead body is.
    bool present() const { return appearedAt != notYet && removedAt == notYet; }
    bool presentAt(double t) const { return appearedAt <= t && t < removedAt; }
    bool alive() const { return present() && diedAt == notYet; }

    /// Whether the flight system moves it.
    bool flies() const { return kind == ActorKind::Flyer && alive() && !externalMotion; }

    /// Whether its `def` is one of the `WorldDef`'s.
    bool isOfScenario() const { return !launcher && !spawned; }

    const Actor& actor() const { return def->actor; }
    const std::string& stance() const { return controls.stance.empty() ? def->stance : controls.stance; }
    const std::string& weapon() const { return controls.weapon.empty() ? actor().weapon : controls.weapon; }

    Vec3 centre() const { return position + Vec3(0, height / 2, 0); }
    Vec3 centreAt(double t) const { return path.at(t).position + Vec3(0, height / 2, 0); }

    /// The `actor` of the weapon formula, at a time in the last tick.
    Transform transformAt(double t) const {
        const Waypoint point = path.at(t);
        return {point.position, yawRotation(point.yaw)};
    }

    /// Adds its current position to its path, as reached at `t`.
    void addWaypoint(double t, bool discontinuous = false) { path.add({t, position, velocity, yaw, discontinuous}); }
};

} // namespace tiltyard::sim
