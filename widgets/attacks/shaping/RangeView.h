#pragma once

#include "core/previews/StrikeRange.h"

#include <QWidget>

class QPainter;

namespace tiltyard::attacks {

/// Draws where an attack can hit targets of several heights, from the side or from above.
class RangeView : public QWidget {
    Q_OBJECT

public:
    enum class Projection : std::uint8_t { Side, Plan };

    explicit RangeView(Projection projection, QWidget* parent = nullptr);

    void setRange(const previews::StrikeRange& range, const previews::TargetSize& fighter);

    /// The colour of the range's target with this index.
    static QColor colourOfTarget(std::size_t index);

    QSize minimumSizeHint() const override { return {70, 70}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In metres. Ahead is to the right in both views.
    QPointF project(const Vec3& point) const;
    QRectF extent() const;
    void paintGrid(QPainter& painter, const QTransform& toPixels) const;
    void paintSideTargets(QPainter& painter, const QTransform& toPixels) const;
    void paintPlanTargets(QPainter& painter, const QTransform& toPixels) const;

    Projection projection_;
    previews::StrikeRange range_;
    previews::TargetSize fighter_;
};

} // namespace tiltyard::attacks
