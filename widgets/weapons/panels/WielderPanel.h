#pragma once

#include "widgets/weapons/panels/WorkbenchPanel.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace tiltyard {

/// Who holds the weapon and in which hand, the clip that it plays, and which of its meshes show.
class WielderPanel : public WorkbenchPanel {
    Q_OBJECT

public:
    WielderPanel(Editor& host, Workbench& worked);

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

} // namespace tiltyard
