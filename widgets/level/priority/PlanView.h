#pragma once

#include "core/geometry/Math.h"
#include "core/model/Path.h"
#include "widgets/level/priority/BackgroundValue.h"
#include "widgets/level/priority/PlanPicture.h"

#include <QWidget>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::render {
struct ViewportPalette;
} // namespace tiltyard::render

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::level {

class PriorityAnalysis;

/// The level's walls and the priority slice seen from above, with X to the right and Z down. Each winner has a colour
/// and a pattern. Hovering sets the probe point, and a click selects. The wheel zooms, and the other buttons pan.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(document::Document& document, const scene::Preview& preview, PriorityAnalysis& analysis,
             QWidget* parent = nullptr);

    QPointF pixelOf(const Vec3& point) const;

    /// Called at each repaint.
    std::function<bool()> showsPriorityBug = [] { return true; };

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From (x, z) to pixels.
    QTransform worldToPixels() const;
    Vec3 pointAt(const QPointF& pixel) const;

    /// An actor, else a wall, else the winner, else the solid that the pixel is inside or above.
    std::optional<Path> itemAt(const QPointF& pixel) const;

    /// Paints the level again if it has changed, and a large one in the background.
    void updatePicture();
    void paintNote(QPainter& painter, const QString& text) const;
    QString unfinishedNote() const;
    void paintBodies(QPainter& painter, const render::ViewportPalette& colors) const;

    document::Document& document_;
    const scene::Preview& preview_;
    PriorityAnalysis& analysis_;
    QTransform zoom_; ///< Applied to the pixels of the view that fits the level.
    QPointF lastPixel_;
    PlanContents contents_; ///< Of the latest picture, which may be unfinished.
    BackgroundValue<PlanPicture> picture_;
};

} // namespace tiltyard::level
