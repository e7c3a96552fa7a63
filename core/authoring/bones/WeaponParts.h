#pragma once

#include "core/authoring/bones/WeaponMesh.h"
#include "core/model/Combat.h"

namespace tiltyard::authoring {

enum class WeaponClass : std::uint8_t {
    Bladed, ///< A grip, and a blade that makes up most of the length.
    Hafted, ///< A shaft with a head.
    Shield,
};

/// The parts of a weapon, found from its mesh and the designer's `flipGrip`, `shield` and `strikingPart`.
struct WeaponParts {
    WeaponParts(const WeaponMesh& mesh, const Weapon& weapon);

    /// Whether a point of the surface, in the model's space, belongs to the striking part.
    bool isStriking(const Vec3& point) const;

    /// The points that belong to the striking part.
    std::vector<Vec3> strikingPoints(std::span<const Vec3> points) const;

    /// The same point on the other side of the weapon: left for right across the shaft or blade.
    Vec3 mirrored(const Vec3& point) const;

    WeaponClass weaponClass = WeaponClass::Bladed;

    /// In the model's space, at the grip end, with Y towards the other end. A lopsided head lies towards +X.
    Transform frame;

    Vec3 gripPoint{0}; ///< Where the hand holds it, in the model's space.

    // Heights along the frame's Y.
    double length = 0;
    double strikeStart = 0; ///< Where the blade or head begins.
    double shaftEnd = 0;    ///< Up to here, what is within `shaftRadius` of the axis is bare shaft beside the head.
    double shaftRadius = 0;

    std::vector<PaintStamp> paintStamps;
};

} // namespace tiltyard::authoring
