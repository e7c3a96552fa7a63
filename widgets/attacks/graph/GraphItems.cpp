#include "widgets/attacks/graph/GraphItems.h"

#include "widgets/controls/Theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace tiltyard::attacks {
namespace {

constexpr double nodeThumbnailSide = 46;
constexpr double maxNodeTitleWidth = 150;

} // namespace

void GraphItem::setHighlight(const GraphHighlight& highlight) {
    if (std::exchange(highlight_, highlight) != highlight) {
        update();
    }
}

NodeItem::NodeItem(GraphNode node, const QRectF& area, std::optional<MoveThumbnail> thumbnail, const QFont& font)
    : GraphItem(font), node_(std::move(node)), area_(area), thumbnail_(std::move(thumbnail)) {
    setZValue(1);
}

QSizeF NodeItem::sizeFor(const GraphNode& node, const QFont& font) {
    const QFontMetricsF metrics(font);
    const double title = std::clamp(metrics.horizontalAdvance(node.title) + 2, 40.0, maxNodeTitleWidth);
    return node.kind == GraphNode::Kind::Move ? QSizeF(nodeThumbnailSide + title + 14, nodeThumbnailSide)
                                              : QSizeF(title + 22, metrics.height() + 10);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const controls::Theme& theme = controls::theme();
    const bool isMove = node_.kind == GraphNode::Kind::Move;
    const bool marked = highlight().selected || highlight().inCombo;
    QColor fill = node_.kind == GraphNode::Kind::Forced || !node_.reachable ? theme.panel : theme.raised;
    QColor outline = node_.kind == GraphNode::Kind::Button ? theme.mutedText : theme.faintText;
    if (highlight().selected) {
        fill = theme.selection;
    }
    if (highlight().playing) {
        fill = controls::blended(theme.panel, theme.good, 0.4);
        outline = theme.good;
    }
    painter->setPen(QPen(marked ? theme.accent : outline, marked || highlight().playing ? 2 : 1,
                         node_.reachable ? Qt::SolidLine : Qt::DashLine));
    painter->setBrush(fill);
    const double radius = isMove ? 6 : area_.height() / 2;
    painter->drawRoundedRect(area_, radius, radius);

    if (thumbnail_) {
        paintThumbnail(*painter,
                       QRectF(area_.topLeft(), QSizeF(nodeThumbnailSide, nodeThumbnailSide)).adjusted(4, 4, -2, -4),
                       *thumbnail_, theme.seriesColour(1), theme.mutedText);
    }
    const QRectF text = area_.adjusted(thumbnail_ ? nodeThumbnailSide + 2 : 6, 0, -6, 0);
    painter->setFont(font());
    painter->setPen(node_.reachable && node_.kind != GraphNode::Kind::Forced ? theme.text : theme.mutedText);
    painter->drawText(text, Qt::AlignCenter,
                      QFontMetricsF(font()).elidedText(node_.title, Qt::ElideMiddle, text.width()));
}

ArrowItem::ArrowItem(GraphArrow arrow, EdgeRoute route, const QFont& font)
    : GraphItem(font), arrow_(std::move(arrow)), route_(std::move(route)) {
    QPainterPathStroker stroker;
    stroker.setWidth(9);
    QPainterPath label;
    label.addRect(route_.label);
    shape_ = stroker.createStroke(route_.path).united(label);
}

QSizeF ArrowItem::labelSizeFor(const GraphArrow& arrow, const QFont& font) {
    return arrow.label.isEmpty() ? QSizeF(0, 0) : QFontMetricsF(font).size(0, arrow.label) + QSizeF(12, 4);
}

void ArrowItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const controls::Theme& theme = controls::theme();
    const bool marked = highlight().selected || highlight().inCombo;
    const QColor colour = marked ? theme.accent : arrow_.link ? theme.mutedText : theme.faintText;
    paintArrow(*painter, route_.path,
               QPen(colour, marked ? 2.2 : 1.3, route_.closesLoop ? Qt::DashLine : Qt::SolidLine));
    if (!arrow_.label.isEmpty()) {
        painter->setPen(QPen(marked ? theme.accent : theme.border, 1));
        painter->setBrush(highlight().selected ? theme.selection : theme.field);
        painter->drawRoundedRect(route_.label, 4, 4);
        painter->setFont(font());
        painter->setPen(arrow_.link || marked ? theme.text : theme.mutedText);
        painter->drawText(route_.label, Qt::AlignCenter, arrow_.label);
    }
}

void paintArrow(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    painter.strokePath(path, pen);
    const QLineF end(path.currentPosition(),
                     path.pointAtPercent(path.percentAtLength(std::max(0.0, path.length() - 5))));
    painter.save();
    painter.translate(end.p1());
    painter.rotate(-end.angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{{-1, 0}, {8, -4}, {8, 4}});
    painter.restore();
}

} // namespace tiltyard::attacks
