#include "tests/support/Programs.h"

#include <QCoreApplication>
#include <QProcess>

namespace tiltyard::test {

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                      const QStringList& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : variables) {
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments, QIODevice::ReadOnly);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString builtProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/../bin/" + name;
}

} // namespace tiltyard::test
