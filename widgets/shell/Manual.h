#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace tiltyard::shell {

/// The pages of `docs/`, which are built into the program and so need no network.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent = nullptr);

    /// `page` is a file's name without `.md`, such as "level".
    void showPage(const QString& page);

private:
    void followLink(const QUrl& link);
    void onSourceChanged(const QUrl& source);

    QListWidget* contents_;
    QTextBrowser* text_;
};

} // namespace tiltyard::shell
