#pragma once

#include "core/model/tables/TableSlice.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QTableWidget;

namespace tiltyard::attacks {

class AttacksViewModel;

/// The table's rules as a list to edit and reorder: the same data as the grid.
class RuleList : public QWidget {
    Q_OBJECT

public:
    explicit RuleList(AttacksViewModel& viewModel, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showChoiceMenu(int row, int column);
    void edit(const QString& name, const std::function<void(std::vector<AttackRule>&)>& change);
    void add();
    void remove();
    void moveRule(int by);

    AttacksViewModel& viewModel_;
    QComboBox* kind_;
    QTableWidget* rules_;
};

} // namespace tiltyard::attacks
