#pragma once

#include "core/solids/SolidSet.h"

#include <map>

namespace tiltyard::previews {

/// Tells the inside of a level from the void round it, and from the hollows between the rooms of a mesh.
///
/// A point is inside if it has the front of a floor below it, or walls all round, and no back of a face above it. A
/// level where `knownInside` fails that test, as one in space does, is asked for less: any floor, or nothing.
class LevelInterior {
public:
    LevelInterior(solids::SolidSet solids, const Vec3& knownInside);

    bool contains(const Vec3& point);

private:
    enum class Side : std::uint8_t { None, Front, Back };
    enum class Test : std::uint8_t { FrontFaces, AnyFloor, None };

    Side sideSeen(const Vec3& from, const Vec3& direction);

    solids::SolidSet solids_;
    Test test_ = Test::FrontFaces;
    std::map<std::uint32_t, TriangleMesh> meshes_; ///< By the index of the solid.
};

} // namespace tiltyard::previews
