#pragma once

#include "core/text/Result.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace tiltyard::io {

/// The whole of an ordinary file of at most `limit` bytes.
Result<QByteArray> readFile(const QString& path, std::size_t limit);

/// The file that writing to `path` would make or replace: an absolute path with no symbolic link in it. It is an error
/// if that is not an ordinary file, or is one of `inputs` under any name.
Result<QString> fileToWrite(const QString& path, const QStringList& inputs = {});

/// Whether the file exists and is marked read-only, even for a user who could write to it all the same.
bool isReadOnly(const QString& path);

/// Whether `writeFile` would try to write the file.
Status checkWritable(const QString& path, const QStringList& inputs = {});

/// Replaces the file in one step: after a failure or a kill, the old one is whole. It writes through symbolic links,
/// and refuses a read-only file and any of `inputs`.
Status writeFile(const QString& path, QByteArrayView bytes, const QStringList& inputs = {});

/// Whether both paths lead to one existing file, whatever their spelling and links.
bool isSameFile(const QString& a, const QString& b);

} // namespace tiltyard::io
