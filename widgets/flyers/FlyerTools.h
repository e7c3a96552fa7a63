#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

#include <functional>

namespace tiltyard {

class Preview;
struct ReachMap;

/// Sets off a blast in the preview where it is clicked: beside a flyer, or else on the level.
class BlastTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BlastTool)

public:
    explicit BlastTool(Preview& preview) : preview_(preview) {}

    bool input(const Input& input, const Camera& camera) override;
    void draw(Picture& picture, const Camera& camera) const override;
    QString hint() const override;

private:
    std::optional<Vec3> placeUnder(const Vec2& pixel, const Camera& camera) const;

    Preview& preview_;
    std::optional<Vec2> pointer_;
};

/// Picks a start of the reach map.
class ReachTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ReachTool)

public:
    ReachTool(const ReachMap& map, std::function<void(std::size_t)> picked) : map_(map), picked_(std::move(picked)) {}

    /// The start under the pointer.
    std::optional<std::size_t> hovered() const { return hovered_; }

    bool input(const Input& input, const Camera& camera) override;
    QString hint() const override;
    void cancel() override { hovered_.reset(); }

private:
    const ReachMap& map_;
    std::function<void(std::size_t)> picked_;
    std::optional<std::size_t> hovered_;
};

} // namespace tiltyard
