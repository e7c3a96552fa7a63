#pragma once

#include "widgets/tools/SelectTool.h"

#include <span>

namespace tiltyard {

/// Something on a gizmo that can be dragged.
struct GizmoPart {
    enum class Kind : std::uint8_t {
        Arrow,   ///< Moves along `axis`.
        Plane,   ///< Moves across `axis`.
        Middle,  ///< Moves across the view, or over a surface.
        Body,    ///< The thing itself: moves over the ground, or over a surface.
        Ring,    ///< Turns about `axis`.
        Stretch, ///< Scales along `axis`.
        Grow,    ///< Scales evenly.
        Face,    ///< Moves the face on the `side` of `axis`, and leaves the opposite one.
    };

    Kind kind = Kind::Body;
    int axis = 0;
    int side = 1;

    bool operator==(const GizmoPart&) const = default;
};

/// The length of a gizmo's arrows and the radius of its rings, on screen.
inline constexpr double gizmoPixels = 90;

/// The parts that some selected handles offer in one mode.
struct Gizmo {
    Gizmo(std::span<const Handle* const> selected, GizmoMode mode, bool localAxes);

    Vec3 direction(int axis) const;

    /// Where a face's dot is. Faces belong to a lone handle.
    Vec3 faceMiddle(const GizmoPart& face) const;

    std::optional<GizmoPart> partAt(const Vec2& pixel, const Camera& camera) const;
    std::vector<Vec3> grips(const Camera& camera) const;
    void draw(Picture& picture, const Camera& camera, const std::optional<GizmoPart>& lit) const;

    Transform frame;
    Vec3 centre{0};
    Vec3 size{0};
    std::vector<GizmoPart> parts; ///< Of two that are as near to the pointer, the earlier is taken.
};

} // namespace tiltyard
