#pragma once

#include <QStyledItemDelegate>

class QSortFilterProxyModel;

namespace tiltyard::balance {

class ReportRowsModel;

/// Draws the chart column of a report's rows: an attack's footprint, or a win rate with its confidence interval.
class RowChartDelegate : public QStyledItemDelegate {
public:
    RowChartDelegate(const ReportRowsModel& rows, const QSortFilterProxyModel& sorted, QObject* parent)
        : QStyledItemDelegate(parent), rows_(rows), sorted_(sorted) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const ReportRowsModel& rows_;
    const QSortFilterProxyModel& sorted_;
};

} // namespace tiltyard::balance
