#pragma once

#include "widgets/attacks/MoveThumbnails.h"
#include "widgets/attacks/graph/GraphModel.h"
#include "widgets/attacks/graph/LayeredLayout.h"

#include <QFont>
#include <QGraphicsItem>

namespace tiltyard::attacks {

/// How a node or an arrow stands out.
struct GraphHighlight {
    bool selected = false; ///< Or the target of a drag.
    bool inCombo = false;
    bool playing = false;

    bool operator==(const GraphHighlight&) const = default;
};

/// A node or an arrow. They only paint: the view handles all input.
class GraphItem : public QGraphicsItem {
public:
    explicit GraphItem(const QFont& font) : font_(font) {}

    const GraphHighlight& highlight() const { return highlight_; }
    void setHighlight(const GraphHighlight& highlight);

    /// The node's box or the arrow's label.
    virtual QRectF area() const = 0;

protected:
    const QFont& font() const { return font_; }

private:
    QFont font_;
    GraphHighlight highlight_;
};

class NodeItem : public GraphItem {
public:
    NodeItem(GraphNode node, const QRectF& area, std::optional<MoveThumbnail> thumbnail, const QFont& font);

    static QSizeF sizeFor(const GraphNode& node, const QFont& font);

    QRectF area() const override { return area_; }
    QRectF boundingRect() const override { return area_.adjusted(-2, -2, 2, 2); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    GraphNode node_;
    QRectF area_;
    std::optional<MoveThumbnail> thumbnail_;
};

class ArrowItem : public GraphItem {
public:
    ArrowItem(GraphArrow arrow, EdgeRoute route, const QFont& font);

    static QSizeF labelSizeFor(const GraphArrow& arrow, const QFont& font);

    QRectF area() const override { return route_.label; }
    QRectF boundingRect() const override { return shape_.controlPointRect().adjusted(-3, -3, 3, 3); }
    QPainterPath shape() const override { return shape_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    GraphArrow arrow_;
    EdgeRoute route_;
    QPainterPath shape_;
};

/// Draws the line, with a head at its end.
void paintArrow(QPainter& painter, const QPainterPath& path, const QPen& pen);

} // namespace tiltyard::attacks
