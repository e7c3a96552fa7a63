#pragma once

#include "core/geometry/Math.h"

#include <string>

// Every Unreal Engine is left-handed with Z up. Swapping Y and Z converts in both directions, and mirrors nothing.
namespace tiltyard::exchange {

inline Vec3 swapYZ(const Vec3& v) {
    return {v.x, v.z, v.y};
}

/// In degrees. In Unreal's coordinates it turns about X by -roll, then about Y by -pitch, then about Z by yaw.
struct Rotator {
    double pitch = 0;
    double yaw = 0;
    double roll = 0;
};

/// Unreal Engine 2 rotation units per degree.
inline constexpr double unreal2AngleUnits = 65536.0 / 360;

/// For a rotation in our space.
Rotator rotatorOf(const Quat& rotation);

/// Acts on Unreal's coordinates.
Quat unrealRotationOf(const Rotator& rotator);

/// `(X=1.000000,Y=0.000000,Z=2.000000)`, of a vector that is in Unreal's space already.
std::string unrealVectorText(const Vec3& vector);

/// UTF-8 text as Unreal Engine 2 reads it: with CRLF, and in UTF-16 unless it is all ASCII.
std::string unreal2TextFile(const std::string& text);

} // namespace tiltyard::exchange
