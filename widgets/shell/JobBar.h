#pragma once

#include "widgets/workspace/Job.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <memory>

class QLabel;
class QProgressBar;

namespace tiltyard::shell {

/// Runs long work off the interface thread, and shows the latest with its progress and Cancel.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(QWidget* parent = nullptr);
    ~JobBar() override;

    void run(const QString& title, workspace::Job job);
    void cancelAll();
    bool busy() const { return !running_.empty(); }

    /// Shows that models are loading, which needs no Cancel since nothing waits for it.
    void setLoadingModels(bool loading);

private:
    struct Running {
        QString title;
        std::shared_ptr<workspace::Progress> progress;
    };

    void refresh();

    std::vector<Running> running_;
    bool loadingModels_ = false;
    QLabel* title_;
    QProgressBar* bar_;
    QWidget* cancel_ = nullptr;
    QTimer poll_;
    QThreadPool threads_;
};

} // namespace tiltyard::shell
