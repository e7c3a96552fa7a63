#include "core/io/import/ImportCache.h"

#include "core/io/import/ImportCodec.h"
#include "core/io/import/Limits.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QStandardPaths>

#include <algorithm>

// An entry is named by the digest of the model's own file. It holds a checksum and then the import. The checksum is a
// digest of the import's bytes and of the other files that the import read.
namespace tiltyard::io {
namespace {

constexpr auto cacheDigest = QCryptographicHash::Blake2b_160;

/// Raised with each change to what an import gives, since a package may give every build the same version and date.
constexpr char importerRevision = '7';

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(cacheDigest);
    const bool readable = QFileInfo(path).isFile() && file.size() <= importLimits::fileBytes &&
                          file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return readable ? hash.result() : QByteArray("none");
}

QByteArray entryChecksum(const QByteArray& encoded, const QDir& folder, const QStringList& files) {
    QCryptographicHash hash(cacheDigest);
    hash.addData(encoded);
    for (const QString& file : files) {
        hash.addData(digestOfFile(folder.filePath(file)));
    }
    return hash.result();
}

} // namespace

ImportCache::ImportCache(QString folder, QByteArray importer, qint64 capacity)
    : folder_(std::move(folder)), importer_(std::move(importer)), capacity_(capacity) {}

QString ImportCache::defaultFolder() {
    const QString userCache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tiltyard";
    return qEnvironmentVariable("TILTYARD_CACHE", userCache) + "/models";
}

ImportResult ImportCache::get(const QString& path, const std::function<ImportResult()>& read) const {
    const QFileInfo model(path);
    const QDateTime started = QDateTime::currentDateTime();
    // The file's name counts too, because a clip without a name takes it.
    const QByteArray key = QCryptographicHash::hash(
        digestOfFile(path) + importerRevision + importer_ + model.fileName().toUtf8(), cacheDigest);
    const QString entry = folder_ + '/' + QString::fromLatin1(key.toHex()) + ".import";

    if (QFile cacheFile(entry); cacheFile.open(QIODevice::ReadOnly)) {
        const QByteArray checksum = cacheFile.read(key.size());
        const QByteArray encoded = cacheFile.readAll();
        std::optional<ImportResult> found = decodeImport(encoded);
        if (found && checksum == entryChecksum(encoded, model.dir(), found->files)) {
            cacheFile.setFileTime(started, QFileDevice::FileModificationTime);
            return std::move(*found);
        }
    }

    ImportResult result = read();
    if (!result.model) {
        return result;
    }
    const QByteArray encoded = encodeImport(result);
    const QByteArray checksum = entryChecksum(encoded, model.dir(), result.files);
    const auto changedMeanwhile = [&](const QString& file) {
        return QFileInfo(model.dir(), file).metadataChangeTime() > started;
    };
    // The checksum exposes a torn write, so there is no need to wait for the disk.
    QFile cacheFile(entry);
    if (std::ranges::none_of(result.files + QStringList{model.fileName()}, changedMeanwhile) &&
        QDir().mkpath(folder_) && cacheFile.open(QIODevice::WriteOnly)) {
        cacheFile.write(checksum);
        cacheFile.write(encoded);
        cacheFile.close();
        trim();
    }
    return result;
}

void ImportCache::trim() const {
    qint64 used = 0;
    for (const QFileInfo& entry : QDir(folder_).entryInfoList({QStringLiteral("*.import")}, QDir::Files, QDir::Time)) {
        used += entry.size();
        if (used > capacity_) {
            QFile::remove(entry.filePath());
        }
    }
}

} // namespace tiltyard::io
