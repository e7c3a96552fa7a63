#pragma once

#include "widgets/attacks/posing/PoseHandles.h"
#include "widgets/tools/Drag.h"

namespace tiltyard::attacks {

class PoseViewModel;

/// Poses the key at the playhead, which a drag adds if there is none. A dot is dragged in the fighter's side, front or
/// ground plane, whichever faces the camera most. A click on it brings the gizmo that moves and turns it.
class PoseTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(PoseTool)

public:
    /// `settings` gives the snapping and the choice of axes.
    PoseTool(PoseViewModel& viewModel, const tools::SelectTool& settings);

    bool showsOnionSkins() const { return showsOnionSkins_; }
    void setShowsOnionSkins(bool shown) { showsOnionSkins_ = shown; }

    /// In the world, at the playhead. It needs a clip.
    Vec3 positionOf(posing::Control control) const;

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    bool busy() const override { return drag_.has_value(); }
    void cancel() override;

private:
    struct Press {
        Vec2 pixel{0};
        tools::GizmoPart part;
    };

    /// What a drag does to the selected control.
    struct ControlDrag {
        Transform from;
        Transform to;
        Vec3 hand{0}; ///< What a tip turns about.
    };

    const PoseHandles& handles() const;
    posing::ControlPose controls() const;
    tools::Handle handleOf(posing::Control control) const;
    std::optional<tools::Gizmo> gizmo() const;
    std::optional<posing::Control> controlAt(const Vec2& pixel, const render::Camera& camera) const;
    std::vector<posing::Control> controlsFromBackToFront(const render::Camera& camera) const;
    bool press(const Vec2& pixel, const render::Camera& camera);
    void startDrag(const render::Camera& camera);
    void continueDrag(const render::Input& input, const render::Camera& camera);
    Quat turnOfTip() const;
    void drawHandles(render::RenderList& renderList, const render::Camera& camera) const;

    PoseViewModel& viewModel_;
    const tools::SelectTool& settings_;
    bool showsOnionSkins_ = true;
    mutable std::optional<PoseHandles> handles_;
    mutable int loadoutRevision_ = -1;

    std::optional<posing::Control> selected_;
    std::optional<Vec2> pointer_;
    std::optional<Press> press_;
    std::optional<tools::Drag> drag_;
    ControlDrag movement_;
};

} // namespace tiltyard::attacks
