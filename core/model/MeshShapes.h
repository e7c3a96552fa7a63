#pragma once

#include "core/geometry/Triangle.h"
#include "core/model/Level.h"

namespace tiltyard::inline model {

inline MeshShape meshShapeOf(const TriangleMesh& triangles) {
    MeshShape mesh{triangles.vertices};
    for (const TriangleIndices& corners : triangles.triangles) {
        mesh.faces.emplace_back(corners.begin(), corners.end());
    }
    return mesh;
}

} // namespace tiltyard::inline model
