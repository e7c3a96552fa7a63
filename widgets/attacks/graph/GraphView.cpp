#include "widgets/attacks/graph/GraphView.h"

#include "widgets/controls/Theme.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tiltyard::attacks {
namespace {

/// Null for any other key.
QPointF directionOfArrowKey(int key) {
    return {(key == Qt::Key_Right ? 1.0 : 0.0) - (key == Qt::Key_Left ? 1.0 : 0.0),
            (key == Qt::Key_Down ? 1.0 : 0.0) - (key == Qt::Key_Up ? 1.0 : 0.0)};
}

} // namespace

GraphView::GraphView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
    setFrameShape(NoFrame);
}

void GraphView::setGraph(GraphModel graph, const std::vector<std::optional<MoveThumbnail>>& thumbnails) {
    const bool wasEmpty = nodeItems_.empty();
    graph_ = std::move(graph);
    drag_.reset();
    current_.reset();
    nodeItems_.clear();
    arrowItems_.clear();
    scene()->clear();

    std::vector<LayoutNode> nodes;
    for (const GraphNode& node : graph_.nodes()) {
        nodes.push_back({NodeItem::sizeFor(node, font()), node.kind != GraphNode::Kind::Move});
    }
    std::vector<LayoutEdge> edges;
    for (const GraphArrow& arrow : graph_.arrows()) {
        edges.push_back({arrow.from, arrow.to, ArrowItem::labelSizeFor(arrow, font())});
    }
    const GraphLayout layout = layOutInLayers(nodes, edges);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        scene()->addItem(
            nodeItems_.emplace_back(new NodeItem(graph_.nodes()[i], layout.nodes[i], thumbnails[i], font())));
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
        scene()->addItem(arrowItems_.emplace_back(new ArrowItem(graph_.arrows()[i], layout.edges[i], font())));
    }
    setSceneRect(scene()->itemsBoundingRect().adjusted(-8, -6, 8, 6));
    if (fits_) {
        zoomToFit();
    }
    if (wasEmpty) {
        ensureVisible(QRectF(sceneRect().topLeft(), QSizeF(1, 1)), 0, 0);
    }
}

std::vector<GraphPart> GraphView::parts() const {
    std::vector<GraphPart> all;
    for (std::size_t i = 0; i < nodeItems_.size(); ++i) {
        all.push_back({GraphPart::Kind::Node, i});
    }
    for (std::size_t i = 0; i < arrowItems_.size(); ++i) {
        all.push_back({GraphPart::Kind::Arrow, i});
    }
    return all;
}

GraphItem& GraphView::itemOf(const GraphPart& part) const {
    if (part.kind == GraphPart::Kind::Node) {
        return *nodeItems_[part.index];
    }
    return *arrowItems_[part.index];
}

void GraphView::setCurrent(const std::optional<GraphPart>& part) {
    if (std::exchange(current_, part) != part && part) {
        ensureVisible(itemOf(*part).area(), 8, 8);
    }
}

void GraphView::zoomToFit() {
    constexpr double smallestLegible = 0.7;
    fits_ = true;
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    const double zoom = std::clamp(std::min(room.width() / std::max(1.0, sceneRect().width()),
                                            room.height() / std::max(1.0, sceneRect().height())),
                                   smallestLegible, 1.0);
    setTransformationAnchor(NoAnchor);
    setTransform(QTransform::fromScale(zoom, zoom));
    setTransformationAnchor(AnchorUnderMouse);
}

void GraphView::zoomBy(double factor) {
    fits_ = false;
    const double zoom = std::clamp(transform().m11() * factor, 0.2, 2.5);
    setTransform(QTransform::fromScale(zoom, zoom));
}

// A label lies over the lines of other arrows that pass close by.
std::optional<GraphPart> GraphView::partAt(const QPoint& position) const {
    const QPointF point = mapToScene(position);
    const std::vector<GraphPart> all = parts();
    auto found = std::ranges::find_if(all, [&](const GraphPart& part) { return itemOf(part).area().contains(point); });
    if (found == all.end()) {
        found = std::ranges::find_if(all, [&](const GraphPart& part) { return itemOf(part).contains(point); });
    }
    return found == all.end() ? std::nullopt : std::optional(*found);
}

