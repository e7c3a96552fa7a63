#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::level {

/// Adds a point to the patrol of the selected flyer or fighter at each click.
class PatrolTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(PatrolTool)

public:
    PatrolTool(document::Document& document, scene::Preview& preview) : document_(document), preview_(preview) {}

    /// The index in the scenario of the selected actor, if it can patrol.
    std::optional<std::size_t> actorIndex() const;

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    void cancel() override { pointer_.reset(); }

private:
    /// The step that gets the points: the selected one if it has a patrol, or else the first that has.
    std::optional<std::size_t> stepIndex(std::size_t actor) const;

    /// For a fighter, on the ground. For a flyer, as far above it as the flyer starts, where there is room.
    std::optional<Vec3> pointUnder(const Vec2& pixel, const render::Camera& camera, std::size_t actor) const;

    void addPoint(std::size_t actor, const Vec3& point);

    document::Document& document_;
    scene::Preview& preview_;
    std::optional<Vec2> pointer_;
};

} // namespace tiltyard::level
