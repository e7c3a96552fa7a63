#pragma once

#include "core/solids/CollisionShape.h"

#include <string>

namespace tiltyard::exchange {

/// From `Begin Brush` to `End Brush`, as every Unreal Engine reads it. Rotation and scale are baked into the vertices,
/// which are relative to the item's position.
std::string brushBlockText(const solids::CollisionShape& shape, const Quat& rotation, const std::string& model,
                           double units);

} // namespace tiltyard::exchange