// Left and right follow the arrows where they can. Otherwise the nearest wins, and straight ahead counts as nearer.
std::optional<GraphPart> GraphView::neighbour(const QPointF& direction) const {
    if (!current_) {
        return nodeItems_.empty() ? std::nullopt : std::optional(GraphPart{});
    }
    const auto touches = [this](const GraphPart& a, const GraphPart& b) {
        if (a.kind == b.kind) {
            return false;
        }
        const GraphArrow& arrow = graph_.arrows()[(a.kind == GraphPart::Kind::Arrow ? a : b).index];
        const std::size_t node = (a.kind == GraphPart::Kind::Node ? a : b).index;
        return arrow.from == node || arrow.to == node;
    };
    std::optional<GraphPart> best;
    std::pair lowest(true, std::numeric_limits<double>::infinity());
    for (const GraphPart& part : parts()) {
        const QPointF offset = itemOf(part).area().center() - itemOf(*current_).area().center();
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = (offset - direction * ahead).manhattanLength();
        const std::pair cost(direction.x() == 0 || !touches(part, *current_), ahead + 4 * aside);
        if (ahead > 1 && cost < lowest) {
            lowest = cost;
            best = part;
        }
    }
    return best;
}

bool GraphView::handlesKey(const QKeyEvent& event) const {
    const int key = event.key();
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) &&
           (!directionOfArrowKey(key).isNull() || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F ||
            key == Qt::Key_Plus || key == Qt::Key_Minus || (key == Qt::Key_Escape && drag_));
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && handlesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        viewport()->update();
    }
    return QGraphicsView::event(event);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!handlesKey(*event)) {
        QGraphicsView::keyPressEvent(event);
    } else if (const QPointF direction = directionOfArrowKey(key); !direction.isNull()) {
        if (const std::optional<GraphPart> next = neighbour(direction)) {
            emit picked(*next);
        }
    } else if (key == Qt::Key_Escape) {
        drag_.reset();
        viewport()->update();
    } else if (key == Qt::Key_F) {
        zoomToFit();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Plus ? 1.2 : 1 / 1.2);
    } else if (const std::optional<GraphPart> part = current_) {
        emit activated(*part);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    const std::optional<GraphPart> part = event->button() == Qt::MiddleButton ? std::nullopt : partAt(event->pos());
    if (!part) {
        pannedAt_ = event->button() == Qt::RightButton ? std::nullopt : std::optional(event->pos());
        return;
    }
    if (event->modifiers() & Qt::ShiftModifier) {
        emit pickedToExtend(*part);
        return;
    }
    // It is under the pointer, so the view must not scroll to it.
    current_ = part;
    if (event->button() == Qt::LeftButton && part->kind == GraphPart::Kind::Node &&
        graph_.nodes()[part->index].kind != GraphNode::Kind::Forced) {
        drag_ = LinkDrag{part->index};
    }
    emit picked(*part);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (pannedAt_) {
        const QPoint moved = event->pos() - *std::exchange(pannedAt_, event->pos());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    } else if (drag_) {
        drag_->pointer = mapToScene(event->pos());
        drag_->hasLeft = drag_->hasLeft || !nodeItems_[drag_->from]->area().contains(drag_->pointer);
        const std::optional<GraphPart> part = partAt(event->pos());
        const bool onMove =
            part && part->kind == GraphPart::Kind::Node && graph_.nodes()[part->index].kind == GraphNode::Kind::Move;
        drag_->target = onMove && drag_->hasLeft ? std::optional(part->index) : std::nullopt;
        if (drag_->hasLeft) {
            ensureVisible(QRectF(drag_->pointer, QSizeF(1, 1)), 4, 4);
        }
        viewport()->update();
    } else {
        QGraphicsView::mouseMoveEvent(event);
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pannedAt_.reset();
    viewport()->update();
    if (const std::optional<LinkDrag> drag = std::exchange(drag_, std::nullopt); drag && drag->target) {
        emit linkDragged(drag->from, *drag->target);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<GraphPart> part = partAt(event->pos());
        part && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        emit activated(*part);
    } else {
        mousePressEvent(event);
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier) {
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    } else {
        QGraphicsView::wheelEvent(event);
    }
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fits_) {
        zoomToFit();
    }
}

void GraphView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, controls::theme().panel);
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const QColor accent = controls::theme().accent;
    painter->setBrush(Qt::NoBrush);
    if (drag_ && drag_->hasLeft) {
        const QRectF from = nodeItems_[drag_->from]->area();
        QPainterPath line({from.right(), from.center().y()});
        line.quadTo(line.currentPosition() + QPointF(30, 0), drag_->pointer);
        paintArrow(*painter, line, QPen(accent, 2));
        if (drag_->target) {
            painter->setPen(QPen(accent, 2.5));
            painter->drawRoundedRect(nodeItems_[*drag_->target]->area(), 6, 6);
        }
    }
    if (hasFocus()) {
        painter->save();
        painter->resetTransform();
        painter->setPen(QPen(accent, 1));
        painter->drawRect(QRectF(viewport()->rect()).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
}

} // namespace tiltyard::attacks
