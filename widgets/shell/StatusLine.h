#pragma once

#include <QStatusBar>
#include <QTimer>

#include <span>

class QLabel;
class QToolButton;

namespace tiltyard::inline model {
struct Problem;
} // namespace tiltyard::inline model

namespace tiltyard::shell {

/// The hint for the tool, a temporary status message in its place, the count of problems and the workspace's readout.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void setHint(const QString& hint);
    void showStatus(const QString& sentence);
    void setReadout(const QString& text);
    void showProblems(std::span<const Problem> problems, bool checking, bool cancelled = false);

signals:
    void problemsClicked();

private:
    QString hint_;
    QLabel* text_;
    QLabel* readout_;
    QToolButton* problems_;
    QTimer statusTimer_;
};

} // namespace tiltyard::shell
