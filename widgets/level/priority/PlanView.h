#pragma once

#include "core/geometry/Math.h"

#include <QWidget>

namespace tiltyard {

class Document;
class Preview;
class Survey;
struct Inks;

/// The survey's slice seen from above, with X to the right and Z down. Each winner has a colour and a pattern.
/// Pointing asks the survey about a place, and a click selects the winner there.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(Document& document, const Preview& preview, Survey& survey, QWidget* parent = nullptr);

    QPointF pixelOf(const Vec3& point) const;

    /// Asked at each repaint.
    std::function<bool()> showsBug = [] { return true; };

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From (x, z) to pixels.
    QTransform fit() const;
    Vec3 pointAt(const QPointF& pixel) const;

    void paintWinners(QPainter& painter, const Inks& inks) const;
    void paintSolids(QPainter& painter) const;
    void paintBug(QPainter& painter, const Inks& inks) const;
    void paintNames(QPainter& painter, const Inks& inks) const;
    void paintBodies(QPainter& painter, const Inks& inks) const;

    Document& document_;
    const Preview& preview_;
    Survey& survey_;
};

} // namespace tiltyard
