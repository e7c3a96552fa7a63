#pragma once

#include "widgets/tools/Handle.h"
#include "widgets/tools/Tool.h"

#include <memory>
#include <vector>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::tools {

enum class GizmoMode : std::uint8_t { Select, Move, Rotate, Scale };

/// Ctrl reverses `on` for as long as it is held in a drag.
struct Snap {
    bool on = false;
    double grid = 0.25; ///< Metres.
    double angle = 15;

    bool operator==(const Snap&) const = default;
};

/// Picks handles and moves, turns and resizes the selected ones, in every workspace.
///
/// A click selects, and another on the same spot takes the next thing there. Shift or Ctrl adds and removes. A drag
/// from a gizmo or a selected thing is one undo step, and any other drag selects what its box holds.
class SelectTool : public Tool {
public:
    using Source = std::function<std::vector<Handle>()>;

    /// `source` is asked again, when handles are next needed, after the project, its models or the selection change.
    SelectTool(document::Document& document, Source source);
    ~SelectTool() override;

    /// Says that the handles changed for another reason: another workspace, or things that moved in the preview.
    void invalidateHandles();

    GizmoMode mode() const;
    void setMode(GizmoMode mode);

    const Snap& snap() const;
    void setSnap(const Snap& snap);

    /// Whether the move and rotate gizmos follow the selected thing's own axes. Scaling always does.
    bool localAxes() const;
    void setLocalAxes(bool local);

    /// The nearest point of any handle under a pixel, for `CameraControl::pointUnder` and for dropping things.
    std::optional<Vec3> pointUnder(const Vec2& pixel, const render::Camera& camera) const;

    /// The min and max corners of a box round the selected handles or, with none selected, round them all.
    std::optional<std::pair<Vec3, Vec3>> extent() const;

    /// For a context menu: selects what is under a pixel, unless something there is selected already.
    void selectUnder(const Vec2& pixel, const render::Camera& camera);
    void selectAll();

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    bool busy() const override;
    void cancel() override;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace tiltyard::tools
