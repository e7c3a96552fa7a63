#pragma once

#include "core/exchange/Export.h"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace tiltyard::transfer {

/// The files of an export with the text of the chosen one, and below them its notes or the errors that stop it.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(QWidget* parent = nullptr);

    void showWaiting();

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
    QListWidget* notes_;
};

} // namespace tiltyard::transfer
