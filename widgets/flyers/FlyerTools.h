#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

#include <functional>

namespace tiltyard::previews {
struct ReachMap;
} // namespace tiltyard::previews

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::flyers {

/// Sets off a blast in the preview where it is clicked: beside a flyer, or else on the level.
class BlastTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(BlastTool)

public:
    explicit BlastTool(scene::Preview& preview) : preview_(preview) {}

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;

private:
    std::optional<Vec3> positionUnder(const Vec2& pixel, const render::Camera& camera) const;

    scene::Preview& preview_;
    std::optional<Vec2> pointer_;
};

/// Picks a start of the reach map.
class ReachTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(ReachTool)

public:
    ReachTool(const previews::ReachMap& map, std::function<void(std::size_t)> picked)
        : map_(map), picked_(std::move(picked)) {}

    /// The start under the pointer.
    std::optional<std::size_t> hovered() const { return hovered_; }

    bool input(const render::Input& input, const render::Camera& camera) override;
    QString hint() const override;
    void cancel() override { hovered_.reset(); }

private:
    const previews::ReachMap& map_;
    std::function<void(std::size_t)> picked_;
    std::optional<std::size_t> hovered_;
};

} // namespace tiltyard::flyers
