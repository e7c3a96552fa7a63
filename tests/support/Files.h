#pragma once

#include <QByteArray>
#include <QString>

namespace tiltyard::test {

/// A file of the checkout, such as `tests/data/example.tiltyard`.
QString sourceFile(const QString& relative);

/// A file under `TILTYARD_TEST_ASSETS`, the folder of real models by other makers.
QString realAsset(const QString& relative);
bool hasRealAssets();

/// The whole file, or nothing if it cannot be read.
QByteArray readFileBytes(const QString& path);

/// Writes the file and the folders above it, or aborts.
void writeFileBytes(const QString& path, const QByteArray& bytes);

} // namespace tiltyard::test

#define SKIP_WITHOUT_REAL_ASSETS()                                                                                     \
    if (!tiltyard::test::hasRealAssets()) {                                                                            \
        QSKIP("TILTYARD_TEST_ASSETS names no folder of real models.");                                                 \
    }
