#pragma once

#include "widgets/document/Transaction.h"
#include "widgets/level/building/Additions.h"
#include "widgets/tools/Tool.h"

#include <QCoreApplication>

namespace tiltyard {

class Preview;
class SelectTool;

enum class DrawnShape : std::uint8_t { Box, Sphere, Cylinder, Footprint };

/// Draws a solid or a volume: first its base, on what lies under the pointer, and then its height.
/// The whole is one undo step, which shows in the running preview while it is pulled.
class DrawTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DrawTool)

public:
    /// It snaps as `select` does.
    DrawTool(Document& document, const Preview& preview, const SelectTool& select);

    DrawnShape shape = DrawnShape::Box;
    Substance substance;

    /// Called when something has been drawn and selected.
    std::function<void()> finished;

    bool input(const Input& input, const Camera& camera) override;
    void draw(Picture& picture, const Camera& camera) const override;
    QString hint() const override;
    bool busy() const override { return phase_ != Phase::Idle; }
    void cancel() override;

private:
    enum class Phase : std::uint8_t { Idle, Base, Height };

    void point(const Input& input, const Camera& camera);
    void press(const Input& input, const Camera& camera);
    void release(const Input& input, const Camera& camera);
    bool takeKey(const Input& input);
    void addCorner(const Input& input, const Camera& camera);
    void startPulling();
    void show();
    void finish();

    PlacedShape drawn() const;
    QString sizeText() const;

    Document& document_;
    const Preview& preview_;
    const SelectTool& select_;

    Phase phase_ = Phase::Idle;
    std::optional<Vec3> cursor_;
    std::vector<Vec3> corners_; ///< Of a footprint; else where the drag began and ended.
    Vec2 pressedAt_{0};
    Vec2 pixel_{0};
    Vec2 pulledFrom_{0};
    double height_ = 0;
    Transaction transaction_;
    Path made_;
};

} // namespace tiltyard
