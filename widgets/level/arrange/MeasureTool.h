#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::tools {
class SelectTool;
} // namespace tiltyard::tools

namespace tiltyard::level {

/// Shows the distance between two points, which are clicked or dragged between. It changes nothing.
class MeasureTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(MeasureTool)

public:
    /// It snaps to a corner of a solid that is near the pointer, and else as `select` does.
    MeasureTool(const scene::Preview& preview, const tools::SelectTool& select) : preview_(preview), select_(select) {}

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    void cancel() override;

private:
    std::optional<Vec3> pointUnder(const render::Input& input, const render::Camera& camera) const;

    const scene::Preview& preview_;
    const tools::SelectTool& select_;
    std::optional<Vec3> cursor_;
    std::optional<Vec3> from_;
    std::optional<Vec3> to_;
    Vec2 pressedAt_{0};
};

} // namespace tiltyard::level
