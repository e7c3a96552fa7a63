#pragma once

#include "core/io/import/Importer.h"

#include <QByteArray>

#include <functional>

namespace tiltyard {

/// Imports kept on disk by the content of their files, so that a copied or touched model is not read twice and a
/// changed one is never stale. Anything wrong with the cache only makes it miss.
class ImportCache {
public:
    static constexpr qint64 usualCapacity = qint64{512} << 20;

    /// `importer` identifies the code that imports: entries made by other code are not used.
    ImportCache(QString folder, QByteArray importer, qint64 capacity = usualCapacity);

    /// The kept import of `path` if it and every file that it read are the same. Else `read`'s, which is kept.
    Import get(const QString& path, const std::function<Import()>& read) const;

    /// `TILTYARD_CACHE`, else the user's cache folder.
    static QString usualFolder();

private:
    void trim() const;

    QString folder_;
    QByteArray importer_;
    qint64 capacity_;
};

} // namespace tiltyard
