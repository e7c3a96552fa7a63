#pragma once

#include "core/animation/Skin.h"
#include "core/geometry/Triangle.h"

#include <QImage>

namespace tiltyard {

/// A posed model as coloured triangles, for a still picture along the Z axis.
struct Figurine {
    Figurine() = default;
    Figurine(const Model& model, const MeshFilter& filter, const Clip* pose);

    Figurine transformed(const Mat4& matrix) const;

    /// Draws it lit, with X to the right and Y up. The middle of its foot goes at the pixel `foot`.
    void paint(QImage& image, const Vec2& foot, double pixelsPerMetre) const;

    std::vector<Triangle> triangles;
    std::vector<QRgb> colours;
    Bounds bounds{Vec3(0), Vec3(0)};
};

} // namespace tiltyard
