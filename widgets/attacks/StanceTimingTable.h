#pragma once

#include <QTableWidget>

namespace tiltyard::attacks {

class AttacksViewModel;

/// The played attack's wind-up, active and recovery time, reach and damage in each stance.
class StanceTimingTable : public QTableWidget {
    Q_OBJECT

public:
    explicit StanceTimingTable(const AttacksViewModel& viewModel, QWidget* parent = nullptr);

private:
    void refresh();

    const AttacksViewModel& viewModel_;
};

} // namespace tiltyard::attacks
