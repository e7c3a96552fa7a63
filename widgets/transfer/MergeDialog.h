#pragma once

#include "core/exchange/Import.h"
#include "core/exchange/ProjectChanges.h"
#include "core/text/Result.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace tiltyard::transfer {

/// What the designer chooses in the dialog.
struct MergeChoices {
    QString encoding; ///< Empty unless the designer chose one.
    bool geometry = true;

    bool operator==(const MergeChoices&) const = default;
};

/// What an import would make of one version of the project.
struct MergePreview {
    Project before;
    MergeChoices choices;
    Result<exchange::Imported> imported;
    std::vector<exchange::ProjectChange> changes;
};

/// Shows what an import would change and what it skipped. It is accepted to go ahead.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(const QString& title, MergePreview preview, QWidget* parent);

    /// Shows the list of encodings, for input that is not UTF-8.
    void offerEncodings();

    /// A preview for other choices than the present ones is out of date, and is dropped.
    void setPreview(MergePreview preview);
    const MergePreview& preview() const { return preview_; }

signals:
    /// The import cannot go ahead until `setPreview` has answered this.
    void choicesChanged(const MergeChoices& choices);

private:
    QString summaryText() const;
    void askForPreview();
    void showMapSummary();
    void showChanges();
    void showNotes();

    MergePreview preview_;
    MergeChoices choices_;
    QLabel* summary_;
    QWidget* encodingRow_;
    QComboBox* encodings_;
    QCheckBox* geometry_;
    QListWidget* mapSummary_;
    QTreeWidget* changes_;
    QListWidget* notes_;
    QPushButton* apply_ = nullptr;
};

} // namespace tiltyard::transfer
