#pragma once

#include "widgets/tools/Tool.h"

#include <QCoreApplication>

#include <optional>

namespace tiltyard::weapons {

class WeaponsViewModel;

/// A click on a joint makes it the selected bone of the humanoid map. Further clicks cycle through joints that overlap.
class JointPickTool : public tools::Tool {
    Q_DECLARE_TR_FUNCTIONS(JointPickTool)

public:
    explicit JointPickTool(WeaponsViewModel& viewModel) : viewModel_(viewModel) {}

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;

    /// Makes the edit. If that bone was missing, the next missing one is then selected.
    void assign(int joint);

private:
    /// What a click would pick, or `noJoint`.
    int jointUnderPointer(const render::Camera& camera) const;

    WeaponsViewModel& viewModel_;
    std::optional<Vec2> pointer_;
};

} // namespace tiltyard::weapons
