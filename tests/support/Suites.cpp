#include "tests/support/Suites.h"

#include "tests/support/Files.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace tiltyard::test {
namespace {

/// The `SKIP_RETURN_CODE` of every CTest test.
constexpr int skippedStatus = 77;

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char* name, SuiteFactory make) {
    return suites().emplace(QString::fromLatin1(name), make).second;
}

int runSuites() {
    // No test sees or changes the user's settings, caches or recovery files.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.filePath(QString::fromLatin1(variable)).toUtf8());
    }

    // QtTest would start a debugger on a crash, which can hang.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
        return 2;
    }
    // QtTest tells of a skip only in its log.
    const QString log = home.filePath("log.txt");
    arguments << "-o"
              << "-,txt"
              << "-o" << log + ",txt";
    int failures = 0;
    bool skipped = false;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
            skipped = skipped || readFileBytes(log).contains("\nSKIP ");
        }
    }
    return failures > 0 ? 1 : skipped ? skippedStatus : 0;
}

} // namespace tiltyard::test
