#pragma once

#include <QMainWindow>

#include <memory>

namespace tiltyard::shell {

class EditorImpl;
class ProjectFiles;

/// The editor's window, with one project in it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens `file` or, given none, plays the first sample. Then offers any work that a killed editor left.
    void start(const QString& file = {});

    /// Opens a project or imports models and tables, as dropping them on the window does.
    void openFiles(const QStringList& files);

    EditorImpl& editor() const { return *editor_; }
    ProjectFiles& files() const { return *files_; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showWelcome();

    /// Offers the three imports while the project holds nothing of its own.
    void offerWaysToStart();

    std::unique_ptr<EditorImpl> editor_;
    std::unique_ptr<ProjectFiles> files_;
    bool focusCameByKey_ = false;
    bool toolHasDrag_ = false;
};

} // namespace tiltyard::shell
