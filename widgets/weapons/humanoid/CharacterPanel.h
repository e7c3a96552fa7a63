#pragma once

#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/panels/WeaponPanel.h"

namespace tiltyard::weapons {

/// A panel about the character, which puts the viewport in its own view for as long as it is in front.
class CharacterPanel : public WeaponPanel {
    Q_OBJECT

public:
    CharacterPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel, const QString& name,
                   CharacterView view);

protected:
    /// Called only while there is a character with a model.
    virtual void refreshCharacter() = 0;

    /// Selects the character if need be, and shows this panel's view.
    void showView();

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QString refresh() final;

    CharacterView view_;
};

} // namespace tiltyard::weapons
