#include "tests/support/Files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace tiltyard::test {

QString sourceFile(const QString& relative) {
    return QDir(QStringLiteral(TILTYARD_SOURCE_DIR)).filePath(relative);
}

QString realAsset(const QString& relative) {
    return QDir(qEnvironmentVariable("TILTYARD_TEST_ASSETS")).absoluteFilePath(relative);
}

bool hasRealAssets() {
    return !qEnvironmentVariableIsEmpty("TILTYARD_TEST_ASSETS") && QFileInfo(realAsset(QStringLiteral("."))).isDir();
}

QByteArray readFileBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFileBytes(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace tiltyard::test
