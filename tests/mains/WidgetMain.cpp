#include "tests/support/Suites.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return tiltyard::test::runSuites();
}
