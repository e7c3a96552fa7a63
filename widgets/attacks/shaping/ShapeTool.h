#pragma once

#include "widgets/attacks/shaping/AimDrag.h"
#include "widgets/attacks/shaping/ArmHandles.h"
#include "widgets/attacks/shaping/Ribbon.h"
#include "widgets/document/Transaction.h"
#include "widgets/tools/Drag.h"

#include <QCoreApplication>

#include <variant>

namespace tiltyard::attacks {

class ShapingViewModel;

/// Shapes the previewed attack in the viewport. A drag of its ribbon sets its aim, and a drag of a hand or a tip sets a
/// correction at the time shown. Each drag is one undo step.
class ShapeTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    explicit ShapeTool(ShapingViewModel& viewModel) : viewModel_(viewModel) {}

    /// The hand whose gizmo shows, or else the main one.
    Hand hand() const { return selected_ ? selected_->hand : Hand::Right; }

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;
    bool busy() const override { return press_ && press_->moved; }
    void cancel() override;

private:
    struct KeyPick {
        std::size_t index = 0;
    };

    using Pick = std::variant<std::monostate, tools::GizmoPart, ArmPoint, KeyPick, RibbonPick>;

    struct Press {
        Vec2 from{0};
        Pick pick;
        bool wasSelected = false;
        bool moved = false;
        std::optional<AimDrag> aimDrag;
        std::optional<tools::Drag> keyDrag;
        double keyTime = 0;
    };

    std::optional<ArmHandle> selectedHandle() const;
    tools::Gizmo gizmoOf(const ArmHandle& arm) const;
    Pick pickAt(const Vec2& pixel, const render::Camera& camera) const;
    void press(const Vec2& pixel, const render::Camera& camera);
    void startDrag(const Vec2& pixel, const render::Camera& camera);
    void drag(const render::Input& input, const render::Camera& camera);
    void release();
    void selectKey(std::size_t index);
    void drawKeys(render::RenderList& renderList) const;
    void drawHandles(render::RenderList& renderList, const render::Camera& camera, const Pick& hovered) const;

    ShapingViewModel& viewModel_;
    std::optional<ArmPoint> selected_;
    bool rotates_ = false; ///< The selected hand's gizmo has rings.
    std::optional<Vec2> pointer_;
    std::optional<Press> press_;
    document::Transaction transaction_;
};

} // namespace tiltyard::attacks
