#pragma once

#include <QObject>

#include <memory>

namespace tiltyard::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool addSuite(const char* name, SuiteFactory make);

/// Runs `program [Suite [QtTest arguments]]`, or every suite if none is named. Returns the exit status,
/// which CTest shows as skipped if nothing failed and any test was skipped.
int runSuites();

} // namespace tiltyard::test

/// Registers a QtTest class, which has the name of its file.
#define TILTYARD_TEST(Suite)                                                                                           \
    [[maybe_unused]] static const bool registered##Suite =                                                             \
        tiltyard::test::addSuite(#Suite, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
