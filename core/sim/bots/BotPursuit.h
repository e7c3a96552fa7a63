#pragma once

#include "core/sim/Tick.h"

#include <cstdint>

// How a bot gets to its enemy, and back again. The route system does the walking.
namespace tiltyard::sim {

enum class Pursuit : std::uint8_t {
    Fights,  ///< The straight way is clear, so the bot holds the stick itself.
    Chases,  ///< It follows a route.
    GivesUp, ///< There is none. It has logged `stuck`, and has no enemy now.
};

Pursuit pursue(const Tick& tick, Body& body, const Body& enemy, double t);

/// With no enemy, a bot that forgets or has a chase range goes back to where it stood, unless it has an order.
/// Returns the yaw to take once it is there.
std::optional<double> returnToPost(const Tick& tick, Body& body);

/// Whether the route system holds the stick.
bool isRouted(const Body& body);

} // namespace tiltyard::sim
