#pragma once

#include "core/geometry/TriangleTree.h"

#include <memory>
#include <string_view>

namespace tiltyard::inline animation {
class ModelSet;
struct Model;
} // namespace tiltyard::inline animation

namespace tiltyard::inline model {
struct Weapon;
} // namespace tiltyard::inline model

namespace tiltyard::authoring {

/// A weapon's surface at rest, in the model's space, made ready for measuring.
struct WeaponMesh {
    WeaponMesh() = default;
    explicit WeaponMesh(const TriangleMesh& triangles);

    /// Whether it has no area.
    bool empty() const { return samples.empty(); }

    /// From a point to the surface, and 0 inside the weapon.
    double distanceTo(const Vec3& point) const;

    TriangleTree tree;               ///< Coincident vertices are welded.
    std::vector<Vec3> samples;       ///< Spread evenly over the surface, by area.
    std::vector<Vec3> points;        ///< The samples, plus points along every edge to include the extremes.
    std::vector<Segment> sharpEdges; ///< Borders and outward creases.
    double size = 0;                 ///< The greatest extent.

    /// Y runs along the shaft or blade, towards either end. X is along its width, and Z along its thickness.
    Transform axes;
    bool isPlateShaped = false; ///< Broad, flat and with no handle standing out, as a shield is.
};

/// The meshes at and below `node`, or all of them if it is empty.
WeaponMesh weaponMesh(const Model& model, std::string_view node = {});

/// The same for a weapon, cached for as long as its model lives. Null if it has no surface. Thread-safe.
std::shared_ptr<const WeaponMesh> weaponMeshOf(const Weapon& weapon, const ModelSet& models);

/// The point rounded to about a ten-thousandth of the weapon, so that the file holds short numbers.
Vec3 roundToMeshPrecision(const Vec3& point, const WeaponMesh& mesh);

} // namespace tiltyard::authoring
