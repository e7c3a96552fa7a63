#pragma once

#include "core/geometry/Math.h"

#include <array>
#include <string_view>
#include <vector>

namespace tiltyard {

struct Model;

/// A weapon's surface at rest, in the model's space. Corners at one place are one vertex.
struct WeaponMesh {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::size_t, 3>> triangles;
};

/// The meshes at and below `node`, or all of them if it is empty.
WeaponMesh weaponMesh(const Model& model, std::string_view node = {});

} // namespace tiltyard
