#pragma once

#include "tests/support/Files.h"
#include "tests/support/Programs.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

// Other makers' programs that read what we export. `./dev consumers` installs them.
namespace tiltyard::test {

inline QString nodeModules() {
    return qEnvironmentVariable("NODE_PATH", builtProgram("../node_modules"));
}

inline bool hasProgram(const QString& name) {
    return !QStandardPaths::findExecutable(name).isEmpty();
}

inline bool hasNodePackage(const QString& name) {
    return hasProgram("node") && QFileInfo::exists(nodeModules() + '/' + name);
}

/// One of the scripts in this folder.
inline QString consumerScript(const QString& name) {
    return sourceFile("tests/core/exchange/" + name);
}

/// What a script printed after `answer `. If it printed no such object, all its output is under `failure`.
inline QJsonObject answerOf(const ProgramRun& run) {
    const QByteArray answer = run.out.mid(run.out.indexOf("answer ") + 7);
    const QJsonDocument parsed = QJsonDocument::fromJson(answer.left(answer.indexOf('\n')));
    return parsed.isObject() ? parsed.object()
                             : QJsonObject{{"failure", "No answer: " + QString(run.messages + run.out)}};
}

/// The errors that the Khronos validator finds in the GLB files under a folder, which must have one at least.
inline QByteArray validatorErrors(const QString& folder) {
    const ProgramRun run = runProgram("node", {consumerScript("validate.js")}, folder, {"NODE_PATH=" + nodeModules()});
    return run.out + (run.status == 0 ? "" : "It failed: " + run.messages);
}

} // namespace tiltyard::test

#define SKIP_WITHOUT_NODE_PACKAGE(name)                                                                                \
    if (!tiltyard::test::hasNodePackage(name)) {                                                                       \
        QSKIP("Node.js with the package " name " is not installed.");                                                  \
    }

#define SKIP_WITHOUT_PROGRAM(name)                                                                                     \
    if (!tiltyard::test::hasProgram(name)) {                                                                           \
        QSKIP(name " is not installed.");                                                                              \
    }
