#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <utility>

namespace tiltyard::tasks {
namespace {

struct Cancellation {};

struct MonitoredRun;

thread_local MonitoredRun* currentRun = nullptr;

struct MonitoredRun {
    explicit MonitoredRun(const Monitor& given) : monitor(given), outer(std::exchange(currentRun, this)) {}
    MonitoredRun(const MonitoredRun&) = delete;
    MonitoredRun& operator=(const MonitoredRun&) = delete;
    ~MonitoredRun() { currentRun = outer; }

    const Monitor& monitor;
    MonitoredRun* outer;
    bool cancelled = false;
    double from = 0; ///< With `to`, the part of the work that the innermost step stands for.
    double to = 1;
};

} // namespace

bool runMonitored(const Monitor& monitor, const std::function<void()>& work) {
    MonitoredRun run(monitor);
    try {
        work();
    } catch (const Cancellation&) {
        return false;
    }
    return !run.cancelled;
}

bool isCancelled() {
    if (currentRun && !currentRun->cancelled && currentRun->monitor.cancelled) {
        currentRun->cancelled = currentRun->monitor.cancelled();
    }
    return currentRun && currentRun->cancelled;
}

void cancellationPoint() {
    if (isCancelled()) {
        throw Cancellation();
    }
}

SlowTask::SlowTask(std::size_t steps) : steps_(std::max<std::size_t>(steps, 1)) {
    if (currentRun) {
        from_ = currentRun->from;
        to_ = currentRun->to;
    }
}

SlowTask::~SlowTask() {
    if (currentRun) {
        currentRun->from = from_;
        currentRun->to = to_;
    }
}

void SlowTask::step(std::size_t count) {
    if (!currentRun) {
        return;
    }
    const auto reached = [this] {
        return from_ + (to_ - from_) * static_cast<double>(begun_) / static_cast<double>(steps_);
    };
    currentRun->from = reached();
    begun_ = std::min(begun_ + count, steps_);
    currentRun->to = reached();
    if (currentRun->monitor.progress) {
        currentRun->monitor.progress(currentRun->from);
    }
    cancellationPoint();
}

} // namespace tiltyard::tasks
