#pragma once

#include "widgets/picture/Picture.h"

#include <QRectF>

namespace tiltyard {

/// As `flat.vert` reads it.
struct FlatCorner {
    glm::vec4 clip{0};
    glm::vec4 box{0, 0, 1, 1}; ///< This corner's place in its rounded box, and half the size of that box.
    glm::vec3 edge{0, 0, 1};   ///< The radius of the box's corners, half the width of its rim, and its softness.
    glm::vec2 uv{-1};
    QRgb color = 0;
};

/// Turns all that is flat into one list of triangles, in the order in which it is to be painted.
class FlatShapes {
public:
    FlatShapes(const Camera& camera, double pixelRatio);

    /// All but its pieces.
    void add(const Sketch& sketch);

    // These are in logical pixels, in front of everything.
    void addPlate(const QRectF& area, const QColor& color, double rounding, double rim = 0);
    void addLine(const Vec2& from, const Vec2& to, const QColor& color, double width);
    void addLetters(const QRectF& area, const QRectF& inAtlas, const QColor& color);

    const std::vector<FlatCorner>& corners() const { return corners_; }

private:
    /// A rounded box on the screen. Points have x and y in pixels, and z as depth from -1 to 1.
    struct Box {
        Vec3 middle{0, 0, -1};
        Vec3 along{1, 0, 0}; ///< One pixel long on the screen.
        Vec2 half{0};
        double rounding = 0;
        double rim = 0;
        double softness = 0;
    };

    void addPatch(const Patch& patch);
    void addStroke(const Stroke& stroke);
    void addSprite(const Sprite& sprite);
    void addDot(const Dot& dot);
    void addGlyph(const Vec3& middle, double radius, Glyph glyph, QRgb color);
    void addSegment(const Vec3& from, const Vec3& to, double width, QRgb color);
    void addBox(const Box& box, QRgb color);
    void addQuad(const std::array<FlatCorner, 4>& quad);

    /// In clip space, a few pixels' worth nearer than it is, so that it shows on the surface that it lies in.
    glm::dvec4 lifted(const Vec3& point, double pixels) const;
    Vec3 onScreen(const glm::dvec4& clip) const;
    glm::vec4 toClip(const Vec3& onScreen) const;

    Camera camera_;
    Mat4 worldToClip_;
    Vec3 eye_;
    Vec3 forward_;
    double pixelAtTarget_; ///< Metres.
    double pixelRatio_;
    std::vector<FlatCorner> corners_;
};

} // namespace tiltyard
