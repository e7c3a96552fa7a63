#pragma once

#include "core/geometry/Triangle.h"

#include <string>

// Weapons made of a few solids, each with its grip end at y = 0 and its broad side in the plane z = 0.
namespace tiltyard::test {

struct SyntheticWeapon {
    std::string name;
    TriangleMesh mesh;
    std::size_t bones = 2;       ///< How many a designer would use.
    double strikesFrom = 0;      ///< No bone belongs below this height.
    std::vector<Vec3> landmarks; ///< A trace must pass each of these: tips, horns, faces.
    bool curved = false;         ///< One or two more bones are as good.
};

std::vector<SyntheticWeapon> syntheticWeapons();

/// Every pairing of several heads, butts and grips on a shaft, 2 m long in all. The only landmark is on the head.
std::vector<SyntheticWeapon> syntheticPoleWeapons();

/// The one of that name. The sword's blade is 6 cm wide from y = 0.23 to 0.9, and comes to a point at 1.
TriangleMesh syntheticWeaponMesh(std::string_view name);

} // namespace tiltyard::test
