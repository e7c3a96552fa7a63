#pragma once

#include "widgets/attacks/CellEdits.h"

#include <QModelIndexList>
#include <QWidget>

class QTableView;

namespace tiltyard {

class CellPainter;
class Editor;
class GridModel;

/// The grid of stance x movement. A drop fills a cell, the selection, a row or column by its heading, or all by the
/// corner.
class CellGrid : public QWidget {
    Q_OBJECT

public:
    CellGrid(Editor& editor, Practice& practice, QWidget* parent = nullptr);

    std::vector<Square> selectedSquares() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void showMenu(const QPoint& onScreen);
    void copy() const;
    void paste() const;
    void showTargets(const QModelIndexList& targets);
    QModelIndexList targetsAt(const QPointF& position) const;
    std::vector<Square> squaresAt(QModelIndexList indexes) const;

    /// What a key does in the grid, in place of what it does to the project's selection. Empty for any other key.
    std::function<void()> deedOf(const QKeyEvent& key);

    Editor& editor_;
    Practice& practice_;
    CellEdits edits_;
    GridModel* model_;
    CellPainter* painter_;
    QTableView* view_;
    bool refreshing_ = false;
};

} // namespace tiltyard
