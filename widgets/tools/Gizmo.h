#pragma once

#include "widgets/tools/SelectTool.h"

#include <span>

namespace tiltyard::tools {

/// Something on a gizmo that can be dragged.
struct GizmoPart {
    enum class Kind : std::uint8_t {
        Arrow,        ///< Moves along `axis`.
        Plane,        ///< Moves across `axis`.
        Centre,       ///< Moves across the view, or over a surface.
        Body,         ///< The thing itself: moves over the ground, or over a surface.
        Ring,         ///< Turns about `axis`.
        ScaleAxis,    ///< Scales along `axis`.
        ScaleUniform, ///< Scales evenly.
        Face,         ///< Moves the face on the `side` of `axis`, and leaves the opposite one.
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

    /// Where a face's dot is. Only a single selected handle has faces.
    Vec3 faceCentre(const GizmoPart& face) const;

    std::optional<GizmoPart> partAt(const Vec2& pixel, const render::Camera& camera) const;
    std::vector<Vec3> allPartPoints(const render::Camera& camera) const;
    void draw(render::RenderList& renderList, const render::Camera& camera,
              const std::optional<GizmoPart>& highlighted) const;

    Transform frame;
    Vec3 centre{0};
    Vec3 size{0};
    std::vector<GizmoPart> parts; ///< Of two that are as near to the pointer, the earlier is taken.
};

} // namespace tiltyard::tools
