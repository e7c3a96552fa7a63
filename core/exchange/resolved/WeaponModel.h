#pragma once

#include "core/animation/Model.h"
#include "core/model/Combat.h"

namespace tiltyard::inline animation {
class ModelSet;
} // namespace tiltyard::inline animation

namespace tiltyard::exchange {

/// The weapon alone and rigid, in its model's space. The first joint has the weapon's scale and holds every mesh, and
/// each joint after it is one of its bones. A weapon with no source has no mesh.
Model weaponModel(const Weapon& weapon, const ModelSet& models);

} // namespace tiltyard::exchange
