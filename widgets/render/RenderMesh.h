#pragma once

#include "core/geometry/Math.h"

#include <QRgb>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace tiltyard::render {

/// A static triangle mesh. The viewport uploads it once for each shared pointer and draws all its instances together,
/// so keep the pointer for as long as the triangles are unchanged.
struct RenderMesh {
    struct MeshVertex {
        glm::vec3 position{0};
        glm::vec3 normal{0, 1, 0};
        QRgb color = 0xffffffff; ///< Multiplies the colour of each instance.
    };

    std::vector<MeshVertex> vertices;       ///< Three a triangle, anticlockwise from outside.
    std::vector<std::array<Vec3, 2>> edges; ///< Drawn by `ShapeList::outline`.

    /// Adds a flat triangle.
    void add(const Vec3& a, const Vec3& b, const Vec3& c, QRgb color = 0xffffffff);

    /// Sets `edges` to the borders and the creases of more than 25 degrees.
    void findEdges();
};

using SharedRenderMesh = std::shared_ptr<const RenderMesh>;

// Each is 1 across and 1 high, and centred on the origin. The cone points up.
const SharedRenderMesh& unitBox();
const SharedRenderMesh& unitSphere();
const SharedRenderMesh& unitCylinder();
const SharedRenderMesh& unitCone();

/// The upper half of `unitSphere`, open below.
const SharedRenderMesh& unitDome();

/// The side of `unitCylinder`, open at both ends.
const SharedRenderMesh& unitTube();

/// A square in the plane y = 0 that faces up.
const SharedRenderMesh& unitSquare();

} // namespace tiltyard::render
