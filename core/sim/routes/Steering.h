#pragma once

#include "core/sim/Tick.h"

// From a fighter's route to the controls that a player would hold.
namespace tiltyard::sim {

/// Seconds between two changes of a routed fighter's stick.
inline constexpr double steerInterval = 1.0 / 30;

/// The way that a fighter wants to go, on the level.
struct Heading {
    Vec3 direction{0};
    double speed = 0;
};

/// Goes on to the next corner for each that the fighter has reached. The last is never left.
void advanceAlongRoute(const Body& body, RouteState& route);

/// Metres, from the fighter through the corners that are left.
double remainingLength(const Body& body, const RouteState& route);

/// Whether it has been carried or has fallen so far from its route that the corners are no guide.
bool isOffRoute(const Body& body, const RouteState& route);

/// Towards the next corner, slowing for sharp turns, drops and the end.
Heading headingAlong(const Body& body, const RouteState& route);

/// The step that gives the fighter this heading, against its momentum and any current. It holds only what changes.
ScriptStep stepFor(const Tick& tick, const Body& body, const Heading& heading, double rise, double t);

} // namespace tiltyard::sim
