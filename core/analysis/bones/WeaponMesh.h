#pragma once

#include "core/geometry/TriangleTree.h"

#include <memory>
#include <string_view>

namespace tiltyard {

class ModelSet;
struct Model;
struct Weapon;

/// A weapon's surface at rest, in the model's space, made ready for measuring.
struct WeaponMesh {
    WeaponMesh() = default;
    explicit WeaponMesh(const TriangleMesh& triangles);

    /// Whether it has no area.
    bool empty() const { return samples.empty(); }

    /// From a point to the surface, and 0 inside the weapon.
    double distanceTo(const Vec3& point) const;

    TriangleTree tree;               ///< Corners at one place are one vertex.
    std::vector<Vec3> samples;       ///< Spread over the surface, each standing for the same area.
    std::vector<Vec3> points;        ///< The samples, and points along every edge: they hold the extremes.
    std::vector<Segment> sharpEdges; ///< Borders and outward creases.
    double size = 0;                 ///< The greatest extent.

    /// Y runs along the shaft or blade, towards either end. X is the broad way across it, and Z the thin way.
    Transform axes;
    bool plate = false; ///< Broad, flat and with no handle standing out, as a shield is.
};

/// The meshes at and below `node`, or all of them if it is empty.
WeaponMesh weaponMesh(const Model& model, std::string_view node = {});

/// The same for a weapon, made once for as long as its model lives. Null if it has no surface. Any thread may ask.
std::shared_ptr<const WeaponMesh> weaponMeshOf(const Weapon& weapon, const ModelSet& models);

/// The point rounded to about a ten-thousandth of the weapon, so that the file holds short numbers.
Vec3 tidied(const Vec3& point, const WeaponMesh& mesh);

} // namespace tiltyard
