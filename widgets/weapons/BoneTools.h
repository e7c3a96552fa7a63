#pragma once

#include "widgets/document/Transaction.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard {

class Workbench;

/// A tool whose press, drag and release on the weapon make one undo step.
class WeaponTool : public Tool {
public:
    explicit WeaponTool(Workbench& worked) : bench(worked) {}

    bool input(const Input& input, const Camera& camera) override;
    bool busy() const override { return stroke.active(); }
    void cancel() override { stroke.cancel(); }

protected:
    virtual void press(const Input& input, const Camera& camera) = 0;
    virtual void drag(const Input& input, const Camera& camera) = 0;

    /// The bone under the pointer.
    std::optional<std::size_t> hoveredBone(const Camera& camera) const;

    /// The bone that a new trace starts from: the last one selected.
    std::optional<std::size_t> anchorBone() const;
    void selectBone(std::size_t bone);

    Workbench& bench;
    Transaction stroke;
    std::optional<Vec2> pointer;
};

/// A click adds a bone, joined to the selected one or else to the last. A drag slides it, or an existing bone.
class PlaceBoneTool : public WeaponTool {
    Q_DECLARE_TR_FUNCTIONS(PlaceBoneTool)

public:
    using WeaponTool::WeaponTool;

    void draw(Picture& picture, const Camera& camera) const override;
    QString hint() const override;

private:
    void press(const Input& input, const Camera& camera) override;
    void drag(const Input& input, const Camera& camera) override;
    std::optional<std::size_t> joinedTo() const;

    std::size_t held_ = 0;
    std::optional<Vec2> pressedAt_; ///< Until the pointer has left it, so that a click does not shift a bone.
};

/// Clicking bones one after another, or dragging over them, joins them with traces.
class TraceTool : public WeaponTool {
    Q_DECLARE_TR_FUNCTIONS(TraceTool)

public:
    using WeaponTool::WeaponTool;

    void draw(Picture& picture, const Camera& camera) const override;
    QString hint() const override;

private:
    void press(const Input& input, const Camera& camera) override;
    void drag(const Input& input, const Camera& camera) override;
};

/// Paints the striking part with a ball, which reaches through a thin blade.
class PaintTool : public WeaponTool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    using WeaponTool::WeaponTool;

    bool input(const Input& input, const Camera& camera) override;
    void draw(Picture& picture, const Camera& camera) const override;
    QString hint() const override;

private:
    void press(const Input& input, const Camera& camera) override;
    void drag(const Input& input, const Camera& camera) override;

    double brush_ = 0.07; ///< Its radius, as a share of the weapon's size.
    bool erases_ = false;
};

} // namespace tiltyard
