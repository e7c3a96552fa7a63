#pragma once

#include "widgets/weapons/import/ImportPlan.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tiltyard {

class ModelContents;
class ModelPortrait;
class NumberEdit;

/// Shows what a model holds and how large it is, and lets the designer correct the guesses. It changes only its plan.
class ModelImportDialog : public QDialog {
    Q_OBJECT

public:
    ModelImportDialog(ImportPlan plan, Project project, ModelSet models, QWidget* parent = nullptr);

    const ImportPlan& plan() const { return plan_; }

private:
    /// Adds a row that shows for some kinds only.
    void addRow(const QString& label, QWidget* field, const char* name, std::vector<ModelKind> kinds);
    void addGeneralRows();
    void addCharacterRows();
    void addWeaponRows();
    void addClipRows();

    /// How many of the joints that the clips move a character of the project has, and how many there are.
    std::pair<int, int> jointsSharedWith(std::size_t character) const;

    /// The height of a character, and the greatest extent of anything else, before scaling.
    double measure() const;
    void refresh();

    ImportPlan plan_;
    Project project_;
    ModelSet models_;
    std::vector<std::pair<QWidget*, std::vector<ModelKind>>> rows_;
    QFormLayout* form_;
    ModelPortrait* portrait_;
    ModelContents* contents_;
    QLineEdit* name_;
    NumberEdit* scale_;
    NumberEdit* size_;
    QCheckBox* shield_;
    QLabel* facts_;
    QLabel* advice_;
    QPushButton* import_ = nullptr;
};

} // namespace tiltyard
