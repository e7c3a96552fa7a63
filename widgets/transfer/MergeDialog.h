#pragma once

#include "core/exchange/Import.h"
#include "core/exchange/ProjectChanges.h"
#include "core/text/Result.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace tiltyard::transfer {

/// What an import would make of one version of the project.
struct MergePreview {
    Project before;
    QString encoding; ///< Empty unless the designer chose one.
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

    /// A preview in another encoding than the chosen one is out of date, and is dropped.
    void setPreview(MergePreview preview);
    const MergePreview& preview() const { return preview_; }

signals:
    /// The import cannot go ahead until `setPreview` has answered this.
    void encodingChosen(const QString& encoding);

private:
    QString summaryText() const;
    void showChanges();
    void showNotes();

    MergePreview preview_;
    QString encoding_;
    QLabel* summary_;
    QWidget* encodingRow_;
    QComboBox* encodings_;
    QTreeWidget* changes_;
    QListWidget* notes_;
    QPushButton* apply_ = nullptr;
};

} // namespace tiltyard::transfer
