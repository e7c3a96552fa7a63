#pragma once

#include <QStringList>

namespace tiltyard::test {

struct ProgramRun {
    int status = -1; ///< Also if it did not start, crashed or ran for over two minutes.
    QByteArray out;
    QByteArray messages;
};

/// Runs a program to its end. `variables` are added to the environment, each as `NAME=value`.
ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder = {},
                      const QStringList& variables = {});

/// One of our own programs, from the build that the test is part of.
QString builtProgram(const QString& name);

} // namespace tiltyard::test
