#include "widgets/tools/HandleEdits.h"

#include "core/authoring/level/Arrange.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <cmath>

namespace tiltyard::tools {

void placeHandle(Project& project, const Handle& handle, const Placement& inWorld) {
    const Mat4& space = handle.space;
    const glm::dmat3 axes(glm::normalize(Vec3(space[0])), glm::normalize(Vec3(space[1])),
                          glm::normalize(Vec3(space[2])));
    const Placement local{{Vec3(glm::affineInverse(space) * glm::dvec4(inWorld.transform.position, 1)),
                           glm::conjugate(glm::quat_cast(axes)) * inWorld.transform.rotation},
                          handle.size * inWorld.scaleFactor,
                          inWorld.scaleFactor};
    if (handle.store) {
        handle.store(project, local);
    } else {
        storePlacement(project, handle.path, local);
    }
}

void transformHandle(Project& project, const Handle& handle, const Vec3& offset, const Vec3& pivot, const Vec3& axis,
                     double degrees) {
    const Quat rotation = glm::angleAxis(glm::radians(degrees), axis);
    Transform transform = handle.transform;
    if (handle.movable) {
        transform.position = pivot + rotation * (transform.position - pivot) + offset;
    }
    const bool upright = std::abs(glm::dot(axis, transform.rotation * worldUp)) > 0.9999;
    if (handle.rotationMode == RotationMode::Free || (handle.rotationMode == RotationMode::Yaw && upright)) {
        transform.rotation = rotation * transform.rotation;
    }
    placeHandle(project, handle, {transform});
}

Vec3 snappedPivotOf(std::span<const Handle> handles, int axis, double grid) {
    std::vector<Vec3> positions;
    for (const Handle& handle : handles) {
        positions.push_back(handle.transform.position);
    }
    return authoring::gridPivot(positions, axis, grid);
}

} // namespace tiltyard::tools
