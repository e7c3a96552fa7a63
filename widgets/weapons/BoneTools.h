#pragma once

#include "widgets/document/Transaction.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard::weapons {

class WeaponsViewModel;

/// A tool whose press, drag and release on the weapon make one undo step.
class WeaponTool : public tools::Tool {
public:
    explicit WeaponTool(WeaponsViewModel& weaponsModel) : viewModel(weaponsModel) {}

    bool input(const render::Input& input, const render::Camera& camera) override;
    bool busy() const override { return transaction.active(); }
    void cancel() override { transaction.cancel(); }

protected:
    virtual void press(const render::Input& input, const render::Camera& camera) = 0;
    virtual void drag(const render::Input& input, const render::Camera& camera) = 0;

    /// The bone under the pointer.
    std::optional<std::size_t> hoveredBone(const render::Camera& camera) const;

    /// The bone that a new trace starts from: the last one selected.
    std::optional<std::size_t> anchorBone() const;
    void selectBone(std::size_t bone);

    WeaponsViewModel& viewModel;
    document::Transaction transaction;
    std::optional<Vec2> pointer;
};

/// A click adds a bone, joined to the selected one or else to the last. A drag slides it, or an existing bone.
class PlaceBoneTool : public WeaponTool {
    Q_DECLARE_TR_FUNCTIONS(PlaceBoneTool)

public:
    using WeaponTool::WeaponTool;

    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;

private:
    void press(const render::Input& input, const render::Camera& camera) override;
    void drag(const render::Input& input, const render::Camera& camera) override;
    std::optional<std::size_t> traceStartBone() const;

    std::size_t draggedBone_ = 0;
    std::optional<Vec2> pressedAt_; ///< Set until the drag starts, so that a click does not move a bone.
};

/// Clicking bones one after another, or dragging over them, joins them with traces.
class TraceTool : public WeaponTool {
    Q_DECLARE_TR_FUNCTIONS(TraceTool)

public:
    using WeaponTool::WeaponTool;

    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;

private:
    void press(const render::Input& input, const render::Camera& camera) override;
    void drag(const render::Input& input, const render::Camera& camera) override;
};

/// Paints the striking part with a spherical brush, which passes through a thin blade.
class PaintTool : public WeaponTool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    using WeaponTool::WeaponTool;

    bool input(const render::Input& input, const render::Camera& camera) override;
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    QString hint() const override;

private:
    void press(const render::Input& input, const render::Camera& camera) override;
    void drag(const render::Input& input, const render::Camera& camera) override;

    double brushRadius_ = 0.07; ///< As a fraction of the weapon's size.
    bool erases_ = false;
};

} // namespace tiltyard::weapons
