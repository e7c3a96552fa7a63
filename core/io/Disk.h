#pragma once

#include "core/text/Result.h"

#include <QByteArray>
#include <QString>

namespace tiltyard::io {

/// The whole of an ordinary file of at most `limit` bytes.
Result<QByteArray> readFile(const QString& path, std::size_t limit);

/// Replaces the file in one step: after a failure or a kill, the old one is whole.
Status writeFile(const QString& path, QByteArrayView bytes);

/// UTF-8 from text in UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else in Windows-1252.
Result<std::string> decodeText(QByteArrayView bytes);

/// `readFile` and then `decodeText`.
Result<std::string> readTextFile(const QString& path);

} // namespace tiltyard::io
