#include "tests/bench/Bench.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return tiltyard::bench::runBenchmarks(argc, argv);
}
