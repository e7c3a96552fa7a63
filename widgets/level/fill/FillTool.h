#pragma once

#include "widgets/level/fill/FillPreview.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::level {

/// How much of the level a fill may flood.
enum class FillExtent : std::uint8_t { Connected, Room, Rectangle, SelectedVolume };

/// Adds a water volume that fits the level: a press on a floor, and a drag or a second click for the height.
class FillTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(FillTool)

public:
    explicit FillTool(workspace::Editor& editor);

    FillExtent extent = FillExtent::Connected;
    std::optional<double> doorwayWidth;

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    bool busy() const override { return phase_ != Phase::Idle; }
    void cancel() override;

private:
    enum class Phase : std::uint8_t {
        Idle,
        Rectangle,
        Height,
        Finishing, ///< The height is chosen, and its fill is being worked out.
    };

    void updateCursor(const render::Input& input, const render::Camera& camera);
    void press(const render::Input& input, const render::Camera& camera);
    void release(const render::Input& input);
    std::optional<Vec3> floorUnder(const Vec2& pixel, const render::Camera& camera) const;

    /// Nothing if the extent asks for a bound that does not hold the point.
    std::optional<TriangleMesh> boundAround(const Vec3& floor) const;
    bool isInRectangle(const Vec3& point) const;
    void finishIfAnswered();
    void drawResult(render::RenderList& renderList, const FillResult& result) const;

    workspace::Editor& editor_;
    FillPreview preview_;
    Phase phase_ = Phase::Idle;
    std::optional<Vec3> cursor_;
    std::optional<Segment> rectangle_; ///< Its diagonal.
    authoring::FillRequest request_;
    Vec2 pressedAt_{0};
};

} // namespace tiltyard::level
