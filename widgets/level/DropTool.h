#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard {

class Preview;

/// Drops a ball wherever it is clicked, to try the level. The ball belongs to this run and never to the project.
class DropTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DropTool)

public:
    explicit DropTool(Preview& preview) : preview_(preview) {}

    /// Lets one fall on `point`, and starts the preview.
    void dropOn(const Vec3& point);

    bool input(const Input& input, const Camera& camera) override;
    void draw(Picture& picture, const Camera& camera) const override;
    QString hint() const override;
    void cancel() override { target_.reset(); }

private:
    /// The ball's lowest point: well above `point` and any water over it, but below the ceiling.
    Vec3 startAbove(const Vec3& point) const;

    Preview& preview_;
    std::optional<Vec3> target_;
};

} // namespace tiltyard
