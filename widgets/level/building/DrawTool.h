#pragma once

#include "widgets/document/Transaction.h"
#include "widgets/level/building/AddItems.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::tools {
class SelectTool;
} // namespace tiltyard::tools

namespace tiltyard::level {

/// The height above `base` that a pixel points at. From nearly straight above, height has no extent on screen, so
/// vertical pixels count as if the view were tilted.
double heightUnder(const Vec2& pixel, const Vec3& base, const render::Camera& camera);

enum class DrawnShape : std::uint8_t { Box, Sphere, Cylinder, Footprint };

/// Draws a solid or a volume: first its base, on the surface under the pointer, and then its height. It is one undo
/// step, and the running preview shows the shape during the drag.
///
/// In a side view one drag gives the width and the height. A base drawn in one view can get its height in another.
class DrawTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(DrawTool)

public:
    /// It snaps as `select` does.
    DrawTool(document::Document& document, const scene::Preview& preview, const tools::SelectTool& select);

    DrawnShape shape = DrawnShape::Box;
    OptionalPreset volumePreset;

    /// Called when something has been drawn and selected.
    std::function<void()> finished;

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    bool busy() const override { return phase_ != Phase::Idle; }
    void cancel() override;

private:
    enum class Phase : std::uint8_t { Idle, Base, Height };

    void updateCursor(const render::Input& input, const render::Camera& camera);
    void press(const render::Input& input, const render::Camera& camera);
    void release(const render::Input& input, const render::Camera& camera);
    bool handleKey(const render::Input& input);
    void addCorner(const render::Input& input, const render::Camera& camera);
    void beginExtrude();
    void updateTransaction();
    void finish();

    PlacedShape currentShape() const;
    PlacedShape shapeFromTheSide() const;
    QString sizeText() const;

    document::Document& document_;
    const scene::Preview& preview_;
    const tools::SelectTool& select_;

    Phase phase_ = Phase::Idle;
    std::optional<Vec3> cursor_;
    std::vector<Vec3> corners_; ///< A footprint's corners, or else the start and end of the drag.
    Vec2 pressedAt_{0};
    Vec2 pixel_{0};
    Vec2 extrudeStartPixel_{0};
    Vec3 extrudeFrom_{0}; ///< The point of the base from which the height is measured.
    Vec3 extrudeViewDirection_{0};
    Vec3 viewDirection_{0};
    std::optional<int> sideViewAxis_; ///< Of the view in which the base is drawn.
    double height_ = 0;
    document::Transaction transaction_;
    Path createdPath_;
};

} // namespace tiltyard::level
