#pragma once

#include "core/exchange/Export.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace tiltyard::transfer {

/// The files of an export with the text of the chosen one. Below them are its notes or the errors that stop it, and
/// what it leaves to the game's programmer.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(QWidget* parent = nullptr);

    /// Also shows the work that this exporter leaves.
    void showWaiting(const exchange::Exporter& exporter);

    /// `result` must have been made from `project`.
    void showExport(exchange::Export result, const Project& project);

signals:
    /// The designer wants to see what an error is about.
    void errorChosen(const Path& path);

private:
    void showFile();
    std::optional<QString> selectedText() const;

    exchange::Export result_;
    QListWidget* files_;
    QPlainTextEdit* text_;
    QPushButton* copy_;
    QLabel* notesHeading_;
    QListWidget* notes_;
    QLabel* workHeading_;
    QListWidget* work_;
};

} // namespace tiltyard::transfer
