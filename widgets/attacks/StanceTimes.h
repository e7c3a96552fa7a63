#pragma once

#include <QTableWidget>

namespace tiltyard {

class Practice;

/// The played attack's wind-up, active and recovery time, reach and damage in each stance.
class StanceTimes : public QTableWidget {
    Q_OBJECT

public:
    explicit StanceTimes(const Practice& practice, QWidget* parent = nullptr);

private:
    void refresh();

    const Practice& practice_;
};

} // namespace tiltyard
