#pragma once

#include "widgets/weapons/panels/WeaponPanel.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace tiltyard::weapons {

/// Who holds the weapon and in which hand, the clip that it plays, and which of its meshes show.
class WielderPanel : public WeaponPanel {
    Q_OBJECT

public:
    WielderPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel);

private:
    QString refresh() override;
    void makeLists();
    void fillClips();
    void fillMeshes();

    QComboBox* character_;
    QComboBox* hand_;
    QLineEdit* search_;
    QTreeWidget* clips_;
    QListWidget* meshes_;
    QStringList clipNames_;
};

} // namespace tiltyard::weapons
