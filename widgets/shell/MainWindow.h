#pragma once

#include <QMainWindow>

#include <memory>

namespace tiltyard {

class Desk;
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
    void takeFiles(const QStringList& files);

    Desk& desk() const { return *desk_; }
    ProjectFiles& files() const { return *files_; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void welcome();

    std::unique_ptr<Desk> desk_;
    std::unique_ptr<ProjectFiles> files_;
    bool focusCameByKey_ = false;
};

} // namespace tiltyard
