#pragma once

#include "core/previews/ReachMap.h"

#include <QWidget>

namespace tiltyard::flyers {

/// A reach map from above, with X to the right and Z downwards, beside its legend. A click, or the arrow keys and
/// Enter, picks a start.
class ReachView : public QWidget {
    Q_OBJECT

public:
    explicit ReachView(QWidget* parent = nullptr);

    /// `stale` means that the project has changed since the map was computed.
    void setMap(const previews::ReachMap& map, bool stale);

    std::optional<std::size_t> hovered() const { return hovered_; }
    QRectF cellRect(std::size_t cell) const;

    QSize minimumSizeHint() const override;

signals:
    void picked(std::size_t cell);
    void hoverChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    double cellSize() const;
    std::optional<std::size_t> cellAt(const QPointF& pixel) const;
    void hover(std::optional<std::size_t> cell);
    void pickHovered();
    void paintLegend(QPainter& painter) const;

    previews::ReachMap map_;
    bool stale_ = false;
    std::optional<std::size_t> hovered_;
};

} // namespace tiltyard::flyers
