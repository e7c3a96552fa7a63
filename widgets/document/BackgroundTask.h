#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace tiltyard::document {

/// Works out one thing at a time off the interface thread, under a `tasks::Monitor`. It is for what the editor starts
/// by itself, such as an overlay. Destroying it cancels the work, and does not wait.
class BackgroundTask {
public:
    /// Works on copies, and returns what to do with its result on the interface thread.
    using Work = std::function<std::function<void()>()>;

    /// With a `title`, slow work is put on the `TaskList`. `ended` is called after each run, even a cancelled one.
    BackgroundTask(QString title, std::function<void()> ended);
    ~BackgroundTask();

    /// It must not be running.
    void start(Work work);

    /// Cancelled work is running until it has noticed.
    bool running() const { return run_ != nullptr; }

    /// Stops the work, and drops its result.
    void cancel();

    /// Stops the work unless it is done within half a second of its start, so that quick results follow a drag.
    void outdate();

    /// Blocks, and returns whether it is no longer running.
    bool wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    const QString& title() const { return title_; }

    /// From 0 to 1, or negative while it is not known.
    double progress() const;

    /// Called when the user has cancelled it.
    std::function<void()> cancelledByUser;

private:
    struct Run;
    struct Watchers;

    void unlist();

    QString title_;
    std::function<void()> ended_;
    std::shared_ptr<Run> run_;
    std::unique_ptr<Watchers> watchers_;
};

/// The tasks that have run for long enough to be shown, oldest first.
class TaskList : public QObject {
    Q_OBJECT

public:
    static TaskList& instance();

    const std::vector<BackgroundTask*>& tasks() const { return tasks_; }

    /// On the user's behalf. It stops them all, since several may be waiting for the same bake.
    void cancelAll();

signals:
    void changed();

private:
    friend class BackgroundTask;

    std::vector<BackgroundTask*> tasks_;
};

} // namespace tiltyard::document
