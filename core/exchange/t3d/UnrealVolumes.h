#pragma once

#include "core/exchange/t3d/T3dText.h"
#include "core/model/Level.h"

#include <set>
#include <span>

// What the import and the export of T3D agree on about the engine's volumes.
namespace tiltyard::exchange {

/// Whether the class is one of the engine's that have physics, and whose defaults are known.
bool isKnownPhysicsClass(std::string_view className);

/// The item's own `unrealClass`, unless that cannot hold what the item has become, or else the nearest of the engine's.
std::string exportedClassOf(const Volume& volume);
std::string exportedClassOf(const Solid& solid);

/// An actor's lines, without those for `keys` (in lower case), for its transform and for what the engine works out.
std::string linesWithout(std::span<const std::string_view> lines, const std::set<std::string>& keys);

/// What the engine does differently with the same numbers, which are passed on unconverted in both directions.
std::vector<Message> physicsDifferences(std::span<const Volume* const> volumes, const DefaultVolume& defaults);

} // namespace tiltyard::exchange
