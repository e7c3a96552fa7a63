#pragma once

#include "core/geometry/Math.h"

#include <QRgb>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace tiltyard {

/// Triangles that stay the same from frame to frame. The viewport uploads them once for each shared pointer, and
/// draws all their uses together, so keep the pointer for as long as the triangles hold.
struct Facets {
    struct Corner {
        glm::vec3 position{0};
        glm::vec3 normal{0, 1, 0};
        QRgb color = 0xffffffff; ///< Multiplies the colour of each use.
    };

    std::vector<Corner> corners;            ///< Three a triangle, anticlockwise from outside.
    std::vector<std::array<Vec3, 2>> edges; ///< What an outline follows.

    /// Adds a flat triangle.
    void add(const Vec3& a, const Vec3& b, const Vec3& c, QRgb color = 0xffffffff);

    /// Sets `edges` to the borders and the creases of more than 25 degrees.
    void findEdges();
};

using SharedFacets = std::shared_ptr<const Facets>;

// Each is 1 across and 1 high, and centred on the origin. The cone points up.
const SharedFacets& unitBox();
const SharedFacets& unitSphere();
const SharedFacets& unitCylinder();
const SharedFacets& unitCone();

/// The upper half of `unitSphere`, open below.
const SharedFacets& unitDome();

/// The side of `unitCylinder`, open at both ends.
const SharedFacets& unitTube();

/// A square in the plane y = 0 that faces up.
const SharedFacets& unitSquare();

} // namespace tiltyard
