#pragma once

#include <cstddef>
#include <functional>

// Cancellation and progress for work that lies too deep for a parameter, such as a bake inside a tick.
// On a thread that is not in `runMonitored`, nothing is reported and nothing is cancelled.
namespace tiltyard::tasks {

/// Both are called on the working thread, and either may be empty.
struct Monitor {
    std::function<bool()> cancelled;
    std::function<void(double fraction)> progress;
};

/// Runs `work` on this thread, in place of any outer monitor. Returns false if the work found that it was cancelled.
bool runMonitored(const Monitor& monitor, const std::function<void()>& work);

/// For work that stops by returning.
bool isCancelled();

/// If the work is cancelled, this throws an exception that only `runMonitored` catches. So a cache that outlives the
/// work must be consistent wherever this may be called.
void cancellationPoint();

/// Divides work into equal steps. One that is made during a step of another divides that step.
class SlowTask {
public:
    explicit SlowTask(std::size_t steps);
    SlowTask(const SlowTask&) = delete;
    SlowTask& operator=(const SlowTask&) = delete;
    ~SlowTask();

    /// Reports that the next `count` steps begin. It is a cancellation point.
    void step(std::size_t count = 1);

private:
    std::size_t steps_;
    std::size_t begun_ = 0;
    double from_ = 0; ///< With `to_`, its part of the whole work.
    double to_ = 1;
};

} // namespace tiltyard::tasks
