#pragma once

#include "core/geometry/Bounds.h"
#include "core/geometry/Segment.h"
#include "widgets/render/Camera.h"
#include "widgets/render/RenderMesh.h"
#include "widgets/render/ViewportPalette.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <string>

// A plain description of one frame. It is rebuilt for each frame, and the viewport only draws it.
// Lengths are metres in the world unless they say pixels. A colour that is not opaque makes a thing translucent.
namespace tiltyard::inline animation {
struct Model;
} // namespace tiltyard::inline animation

namespace tiltyard::render {

enum class Shading : std::uint8_t {
    Lit,
    Tiled, ///< Lit, with a faint chequer of 1 m that shows size and distance.
    Flat,  ///< Unlit.
    Glass, ///< Clearest where it faces the camera.
    Water, ///< Glass whose top is a moving surface.
    Lava,
    Hatched, ///< Flat, in bold stripes with gaps between them.
    // Flat, with a fine pattern, so that neighbours differ by more than their colour.
    Dotted,
    Ruled,
    Slanted,
    Crossed,
};

/// One placement of a `RenderMesh`.
struct MeshInstance {
    SharedRenderMesh mesh;
    Mat4 transform{1};
    QColor color;
    Shading shading = Shading::Lit;
    bool cut = false; ///< Whether `RenderList::cutHeight` applies to it.
};

struct PosedModel {
    std::shared_ptr<const Model> model;
    Mat4 transform{1};        ///< From the model's space to the world, with any scale.
    std::vector<Mat4> joints; ///< Each node of the skeleton in the model's space. Empty is the rest pose.
    std::vector<std::string> hiddenMeshes;
    std::string node; ///< Only the meshes at or below this node. Empty is all.
    QColor team;      ///< If valid, the colour of materials named `team`.
    QColor glow;      ///< If valid, blended over the model by its alpha.
    double opacity = 1;
    std::string actor; ///< The actor whose body it is, if any.
    bool cut = false;  ///< Whether `RenderList::cutHeight` applies to it.
};

struct RenderLine {
    Vec3 from{0};
    Vec3 to{0};
    QColor color;
    double width = 1.5; ///< Pixels.
    bool dashed = false;
};

/// A triangle that is made for this frame only. It is unlit and seen from both sides.
struct RenderTriangle {
    std::array<Vec3, 3> corners{};
    std::array<QColor, 3> colors;
};

enum class MarkerShape : std::uint8_t { Disc, Ring, Square, Diamond, Cross, Glow };

/// A marker of constant size on the screen.
struct Dot {
    Vec3 position{0};
    QColor color;
    double size = 9; ///< Pixels across.
    MarkerShape marker = MarkerShape::Disc;
};

/// A particle, or with a `normal` something that lies on a surface: a shadow, a ripple, a footprint.
struct Sprite {
    Vec3 position{0};
    QColor color;
    double radius = 0.05;
    MarkerShape marker = MarkerShape::Disc;
    std::optional<Vec3> normal; ///< Without one it faces the camera.
};

/// Shapes that are drawn together. The functions add to the lists.
struct ShapeList {
    std::vector<MeshInstance> instances;
    std::vector<RenderTriangle> triangles;
    std::vector<RenderLine> lines;
    std::vector<Sprite> sprites;
    std::vector<Dot> dots;

    void box(const Transform& transform, const Vec3& size, const QColor& color, Shading shading = Shading::Lit);
    void sphere(const Vec3& centre, double radius, const QColor& color, Shading shading = Shading::Lit);
    void cylinder(const Vec3& from, const Vec3& to, double radius, const QColor& color, Shading shading = Shading::Lit);
    void cone(const Vec3& base, const Vec3& tip, double radius, const QColor& color, Shading shading = Shading::Lit);

    /// Everything within `radius` of the segment.
    void capsule(const Vec3& from, const Vec3& to, double radius, const QColor& color, Shading shading = Shading::Lit);

    void triangle(const Vec3& a, const Vec3& b, const Vec3& c, const QColor& color);
    void quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const QColor& color);

