#pragma once

#include "core/geometry/Bounds.h"
#include "core/model/Path.h"
#include "core/model/Project.h"

namespace tiltyard::authoring {

/// Adds a model to the kit, named after its file, unless the kit has it already. Returns the piece's path.
Path addKitPiece(Project& project, const std::string& source);

/// The transform of a piece that is put on `ground`. `bounds` are its own, scaled. A kit's maker puts the origin where
/// the floor goes, so an origin near the bottom lies on the ground. Any other piece rests on its lowest point.
Transform restingTransform(const Bounds& bounds, const Vec3& ground, double yaw);

/// Adds a solid, and returns its path.
Path placeKitPiece(Project& project, const KitPiece& piece, const Vec3& position, double yaw);

} // namespace tiltyard::authoring
