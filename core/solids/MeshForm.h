#pragma once

#include "core/animation/ModelSet.h"
#include "core/geometry/TriangleTree.h"
#include "core/model/Level.h"

namespace tiltyard {

/// What a `Form` holds for a model or a mesh, with what it was made from, so that an equal one can share it.
struct MeshForm {
    SharedModel model;
    MeshShape shape;
    Vec3 scale{1};

    TriangleTree tree;
    std::vector<int> materials; ///< Of a model: one a triangle.
    bool closed = false;
    double signedSpace = 0;
};

/// Null if there are no triangles. Faces that name a vertex which is not there are left out.
std::shared_ptr<const MeshForm> makeMeshForm(const MeshShape& shape, const Vec3& scale);
std::shared_ptr<const MeshForm> makeMeshForm(const SharedModel& model, const Vec3& scale);

} // namespace tiltyard
