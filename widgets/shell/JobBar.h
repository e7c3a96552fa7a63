#pragma once

#include "widgets/workspace/Job.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>

class QLabel;
class QProgressBar;

namespace tiltyard::shell {

/// Runs long work off the interface thread, and shows the latest with its progress and Cancel. With no job, it
/// shows the seek, or else one of the `document::TaskList`.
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

    /// Shows the preview's seek, once it has lasted a moment, while there is no job. Nothing means that it has ended.
    void setSeekProgress(std::optional<double> fraction);

signals:
    void seekCancelled();

private:
    struct Running {
        QString title;
        std::shared_ptr<workspace::Progress> progress;
    };

    struct Shown {
        QString title;
        double fraction = 0; ///< Until it is above 0, the bar only shows that something is going on.
    };

    bool showsSeek() const;
    std::optional<Shown> cancellableWork() const;
    void refresh();

    std::vector<Running> running_;
    bool loadingModels_ = false;
    std::optional<double> seekProgress_;
    QTimer seekDelay_;
    QLabel* title_;
    QProgressBar* bar_;
    QWidget* cancel_ = nullptr;
    QTimer poll_;
    QThreadPool threads_;
};

} // namespace tiltyard::shell
