#pragma once

#include "widgets/attacks/graph/GraphItems.h"

#include <QGraphicsView>

namespace tiltyard::attacks {

/// A node or an arrow of a `GraphModel`.
struct GraphPart {
    enum class Kind : std::uint8_t { Node, Arrow };

    Kind kind = Kind::Node;
    std::size_t index = 0;

    bool operator==(const GraphPart&) const = default;
};

/// Lays out and draws a move graph, and reports what the pointer and the keys ask for. It edits nothing.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    const GraphModel& graph() const { return graph_; }

    /// `thumbnails` has one for each node.
    void setGraph(GraphModel graph, const std::vector<std::optional<MoveThumbnail>>& thumbnails);

    std::vector<GraphPart> parts() const;
    GraphItem& itemOf(const GraphPart& part) const;

    /// Where the arrow keys start from. It is scrolled into view.
    void setCurrent(const std::optional<GraphPart>& part);

    /// Shows as much as stays legible, and keeps doing so until the next zoom.
    void zoomToFit();

signals:
    void picked(const tiltyard::attacks::GraphPart& part);

    /// With Shift.
    void pickedToExtend(const tiltyard::attacks::GraphPart& part);

    /// By Enter or a double-click.
    void activated(const tiltyard::attacks::GraphPart& part);

    void linkDragged(std::size_t fromNode, std::size_t toNode);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    struct LinkDrag {
        std::size_t from = 0;
        QPointF pointer;
        bool hasLeft = false; ///< The node that it began on, so that coming back makes a loop.
        std::optional<std::size_t> target;
    };

    std::optional<GraphPart> partAt(const QPoint& position) const;
    std::optional<GraphPart> neighbour(const QPointF& direction) const;
    bool handlesKey(const QKeyEvent& event) const;
    void zoomBy(double factor);

    GraphModel graph_;
    std::vector<NodeItem*> nodeItems_; ///< The scene owns these and the arrows.
    std::vector<ArrowItem*> arrowItems_;
    std::optional<GraphPart> current_;
    std::optional<LinkDrag> drag_;
    std::optional<QPoint> pannedAt_;
    bool fits_ = true;
};

} // namespace tiltyard::attacks
