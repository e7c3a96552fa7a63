#include "core/exchange/Export.h"
#include "core/exchange/Identifiers.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

// A manifest is a JSON object with the SHA-256 of each file that one project exported in one format, by its name.
namespace tiltyard::exchange {
namespace {

constexpr const char* manifestSuffix = ".tiltyard-export";
constexpr std::size_t maxManifestBytes = 64U << 20U;

std::string manifestNameOf(const QString& projectFile, ExportFormat format) {
    const std::string project = io::toStd(QFileInfo(projectFile).completeBaseName());
    return '.' + fileStemsFor(std::array{project}).at(project) + '.' + std::string(keyOf(format)) + manifestSuffix;
}

std::optional<QJsonObject> readManifest(const QString& path) {
    const auto bytes = io::readFile(path, maxManifestBytes);
    const QJsonDocument document = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

bool hasDigest(const QString& path, const QString& digest) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) &&
           QString::fromLatin1(hash.result().toHex()) == digest;
}

/// An ordinary file that lies in the folder itself, and is not reached through a link or `..`.
bool isPlainFileIn(const QDir& folder, const QString& name) {
    const QFileInfo file(folder.filePath(name));
    return file.isFile() && file.canonicalFilePath() == QDir(folder.canonicalPath()).filePath(name) &&
           QDir::isRelativePath(name);
}

/// Sorts the files of the earlier manifest that `current` lacks into those to remove and those to keep.
ExportCleanup planCleanup(const QDir& folder, const QString& manifestName, const QJsonObject& current,
                          const QStringList& inputs) {
    ExportCleanup cleanup;
    const std::optional<QJsonObject> earlier = readManifest(folder.filePath(manifestName));
    if (!earlier && folder.exists(manifestName)) {
        cleanup.notes.push_back(
            say(TY_TEXT("Export", "%1 could not be read, so no stale file was removed."), io::toStd(manifestName)));
    }
    QStringList claimed = current.keys();
    for (const QString& other : folder.entryList({QString(".*") + manifestSuffix}, QDir::Files | QDir::Hidden)) {
        claimed +=
            other == manifestName ? QStringList() : readManifest(folder.filePath(other)).value_or(QJsonObject()).keys();
    }
    for (const QString& name : earlier.value_or(QJsonObject()).keys()) {
        const QString path = folder.filePath(name);
        const auto isThisFile = [&](const QString& other) { return io::isSameFile(path, folder.filePath(other)); };
        const auto isThisInput = [&](const QString& input) { return io::isSameFile(path, input); };
        if (current.contains(name) || !isPlainFileIn(folder, name) || std::ranges::any_of(claimed, isThisFile) ||
            std::ranges::any_of(inputs, isThisInput)) {
            continue;
        }
        if (!hasDigest(path, earlier->value(name).toString()) || io::isReadOnly(path)) {
            cleanup.notes.push_back(
                say(TY_TEXT("Export", "%1 is no longer exported. It was kept, since it was changed or is read-only."),
                    io::toStd(name)));
        } else {
            cleanup.removed += name;
        }
    }
    return cleanup;
}

} // namespace

Result<ExportCleanup> updateExport(ExportFormat format, std::vector<ExportFile> files, const QString& folder,
                                   const QString& projectFile, const QStringList& inputs) {
    ExportCleanup cleanup;
    if (!projectFile.isEmpty()) {
        QJsonObject manifest;
        for (const ExportFile& file : files) {
            manifest[io::toQt(file.name)] =
                QString::fromLatin1(QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex());
        }
        const std::string name = manifestNameOf(projectFile, format);
        cleanup = planCleanup(QDir(folder), io::toQt(name), manifest, inputs);
        files.push_back({name, QJsonDocument(manifest).toJson().toStdString()});
    }
    if (const Status written = writeExport(files, folder, inputs, cleanup.removed); !written) {
        return written.error();
    }
    return cleanup;
}

} // namespace tiltyard::exchange
