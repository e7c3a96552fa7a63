#include "widgets/document/BackgroundTask.h"

#include "core/tasks/SlowTask.h"
#include "widgets/document/Background.h"

#include <QFutureWatcher>
#include <QSemaphore>
#include <QTimer>

#include <atomic>
#include <utility>

namespace tiltyard::document {
namespace {

constexpr int outdatedGraceMilliseconds = 500;

/// Quicker work is not shown, so that the status bar does not flicker.
constexpr int listingDelayMilliseconds = 300;

} // namespace

struct BackgroundTask::Run {
    std::atomic<bool> cancelled = false;
    std::atomic<bool> outdated = false;
    std::atomic<double> progress = -1;
    QDeadlineTimer grace{outdatedGraceMilliseconds};
    std::function<void()> useResult;
    QSemaphore done;
};

struct BackgroundTask::Watchers {
    QFutureWatcher<void> future;
    QTimer listingDelay;
};

BackgroundTask::BackgroundTask(QString title, std::function<void()> ended)
    : title_(std::move(title)), ended_(std::move(ended)), watchers_(std::make_unique<Watchers>()) {
    QObject::connect(&watchers_->future, &QFutureWatcherBase::finished, [this] { wait(QDeadlineTimer(0)); });
    watchers_->listingDelay.setSingleShot(true);
    QObject::connect(&watchers_->listingDelay, &QTimer::timeout, [this] {
        TaskList::instance().tasks_.push_back(this);
        emit TaskList::instance().changed();
    });
}

BackgroundTask::~BackgroundTask() {
    cancel();
}

void BackgroundTask::start(Work work) {
    Q_ASSERT(!running());
    run_ = std::make_shared<Run>();
    watchers_->future.setFuture(runInBackground([run = run_, work = std::move(work)] {
        const QSemaphoreReleaser evenOnException(run->done);
        const tasks::Monitor monitor{
            .cancelled = [&] { return run->cancelled || (run->outdated && run->grace.hasExpired()); },
            .progress = [&](double fraction) { run->progress = fraction; }};
        if (!tasks::runMonitored(monitor, [&] { run->useResult = work(); })) {
            run->useResult = nullptr;
        }
    }));
    if (!title_.isEmpty()) {
        watchers_->listingDelay.start(listingDelayMilliseconds);
    }
}

void BackgroundTask::cancel() {
    if (run_) {
        run_->cancelled = true;
        unlist();
    }
}

void BackgroundTask::outdate() {
    if (run_) {
        run_->outdated = true;
    }
}

bool BackgroundTask::wait(QDeadlineTimer deadline) {
    if (run_ && run_->done.tryAcquire(1, static_cast<int>(deadline.remainingTime()))) {
        const std::shared_ptr<Run> run = std::exchange(run_, nullptr);
        unlist();
        if (const std::function<void()> useResult = std::exchange(run->useResult, nullptr);
            useResult && !run->cancelled) {
            useResult();
        }
        if (ended_) {
            ended_();
        }
    }
    return !running();
}

double BackgroundTask::progress() const {
    return run_ ? run_->progress.load() : -1;
}

void BackgroundTask::unlist() {
    watchers_->listingDelay.stop();
    if (std::erase(TaskList::instance().tasks_, this) > 0) {
        emit TaskList::instance().changed();
    }
}

TaskList& TaskList::instance() {
    static TaskList list;
    return list;
}

void TaskList::cancelAll() {
    while (!tasks_.empty()) {
        BackgroundTask& task = *tasks_.back();
        task.cancel();
        if (task.cancelledByUser) {
            task.cancelledByUser();
        }
    }
}

} // namespace tiltyard::document
