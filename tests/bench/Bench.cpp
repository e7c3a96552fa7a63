#include "tests/bench/Bench.h"

#include <QString>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <limits>
#include <map>

namespace tiltyard::bench {
namespace {

bool anyWrongAnswer = false;
volatile double keptValue = 0;

std::map<std::string, void (*)()>& benchmarks() {
    static std::map<std::string, void (*)()> all;
    return all;
}

double minSeconds(const std::function<void()>& work, int runs, double (*now)()) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const double start = now();
        work();
        best = std::min(best, now() - start);
    }
    return best;
}

void printRow(const std::string& what, double value, const std::string& unit, const QString& verdict) {
    const QString number = QString::number(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0);
    std::printf("  %-58s %9s %-4s %s\n", what.c_str(), qPrintable(number), unit.c_str(), qPrintable(verdict));
    std::fflush(stdout);
}

} // namespace

double cpuSeconds(const std::function<void()>& work, int runs) {
    return minSeconds(work, runs, [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
    });
}

double wallSeconds(const std::function<void()>& work, int runs) {
    return minSeconds(work, runs, [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    });
}

void report(const std::string& what, double value, const std::string& unit) {
    printRow(what, value, unit, {});
}

void reportAtLeast(const std::string& what, double value, const std::string& unit, double target) {
    printRow(what, value, unit, QString("%1: at least %2").arg(value >= target ? "meets" : "MISSES").arg(target));
}

void reportAtMost(const std::string& what, double value, const std::string& unit, double target) {
    printRow(what, value, unit, QString("%1: at most %2").arg(value <= target ? "meets" : "MISSES").arg(target));
}

void printNote(const std::string& text) {
    std::printf("  %s\n", text.c_str());
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        anyWrongAnswer = true;
        printNote("FAILED: " + what);
    }
}

void doNotOptimise(double value) {
    keptValue = value;
}

bool addBenchmark(const char* name, void (*run)()) {
    return benchmarks().emplace(name, run).second;
}

int runBenchmarks(int argc, char** argv) {
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    if (!std::all_of(wanted.begin(), wanted.end(),
                     [](const std::string& name) { return benchmarks().contains(name); })) {
        std::fprintf(stderr, "Usage: %s [NAME...], with names from:", argv[0]);
        for (const auto& [name, run] : benchmarks()) {
            std::fprintf(stderr, " %s", name.c_str());
        }
        std::fputs("\n", stderr);
        return 2;
    }
    for (const auto& [name, run] : benchmarks()) {
        if (wanted.empty() || std::find(wanted.begin(), wanted.end(), name) != wanted.end()) {
            std::printf("%s\n", name.c_str());
            run();
        }
    }
    return anyWrongAnswer ? 1 : 0;
}

} // namespace tiltyard::bench
