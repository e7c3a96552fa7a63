#pragma once

#include <functional>
#include <string>

// A benchmark is one file in this folder: a function that measures, checks its answers and reports.
namespace tiltyard::bench {

/// The CPU seconds of this thread that `work` takes: the minimum of some runs, since noise only adds.
double cpuSeconds(const std::function<void()>& work, int runs = 7);

/// The same in wall-clock time, for work that waits or uses other threads.
double wallSeconds(const std::function<void()>& work, int runs = 5);

/// Prints a measurement.
void report(const std::string& what, double value, const std::string& unit);

/// Print a measurement and whether it meets its target. A miss does not fail the run.
void reportAtLeast(const std::string& what, double value, const std::string& unit, double target);
void reportAtMost(const std::string& what, double value, const std::string& unit, double target);

void printNote(const std::string& text);

/// Fails the run unless the answers are right.
void require(bool holds, const std::string& what);

/// Keeps the compiler from dropping the work that gave this value.
void doNotOptimise(double value);

/// Runs the benchmarks that the arguments name, or all of them. Returns the exit status.
int runBenchmarks(int argc, char** argv);

bool addBenchmark(const char* name, void (*run)());

} // namespace tiltyard::bench

/// `TILTYARD_BENCH(rays) { ... }` makes `tiltyard-bench rays`.
#define TILTYARD_BENCH(name)                                                                                           \
    static void name##Fixture();                                                                                       \
    [[maybe_unused]] static const bool name##BenchAdded = tiltyard::bench::addBenchmark(#name, name##Fixture);         \
    static void name##Fixture()
