#include "core/io/import/ChildImport.h"

#include "core/io/import/ImportCodec.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace tiltyard::io {

QString importerExecutable() {
    if (!QCoreApplication::instance()) {
        return {};
    }
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(QStringLiteral("tiltyard-import"), {here, here + "/../bin"});
}

ImportResult importInChild(const QString& path, const QString& program, const CancelCheck& cancelled,
                           std::chrono::milliseconds timeout) {
    const auto failure = [](const Message& cause) { return ImportResult{Error{{}, {}, cause}, {}}; };
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(program, {path}, QIODevice::ReadOnly);
    if (!child.waitForStarted()) {
        return failure(
            say(TY_TEXT("Import", "The program \"%1\", which reads models, does not start. Install Tiltyard again."),
                program.toStdString()));
    }
    constexpr int pollIntervalMs = 50;
    for (const QDeadlineTimer deadline(timeout); child.state() != QProcess::NotRunning;
         child.waitForFinished(pollIntervalMs)) {
        if (const bool timedOut = deadline.hasExpired(); timedOut || isCancelled(cancelled)) {
            child.kill();
            child.waitForFinished();
            return failure(timedOut
                               ? say(TY_TEXT("Import", "Reading it takes more than %1 s. It is damaged or too large."),
                                     std::chrono::duration<double>(timeout).count())
                               : say(TY_TEXT("Import", "Reading it was cancelled.")));
        }
    }
    if (std::optional<ImportResult> result = decodeImport(child.readAllStandardOutput())) {
        return std::move(*result);
    }
    return failure(
        say(TY_TEXT("Import", "The reader of this format crashed on it. Export it again, as glTF if you can.")));
}

} // namespace tiltyard::io
