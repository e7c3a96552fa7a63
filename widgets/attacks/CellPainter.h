#pragma once

#include "widgets/attacks/MoveSketches.h"

#include <QStyledItemDelegate>

namespace tiltyard {

class GridModel;

/// Draws a cell as a card: filled and bold for its own rule, outlined and slanted if inherited, dashed if empty.
class CellPainter : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellPainter(const Practice& practice, const GridModel& model, QObject* parent);

    /// The cells that a drop would fill.
    void setTargets(QModelIndexList targets) { targets_ = std::move(targets); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const GridModel& model_;
    mutable MoveSketches sketches_;
    QModelIndexList targets_;
};

} // namespace tiltyard
