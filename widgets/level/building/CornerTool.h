#pragma once

#include "core/authoring/level/Footprint.h"
#include "core/model/Path.h"
#include "widgets/document/Transaction.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::tools {
class SelectTool;
} // namespace tiltyard::tools

namespace tiltyard::level {

/// Moves, adds and removes the corners of the selected footprint. Each drag is one undo step.
class CornerTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(CornerTool)

public:
    /// It snaps as `select` does.
    CornerTool(document::Document& document, const scene::Preview& preview, const tools::SelectTool& select)
        : document_(document), preview_(preview), select_(select) {}

    /// Whether the selection is one footprint that is neither hidden nor locked.
    bool hasFootprint() const { return subject().has_value(); }

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    bool busy() const override { return dragged_.has_value(); }
    void cancel() override;

private:
    struct Subject {
        Path item;
        authoring::Footprint footprint;
        Mat4 toWorld{1};
        double level = 0; ///< The local height of the handles: the top, unless that is cut away.

        Vec3 inWorld(const Vec3& corner) const { return toWorld * glm::dvec4(corner.x, level, corner.z, 1); }
    };

    /// A corner, or the middle of the side that starts at it.
    struct Grip {
        std::size_t corner = 0;
        bool onSide = false;

        bool operator==(const Grip&) const = default;
    };

    struct Dragged {
        Subject subject; ///< As it was at the press.
        Grip grip;
        Vec2 pressedAt{0};
        bool moved = false;
        std::optional<Vec3> refused; ///< Where the pointer is, if the outline would cross itself there.
    };

    std::optional<Subject> subject() const;
    static Vec3 positionOf(const Subject& subject, const Grip& grip);
    static std::optional<Grip> gripAt(const Subject& subject, const Vec2& pixel, const render::Camera& camera);
    void drag(const render::Input& input, const render::Camera& camera);
    void remove(const Subject& subject, std::size_t corner);

    document::Document& document_;
    const scene::Preview& preview_;
    const tools::SelectTool& select_;
    std::optional<Grip> hovered_;
    std::optional<Dragged> dragged_;
    bool removalRefused_ = false;
    document::Transaction transaction_;
};

} // namespace tiltyard::level
