#include "widgets/balance/RowChartDelegate.h"

#include "widgets/balance/ReportModels.h"
#include "widgets/controls/Theme.h"

#include <QPainter>
#include <QSortFilterProxyModel>

namespace tiltyard::balance {

namespace {

/// The fighter faces up, so its right hand is on the right.
void paintFootprint(QPainter& painter, const QRectF& box, const reports::Footprint& footprint, double extent) {
    const double scale = box.height() / (1.5 * extent);
    const QPointF fighter(box.center().x(), box.top() + extent * scale);
    const double side = footprint.cellSize * scale + 0.5;
    for (const Vec2& cell : footprint.cells) {
        const QPointF centre = fighter - QPointF(cell.x, cell.y) * scale;
        painter.fillRect(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), controls::theme().accent);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(controls::theme().text);
    painter.drawEllipse(fighter, 1.8, 1.8);
}

void paintInterval(QPainter& painter, const QRectF& box, const reports::ReportRow& row, std::size_t firstValueColumn) {
    const auto at = [&](double percent) {
        return QPointF(box.left() + 8 + (box.width() - 16) * percent / 100, box.center().y());
    };
    const auto valuePoint = [&](std::size_t offset) {
        return at(reports::numberIn(row.cells[firstValueColumn + offset]).value_or(0));
    };
    for (const double percent : {0, 25, 50, 75, 100}) {
        painter.setPen(percent == 50 ? controls::theme().mutedText : controls::theme().border);
        painter.drawLine(QPointF(at(percent).x(), box.top()), QPointF(at(percent).x(), box.bottom()));
    }
    painter.setPen(QPen(controls::theme().accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(valuePoint(1), valuePoint(2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(controls::theme().text);
    painter.drawEllipse(valuePoint(0), 3.5, 3.5);
}

} // namespace

void RowChartDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (index.column() != rows_.chartColumn()) {
        return;
    }
    const reports::ReportTable& table = *rows_.table();
    const reports::ReportRow& row = table.rows[static_cast<std::size_t>(sorted_.mapToSource(index).row())];
    painter->save();
    painter->setClipRect(option.rect);
    painter->setRenderHint(QPainter::Antialiasing);
    if (table.chart == reports::ChartKind::Footprint) {
        paintFootprint(*painter, option.rect, row.footprint, rows_.footprintExtent());
    } else {
        paintInterval(*painter, option.rect, row, table.keyColumns);
    }
    painter->restore();
}

QSize RowChartDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (index.column() != rows_.chartColumn()) {
        return QStyledItemDelegate::sizeHint(option, index);
    }
    return {rows_.table()->chart == reports::ChartKind::Footprint ? 44 : 200, option.fontMetrics.height()};
}

} // namespace tiltyard::balance
