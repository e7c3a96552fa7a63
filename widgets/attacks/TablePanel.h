#pragma once

#include "widgets/attacks/Offer.h"

#include <QStackedWidget>

class QLabel;
class QTabBar;

namespace tiltyard {

class CellGrid;
class ClipBrowser;
class Editor;
class Practice;

/// The clip browser beside the grid and its tabs, above the timeline. With no table it says how to start one.
class TablePanel : public QStackedWidget {
    Q_OBJECT

public:
    TablePanel(Editor& editor, Practice& practice, QWidget* parent = nullptr);

    const CellGrid& grid() const { return *grid_; }
    const ClipBrowser& browser() const { return *browser_; }

private:
    QWidget* makeGridSide(Editor& editor);
    void refresh();

    Practice& practice_;
    ClipBrowser* browser_;
    CellGrid* grid_;
    QTabBar* tabs_;
    QLabel* summary_;
};

} // namespace tiltyard
