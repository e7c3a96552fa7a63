#pragma once

#include <QStyledItemDelegate>

class QSortFilterProxyModel;

namespace tiltyard {

class ReportRowsModel;

/// Draws the picture column of a report's rows: a plan of the ground, or a win rate with its interval.
class RowPictures : public QStyledItemDelegate {
public:
    RowPictures(const ReportRowsModel& rows, const QSortFilterProxyModel& sorted, QObject* parent)
        : QStyledItemDelegate(parent), rows_(rows), sorted_(sorted) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const ReportRowsModel& rows_;
    const QSortFilterProxyModel& sorted_;
};

} // namespace tiltyard
