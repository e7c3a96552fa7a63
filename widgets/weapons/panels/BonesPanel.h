#pragma once

#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/panels/WeaponPanel.h"

class QComboBox;
class QSpinBox;

namespace tiltyard::weapons {

class OrderedList;

/// The weapon's bones with their names and positions, and its traces in order.
class BonesPanel : public WeaponPanel {
    Q_OBJECT

public:
    BonesPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel);

private:
    QString refresh() override;
    void makeToolBar();
    void onCellEdited(std::size_t row, int column, const QString& text);
    void onTraceDamageEdited(std::size_t row, const QString& text);

    WeaponEdits edits_;
    OrderedList* bones_;
    OrderedList* traces_;
    QSpinBox* count_;
    QComboBox* snap_;
};

} // namespace tiltyard::weapons
