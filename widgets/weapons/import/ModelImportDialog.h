#pragma once

#include "core/authoring/import/ImportPlan.h"
#include "core/retarget/HumanoidMap.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::weapons {

class ClipPreview;
class ModelContents;
class ModelThumbnail;

/// Shows what a model holds and how large it is, and lets the designer correct the guesses. It changes only its plan.
class ModelImportDialog : public QDialog {
    Q_OBJECT

public:
    ModelImportDialog(authoring::ImportPlan plan, Project project, QWidget* parent = nullptr);

    const authoring::ImportPlan& plan() const { return plan_; }

private:
    /// Adds a row that shows for some kinds only.
    void addRow(const QString& label, QWidget* field, const char* name, std::vector<io::ModelKind> kinds);
    void addGeneralRows();
    void addCharacterRows();
    void addWeaponRows();
    void addClipRows();

    /// The height of a character, and the greatest extent of anything else, before scaling.
    double unscaledSize() const;
    void refresh();
    void refreshPicture();

    /// Who gets the clips.
    const Character& clipTarget() const;
    QString humanoidText() const;
    QString clipWarning() const;

    authoring::ImportPlan plan_;
    Project project_;
    retarget::HumanoidMap map_;

    std::vector<std::pair<QWidget*, std::vector<io::ModelKind>>> rows_;
    QFormLayout* form_;
    ModelThumbnail* thumbnail_;
    ClipPreview* clipPreview_;
    ModelContents* contents_;
    QLineEdit* name_;
    controls::NumberEdit* scale_;
    controls::NumberEdit* size_;
    QCheckBox* shield_;
    QLabel* statsLabel_;
    QLabel* humanoidLabel_;
    QLabel* warningLabel_;
    QPushButton* import_ = nullptr;
};

} // namespace tiltyard::weapons
