#include "core/io/import/ChildImport.h"

#include "core/io/import/ImportBytes.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace tiltyard {

QString importingProgram() {
    if (!QCoreApplication::instance()) {
        return {};
    }
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(QStringLiteral("tiltyard-import"), {here, here + "/../bin"});
}

Import importInChild(const QString& path, const QString& program, const Cancelled& cancelled,
                     std::chrono::milliseconds patience) {
    const auto failure = [](const Message& cause) { return Import{Error{{}, {}, cause}, {}}; };
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(program, {path}, QIODevice::ReadOnly);
    if (!child.waitForStarted()) {
        return failure(
            say(TY_TEXT("Import", "The program \"%1\", which reads models, does not start. Install Tiltyard again."),
                program.toStdString()));
    }
    constexpr int millisecondsBetweenLooks = 50;
    for (const QDeadlineTimer deadline(patience); child.state() != QProcess::NotRunning;
         child.waitForFinished(millisecondsBetweenLooks)) {
        if (const bool late = deadline.hasExpired(); late || isCancelled(cancelled)) {
            child.kill();
            child.waitForFinished();
            return failure(late ? say(TY_TEXT("Import", "Reading it takes more than %1 s. It is damaged or too large."),
                                      std::chrono::duration<double>(patience).count())
                                : say(TY_TEXT("Import", "Reading it was cancelled.")));
        }
    }
    if (std::optional<Import> result = decodeImport(child.readAllStandardOutput())) {
        return std::move(*result);
    }
    return failure(
        say(TY_TEXT("Import", "The reader of this format crashed on it. Export it again, as glTF if you can.")));
}

} // namespace tiltyard
