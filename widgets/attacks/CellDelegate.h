#pragma once

#include "widgets/attacks/MoveThumbnails.h"

#include <QStyledItemDelegate>

namespace tiltyard::attacks {

class GridModel;

/// Draws a cell as a card: filled and bold for its own rule, outlined and italic if inherited, dashed if empty.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const AttacksViewModel& viewModel, const GridModel& model, QObject* parent);

    /// The cells that a drop would fill.
    void setDropTargets(QModelIndexList targets) { dropTargets_ = std::move(targets); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const GridModel& model_;
    mutable MoveThumbnails thumbnails_;
    QModelIndexList dropTargets_;
};

} // namespace tiltyard::attacks