    void line(const Vec3& from, const Vec3& to, const QColor& color, double width = 1.5);
    void dashedLine(const Vec3& from, const Vec3& to, const QColor& color, double width = 1.5);
    void path(std::span<const Vec3> points, const QColor& color, double width = 1.5);
    void arrow(const Vec3& from, const Vec3& to, const QColor& color, double width = 2);
    void circle(const Vec3& centre, const Vec3& normal, double radius, const QColor& color, double width = 1.5);
    void outline(const RenderMesh& mesh, const Mat4& transform, const QColor& color, double width = 1.5);
    void wireBox(const Transform& transform, const Vec3& size, const QColor& color, double width = 1.5);
    void wireCapsule(const Vec3& from, const Vec3& to, double radius, const QColor& color, double width = 1.5);

    void dot(const Vec3& position, const QColor& color, double size = 9, MarkerShape marker = MarkerShape::Disc);
};

enum class LabelStyle : std::uint8_t {
    Tag,    ///< Small, on a background.
    Plain,  ///< Small, with an outline and no background.
    Large,  ///< Large and bold, as a damage number.
    Pinned, ///< As `Plain`, but never moved: a letter that is itself a handle or a cursor.
};

/// Plain text near a point of the world, in front of everything. It is moved, or else left out, so that it covers
/// neither its point, its subject nor other text. Later labels are placed first.
struct Label {
    Vec3 position{0};
    QString text;
    QColor color; ///< The theme's text colour unless valid.
    LabelStyle style = LabelStyle::Tag;
    Vec2 offset{0};                 ///< Pixels to the right and down, from the point to the preferred centre.
    std::optional<Capsule> subject; ///< The body that it names.
};

/// A small bar centred on a point of the world, such as health.
struct StatusBar {
    Vec3 position{0};
    double fraction = 1;
    QColor color;
    Vec2 offset{0}; ///< Pixels to the right and down.
};

enum class Anchor : std::uint8_t { TopLeft, Top, TopRight, Centre, BottomLeft, Bottom, BottomRight };

/// Plain text on a background at the edge of the viewport. It wraps, and those of one anchor stack.
struct Caption {
    Anchor anchor = Anchor::TopLeft;
    QString text;
    QColor color;                ///< The theme's text colour unless valid.
    QString heading;             ///< A bold line above the text.
    std::optional<double> meter; ///< A bar below the text, filled to this fraction.
    bool avoidsGizmo = false;    ///< Hidden while it would cover one of `RenderList::gizmoPoints`.
    double opacity = 1;
    QString closeCommand; ///< If set, it has a close button that runs the command with this id.
    QString menuCommand;  ///< Likewise, but the whole caption is the button, with an arrow.
};

/// A rectangle between two pixels, such as that of a box selection.
struct Marquee {
    Vec2 from{0};
    Vec2 to{0};
    QColor color;
    bool filled = true;
};

struct RenderList {
    Camera camera;
    ViewportPalette palette = ViewportPalette::of(true);
    double time = 0;  ///< Moves water and lava.
    bool grid = true; ///< The ground grid at y = 0, and the compass in the corner.
    bool shadows = true;
    bool hasPointer = true; ///< False in the other views of a split viewport, where the pointer's pixel means nothing.
    QColor tint;            ///< If valid, laid over the scene, as under water.

    /// Above it, the instances and models that are marked `cut` are not drawn and cast no shadow.
    std::optional<double> cutHeight;

    /// Unless empty, shadows cover all of it. Otherwise they fade with distance from the camera's target.
    Bounds shadowBounds;

    std::vector<PosedModel> models;
    ShapeList scene;   ///< Hidden by what stands in front of it.
    ShapeList overlay; ///< In front of the scene: gizmos, bones, reasons.

    std::vector<Label> labels;
    std::vector<StatusBar> statusBars;
    std::vector<Caption> captions;
    std::vector<Marquee> marquees;
    std::vector<Vec3> gizmoPoints; ///< Points of the gizmo, which must stay visible.
};

/// The matrix that scales a unit shape to `size` and then applies `transform`.
Mat4 scaledMatrix(const Transform& transform, const Vec3& size);

} // namespace tiltyard::render
