#pragma once

#include <QStyledItemDelegate>

namespace tiltyard::workspace {

/// Draws the outliner's rows with the badges at their right: + on a list, and a problem, lock and eye on an item.
class OutlineDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// The rectangle of a row's last badge (0), or of one before it.
    static QRect badgeRect(const QRect& row, int fromRight);

signals:
    void addClicked(const QModelIndex& list, const QPoint& at);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace tiltyard::workspace
