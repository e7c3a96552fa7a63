#pragma once

#include "core/analysis/bones/Anatomy.h"

namespace tiltyard {

enum class BoneSnap : std::uint8_t {
    Surface,
    Vertex,
    Edge,   ///< The nearest sharp edge, or the surface if the mesh has none.
    Middle, ///< Half way through. On a blade or a shaft, half way across too.
};

/// Where a bone goes for a line of sight in the model's space. A line that passes within `reach` of the weapon counts
/// as meeting it, so that a thin tip is easy to click.
std::optional<Vec3> snapBone(const WeaponMesh& mesh, const Anatomy& anatomy, const Segment& sight, BoneSnap snap,
                             double reach = 0);

/// For a bone that is outside the weapon by more than 3% of its size, the nearest point of the surface.
std::optional<Vec3> surfaceForStray(const WeaponMesh& mesh, const Vec3& bone);

} // namespace tiltyard
