#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::level {

/// Drops a ball at each click, to test the level. The ball exists only in this run, never in the project.
class DropTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(DropTool)

public:
    explicit DropTool(scene::Preview& preview) : preview_(preview) {}

    /// Drops a ball onto `point`, and starts the preview.
    void dropOn(const Vec3& point);

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    void cancel() override { target_.reset(); }

private:
    /// The ball's lowest point: well above `point` and any water over it, but below the ceiling.
    Vec3 startAbove(const Vec3& point) const;

    scene::Preview& preview_;
    std::optional<Vec3> target_;
};

} // namespace tiltyard::level
