#pragma once

#include <functional>
#include <string>

// A benchmark is one file in this folder: a function that measures, checks its answers and reports.
namespace tiltyard::bench {

/// The processor seconds of this thread that `work` takes: the least of some runs, since noise only adds.
double cpuSeconds(const std::function<void()>& work, int runs = 7);

/// The same by the clock on the wall, for work that waits or uses other threads.
double wallSeconds(const std::function<void()>& work, int runs = 5);

/// Prints a figure.
void report(const std::string& what, double value, const std::string& unit);

/// Print a figure and whether it meets its target. A miss does not fail the run.
void reportAtLeast(const std::string& what, double value, const std::string& unit, double target);
void reportAtMost(const std::string& what, double value, const std::string& unit, double target);

void remark(const std::string& text);

/// Fails the run unless the answers are right.
void require(bool holds, const std::string& what);

/// Keeps the compiler from dropping the work that gave this value.
void keep(double value);

/// Runs the benchmarks that the arguments name, or all of them. Returns the exit status.
int runBenchmarks(int argc, char** argv);

bool addBenchmark(const char* name, void (*run)());

} // namespace tiltyard::bench

/// `TILTYARD_BENCH(rays) { ... }` makes `tiltyard-bench rays`.
#define TILTYARD_BENCH(name)                                                                                           \
    static void name##Bench();                                                                                         \
    [[maybe_unused]] static const bool name##BenchAdded = tiltyard::bench::addBenchmark(#name, name##Bench);           \
    static void name##Bench()
