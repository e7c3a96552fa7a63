#pragma once

#include "core/authoring/bones/WeaponParts.h"

namespace tiltyard::authoring {

enum class BoneSnap : std::uint8_t {
    Surface,
    Vertex,
    Edge,   ///< The nearest sharp edge, or the surface if the mesh has none.
    Middle, ///< Half way through. On a blade or a shaft, half way across too.
};

/// Where a bone goes for a picking ray in the model's space. A ray that passes within `maxDistance` of the weapon
/// counts as a hit, so that a thin tip is easy to click.
std::optional<Vec3> snapBone(const WeaponMesh& mesh, const WeaponParts& parts, const Segment& ray, BoneSnap snap,
                             double maxDistance = 0);

/// For a bone that is outside the weapon by more than 3% of its size, the nearest point of the surface.
std::optional<Vec3> snapStrayBone(const WeaponMesh& mesh, const Vec3& bone);

} // namespace tiltyard::authoring
