#pragma once

#include "widgets/attacks/MoveRef.h"
#include "widgets/workspace/Command.h"

#include <QStackedWidget>

class QLabel;
class QTabBar;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::attacks {

class CellGrid;
class ClipBrowser;
class ClipTimeline;
class AttacksViewModel;

inline constexpr workspace::CommandId diagonalsCommand{"attacks.diagonals"};

/// The clip browser beside the grid and its tabs, above the timeline. With no table it says how to start one.
class TablePanel : public QStackedWidget {
    Q_OBJECT

public:
    TablePanel(workspace::Editor& editor, AttacksViewModel& viewModel, QWidget* parent = nullptr);

    const CellGrid& grid() const { return *grid_; }
    const ClipBrowser& browser() const { return *browser_; }
    const ClipTimeline& timeline() const { return *timeline_; }

private:
    QWidget* makeGridPane(workspace::Editor& editor);
    void refresh();

    AttacksViewModel& viewModel_;
    ClipBrowser* browser_;
    CellGrid* grid_;
    QTabBar* tabs_;
    QLabel* summary_;
    ClipTimeline* timeline_;
};

} // namespace tiltyard::attacks
