#pragma once

#include "core/animation/Model.h"
#include "core/exchange/Export.h"
#include "core/exchange/Identifiers.h"
#include "core/model/Combat.h"

namespace tiltyard::exchange {

/// Unreal makes a socket of a node whose name starts so, and drops other empty nodes.
inline constexpr std::string_view socketPrefix = "SOCKET_";

/// For each bone, the name of its socket node without the prefix. No engine's importer changes these.
NameMap boneSocketNames(const Weapon& weapon);

/// The weapon alone and rigid, in its model's space. The first joint has the weapon's scale and holds every mesh. Under
/// it are a joint for each of its bones, and then a socket for each. A weapon with no source has no mesh.
Model weaponModel(const Weapon& weapon, const ModelSet& models);

/// Adds `NAME.glb` for each weapon.
void addWeaponGlbs(Export& result, const Project& project, const ModelSet& models);

} // namespace tiltyard::exchange
