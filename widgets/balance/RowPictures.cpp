#include "widgets/balance/RowPictures.h"

#include "widgets/balance/ReportModels.h"
#include "widgets/controls/Theme.h"

#include <QPainter>
#include <QSortFilterProxyModel>

namespace tiltyard {

namespace {

/// The fighter faces up, so its right hand is on the right.
void paintPlan(QPainter& painter, const QRectF& box, const GroundPlan& plan, double extent) {
    const double scale = box.height() / (1.5 * extent);
    const QPointF fighter(box.center().x(), box.top() + extent * scale);
    const double side = plan.step * scale + 0.5;
    for (const Vec2& square : plan.struck) {
        const QPointF centre = fighter - QPointF(square.x, square.y) * scale;
        painter.fillRect(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), theme().accent);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawEllipse(fighter, 1.8, 1.8);
}

void paintInterval(QPainter& painter, const QRectF& box, const ReportRow& row, std::size_t firstFigure) {
    const auto at = [&](double share) {
        return QPointF(box.left() + 8 + (box.width() - 16) * share / 100, box.center().y());
    };
    const auto figure = [&](std::size_t offset) { return at(figureIn(row.cells[firstFigure + offset]).value_or(0)); };
    for (const double share : {0, 25, 50, 75, 100}) {
        painter.setPen(share == 50 ? theme().mutedText : theme().border);
        painter.drawLine(QPointF(at(share).x(), box.top()), QPointF(at(share).x(), box.bottom()));
    }
    painter.setPen(QPen(theme().accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(figure(1), figure(2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawEllipse(figure(0), 3.5, 3.5);
}

} // namespace

void RowPictures::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (index.column() != rows_.pictureColumn()) {
        return;
    }
    const ReportTable& table = *rows_.table();
    const ReportRow& row = table.rows[static_cast<std::size_t>(sorted_.mapToSource(index).row())];
    painter->save();
    painter->setClipRect(option.rect);
    painter->setRenderHint(QPainter::Antialiasing);
    if (table.figure == ReportFigure::GroundPlan) {
        paintPlan(*painter, option.rect, row.plan, rows_.planExtent());
    } else {
        paintInterval(*painter, option.rect, row, table.keyColumns);
    }
    painter->restore();
}

QSize RowPictures::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (index.column() != rows_.pictureColumn()) {
        return QStyledItemDelegate::sizeHint(option, index);
    }
    return {rows_.table()->figure == ReportFigure::GroundPlan ? 44 : 200, option.fontMetrics.height()};
}

} // namespace tiltyard
