#pragma once

#include "core/animation/Skin.h"
#include "core/geometry/Triangle.h"

#include <QImage>

namespace tiltyard::render {

/// A posed model as coloured triangles, for a thumbnail viewed along the Z axis.
struct ThumbnailMesh {
    ThumbnailMesh() = default;
    ThumbnailMesh(const Model& model, const MeshFilter& filter, const Clip* pose);

    /// Moves the triangles of the model and filter that it was made from. `joints` is from `modelMatrices`.
    void setPose(const Model& model, const MeshFilter& filter, std::span<const Mat4> joints);

    ThumbnailMesh transformed(const Mat4& matrix) const;

    /// Rasterises it with lighting, X to the right and Y up. The bottom centre of its bounds goes at `basePixel`.
    void paint(QImage& image, const Vec2& basePixel, double pixelsPerMetre) const;

    std::vector<Triangle> triangles;
    std::vector<QRgb> colours; ///< An alpha of 0 hides the triangle.
    Bounds bounds{Vec3(0), Vec3(0)};
};

} // namespace tiltyard::render
