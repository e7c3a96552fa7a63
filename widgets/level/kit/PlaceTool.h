#pragma once

#include "core/geometry/Bounds.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

#include <memory>
#include <string>

namespace tiltyard::inline animation {
struct Model;
} // namespace tiltyard::inline animation

namespace tiltyard::inline model {
struct KitPiece;
} // namespace tiltyard::inline model

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::tools {
class SelectTool;
} // namespace tiltyard::tools

namespace tiltyard::level {

/// Shows a piece of the kit on the surface under the pointer, and adds a solid of it at each click.
class PlaceTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    /// It snaps as `select` does.
    PlaceTool(document::Document& document, const scene::Preview& preview, const tools::SelectTool& select)
        : document_(document), preview_(preview), select_(select) {}

    /// The name of the piece.
    void hold(const std::string& piece) { piece_ = piece; }
    void turn(double degrees) { yaw_ = wrapDegrees(yaw_ + degrees); }

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    void cancel() override { ground_.reset(); }

private:
    const KitPiece* heldPiece() const;
    void updateGround(const render::Input& input, const render::Camera& camera);

    document::Document& document_;
    const scene::Preview& preview_;
    const tools::SelectTool& select_;
    std::string piece_;
    double yaw_ = 0;
    std::optional<Vec3> ground_;
    std::shared_ptr<const Model> measured_;
    Bounds modelBounds_; ///< Of `measured_`.
    Bounds bounds_;      ///< The same, at the piece's scale.
};

} // namespace tiltyard::level
