#pragma once

#include "widgets/render/RenderList.h"

#include <QRectF>

namespace tiltyard::viewport {

/// As `flat.vert` reads it.
struct FlatVertex {
    glm::vec4 clip{0};
    glm::vec4 box{0, 0, 1, 1}; ///< This vertex's position in its rounded box, and half the size of that box.
    glm::vec3 edge{0, 0, 1};   ///< The radius of the box's corners, half the width of its border, and its softness.
    glm::vec2 uv{-1};
    QRgb color = 0;
};

/// Tessellates lines, sprites, dots, unlit triangles and text into one triangle list, in painting order.
class FlatShapes {
public:
    FlatShapes(const render::Camera& camera, double pixelRatio);

    /// All but its mesh instances.
    void add(const render::ShapeList& shapes);

    // These are in logical pixels, in front of everything.
    void addRoundedRect(const QRectF& area, const QColor& color, double cornerRadius, double border = 0);
    void addLine(const Vec2& from, const Vec2& to, const QColor& color, double width);
    void addText(const QRectF& area, const QRectF& inAtlas, const QColor& color);

    const std::vector<FlatVertex>& vertices() const { return vertices_; }

private:
    /// A rounded box on the screen. Points have x and y in pixels, and z as depth from -1 to 1.
    struct Box {
        Vec3 centre{0, 0, -1};
        Vec3 along{1, 0, 0}; ///< One pixel long on the screen.
        Vec2 half{0};
        double cornerRadius = 0;
        double border = 0;
        double softness = 0;
    };

    void addTriangle(const render::RenderTriangle& triangle);
    void addWorldLine(const render::RenderLine& line);
    void addSprite(const render::Sprite& sprite);
    void addDot(const render::Dot& dot);
    void addMarker(const Vec3& centre, double radius, render::MarkerShape marker, QRgb color);
    void addSegment(const Vec3& from, const Vec3& to, double width, QRgb color);
    void addBox(const Box& box, QRgb color);
    void addQuad(const std::array<FlatVertex, 4>& quad);

    /// In clip space, with a depth bias of `pixels` towards the eye, so that it shows on a coplanar surface.
    glm::dvec4 toClipBiased(const Vec3& point, double pixels) const;
    Vec3 onScreen(const glm::dvec4& clip) const;
    glm::vec4 toClip(const Vec3& onScreen) const;

    render::Camera camera_;
    Mat4 worldToClip_;
    Vec3 eye_;
    Vec3 forward_;
    double pixelAtTarget_; ///< Metres.
    double pixelRatio_;
    std::vector<FlatVertex> vertices_;
};

} // namespace tiltyard::viewport
