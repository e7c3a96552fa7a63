#pragma once

#include "widgets/attacks/CellEdits.h"

#include <QModelIndexList>
#include <QWidget>

class QTableView;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::attacks {

class CellDelegate;
class GridModel;

/// The grid of stance x movement. A drop fills a cell, the selection, a row or column by its heading, or all by the
/// corner.
class CellGrid : public QWidget {
    Q_OBJECT

public:
    CellGrid(workspace::Editor& editor, AttacksViewModel& viewModel, QWidget* parent = nullptr);

    std::vector<GridCell> selectedCells() const;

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
    void showDropTargets(const QModelIndexList& targets);
    QModelIndexList dropTargetsAt(const QPointF& position) const;
    std::vector<GridCell> cellsAt(QModelIndexList indexes) const;

    /// The grid's handler for a key, which overrides the editor's shortcut. Empty for any other key.
    std::function<void()> handlerFor(const QKeyEvent& key);

    workspace::Editor& editor_;
    AttacksViewModel& viewModel_;
    CellEdits edits_;
    GridModel* model_;
    CellDelegate* delegate_;
    QTableView* view_;
    bool refreshing_ = false;
};

} // namespace tiltyard::attacks
