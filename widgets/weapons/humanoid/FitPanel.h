#pragma once

#include "widgets/weapons/humanoid/CharacterPanel.h"

class QLabel;

namespace tiltyard::weapons {

class FitTable;

/// How well each borrowed clip fits the character. The selected one plays beside its source.
class FitPanel : public CharacterPanel {
    Q_OBJECT

public:
    FitPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel);

private:
    void refreshCharacter() override;
    void refreshSummary();

    FitTable* table_;
    QLabel* summary_;
};

} // namespace tiltyard::weapons
