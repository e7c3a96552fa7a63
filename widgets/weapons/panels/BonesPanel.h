#pragma once

#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/panels/WorkbenchPanel.h"

class QComboBox;
class QSpinBox;

namespace tiltyard {

class OrderedList;

/// The weapon's bones with their names and places, and its traces in order.
class BonesPanel : public WorkbenchPanel {
    Q_OBJECT

public:
    BonesPanel(Editor& host, Workbench& worked);

private:
    QString refresh() override;
    void makeBar();
    void takeTyping(std::size_t row, int column, const QString& text);

    WeaponEdits edits_;
    OrderedList* bones_;
    OrderedList* traces_;
    QSpinBox* count_;
    QComboBox* snap_;
};

} // namespace tiltyard
