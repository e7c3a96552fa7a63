#pragma once

#include "core/io/import/Importer.h"

#include <QByteArray>

#include <functional>

namespace tiltyard::io {

/// Imports kept on disk by the content of their files, so that a copied or touched model is not read twice and a
/// changed one is never stale. Anything wrong with the cache only makes it miss.
class ImportCache {
public:
    static constexpr qint64 defaultCapacity = qint64{512} << 20;

    /// `importer` identifies the code that imports: entries made by other code are not used.
    ImportCache(QString folder, QByteArray importer, qint64 capacity = defaultCapacity);

    /// The cached import of `path`, if it and every file that it read are unchanged. Else calls `read` and caches that.
    ImportResult get(const QString& path, const std::function<ImportResult()>& read) const;

    /// `TILTYARD_CACHE`, else the user's cache folder.
    static QString defaultFolder();

private:
    void trim() const;

    QString folder_;
    QByteArray importer_;
    qint64 capacity_;
};

} // namespace tiltyard::io
