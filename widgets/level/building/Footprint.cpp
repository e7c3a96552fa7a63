#include "widgets/level/building/Footprint.h"

#include "core/geometry/Bounds.h"
#include "core/model/ValueRef.h"

#include <cmath>

namespace tiltyard::level {

PlacedShape extrudeFootprint(std::span<const Vec3> corners, double height) {
    Bounds bounds;
    for (const Vec3& corner : corners) {
        bounds.include(corner);
    }
    const Vec3 middle = glm::round((bounds.centre() + worldUp * (height / 2)) * 1e4) / 1e4 + 0.0;
    authoring::Footprint footprint{{}, -std::abs(height) / 2, std::abs(height) / 2};
    for (const Vec3& corner : corners) {
        footprint.corners.push_back(horizontal(corner - middle));
    }
    return {authoring::meshOf(footprint), middle};
}

std::optional<authoring::Footprint> footprintAt(const Project& project, const Path& item) {
    const std::optional<ConstValueRef> value = ConstValueRef(project).find(item / "shape" / "mesh");
    const MeshShape* mesh = value ? value->as<MeshShape>() : nullptr;
    return mesh != nullptr ? authoring::footprintOf(*mesh) : std::nullopt;
}

void setFootprint(Project& project, const Path& item, const authoring::Footprint& footprint) {
    *ValueRef(project).find(item / "shape" / "mesh")->as<MeshShape>() = authoring::meshOf(footprint);
}

} // namespace tiltyard::level
