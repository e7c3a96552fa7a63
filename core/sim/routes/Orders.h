#pragma once

#include "core/navigation/Route.h"
#include "core/sim/World.h"

// A fighter's `goal` and `patrol`, and the requests for routes that they and the bots make.
namespace tiltyard::sim {

class WorldDef;

/// Takes a fighter's order out of a script's or a player's step, and puts it in force. A `move` ends the order in
/// force, which the steps of the fighter's own route and bot must not, so they do not come through here.
void takeOrder(Body& body, ScriptStep& step);

bool hasOrder(const Body& body);

/// Whether it is a fighter whose script has a goal or a patrol.
bool isGivenOrders(const Actor& actor);

/// Metres between the two bodies at which a bot's route to its foe may end.
inline constexpr double chaseGap = 0.8;

/// A route to an actor may end this share of the fighter's height above or below it.
inline constexpr double actorRiseShare = 0.75;

/// Metres. A fighter that has arrived sets off again when it is this much too far away.
inline constexpr double strayDistance = 1;

/// The least seconds between two plans for one destination.
inline constexpr double replanInterval = 0.5;

/// Where a fighter is to go, and how near it must come.
struct Destination {
    Vec3 position{0};
    double reach = navigation::arriveDistance; ///< To the side.
    const Body* actor = nullptr;               ///< If it is an actor that the fighter goes to.
};

/// Empty while a goal's actor is not in the world.
std::optional<Destination> destinationOfOrder(const WorldDef& worldDef, const World& world, const Body& body, double t);

/// Where a fighter must go to stand beside another actor, within `gap` of its body.
Destination destinationBeside(const WorldDef& worldDef, const Body& body, const Body& other, double gap, double t);

/// How far the fighter is from having arrived: 0 or less once it has.
double distanceToArrival(const Body& body, const Destination& destination);

navigation::NavAgent navAgentOf(const ActorDef& def);
navigation::RouteRequest routeRequestOf(const ActorDef& def, const Vec3& from, const Vec3& to);
navigation::RouteRequest routeRequestOf(const Body& body, const Destination& destination, double t);

/// Has the fighter follow a route from `t` on.
void adoptRoute(RouteState& state, const navigation::Route& route, const Vec3& destination, double t);

/// Drops the fighter's route and all that it knows of its progress, but not how far it is with its order.
void changePurpose(RouteState& state, RoutePurpose purpose);

} // namespace tiltyard::sim
