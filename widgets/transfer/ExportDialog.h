#pragma once

#include "core/exchange/Export.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QListWidget;

namespace tiltyard::controls {
class ElidedLabel;
} // namespace tiltyard::controls

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::transfer {

class ExportPreview;

/// Chooses a format, previews its files and writes them. A format that is kept becomes a target of the project.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(workspace::Editor& editor);
    ~ExportDialog() override;

private:
    QLayout* makeOptions();
    void connectOptions();

    ExportFormat format() const;

    /// The project's first target of the chosen format.
    std::optional<std::size_t> savedTargetIndex() const;
    ExportTarget target() const;

    void showFormat();
    void updateSavedIcons();
    void startPreview();
    void storeTarget();
    void browse();
    void exportNow();

    workspace::Editor& editor_;
    QListWidget* formats_;
    QLabel* summary_;
    QLineEdit* folder_;
    QComboBox* godotVersion_;
    QCheckBox* keep_;
    QCheckBox* onSave_;
    ExportPreview* preview_;
    controls::ElidedLabel* outcome_;
    QPushButton* export_;
    Project previewedProject_;
    QFutureWatcher<exchange::Export> previewWatcher_;
};

} // namespace tiltyard::transfer
