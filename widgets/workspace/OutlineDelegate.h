#pragma once

#include <QStyledItemDelegate>

namespace tiltyard {

/// Draws the outliner's rows with the marks at their right: + on a list, and a problem, lock and eye on an item.
class OutlineDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// The place of a row's last mark (0), or of one before it.
    static QRect markRect(const QRect& row, int fromRight);

signals:
    void addClicked(const QModelIndex& list, const QPoint& at);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace tiltyard
