#pragma once

#include <QWidget>

class QAction;
class QLabel;

namespace tiltyard::attacks {

class AttacksViewModel;

/// Shown while the table is previewed with a weapon that does not use it, since a scenario would play other moves.
class TableUseNote : public QWidget {
    Q_OBJECT

public:
    /// `useTable` gives the table to the weapon.
    TableUseNote(const AttacksViewModel& viewModel, QAction* useTable, QWidget* parent = nullptr);

private:
    void refresh();

    const AttacksViewModel& viewModel_;
    QLabel* text_;
};

} // namespace tiltyard::attacks
