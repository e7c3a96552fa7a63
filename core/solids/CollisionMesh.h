#pragma once

#include "core/animation/ModelSet.h"
#include "core/geometry/TriangleTree.h"
#include "core/model/Level.h"

namespace tiltyard::solids {

/// The data of a `CollisionShape` for a model or a mesh. It keeps its source, so that an equal shape can share it.
struct CollisionMesh {
    SharedModel model;
    MeshShape shape;
    Vec3 scale{1};
    std::vector<std::string> omittedMeshes;

    TriangleTree tree;
    std::vector<int> materials; ///< Of a model: one a triangle.
    bool closed = false;
    double signedVolume = 0;
};

/// Null if there are no triangles. Faces that name a vertex which is not there are left out.
std::shared_ptr<const CollisionMesh> makeCollisionMesh(const MeshShape& shape, const Vec3& scale);
std::shared_ptr<const CollisionMesh> makeCollisionMesh(const SharedModel& model, const Vec3& scale,
                                                       const std::vector<std::string>& omittedMeshes);

} // namespace tiltyard::solids
