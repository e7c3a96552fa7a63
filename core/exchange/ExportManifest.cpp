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

// A manifest is a JSON object for one format and one name of a project file. Under the relative path of each such
// project, it has the SHA-256 of each exported file by its name.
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

/// Takes this project's files out of a manifest, with those of a project that is no longer there, as after a move.
QJsonObject takeOwnFiles(QJsonObject& manifest, const QDir& folder, const QString& projectFile) {
    QJsonObject files;
    for (const QString& project : manifest.keys()) {
        const QString path = QDir::cleanPath(folder.absoluteFilePath(project));
        if (!QFileInfo::exists(path) || io::isSameFile(path, projectFile)) {
            const QJsonObject own = manifest.take(project).toObject();
            for (const QString& name : own.keys()) {
                files[name] = own[name];
            }
        }
    }
    return files;
}

/// The files in `others`, which is what is left of this manifest, and in the folder's other manifests.
QStringList filesOfOtherExports(const QDir& folder, const QString& manifestName, const QJsonObject& others) {
    QStringList files;
    for (const QString& name : folder.entryList({QString(".*") + manifestSuffix}, QDir::Files | QDir::Hidden)) {
        const QJsonObject manifest =
            name == manifestName ? others : readManifest(folder.filePath(name)).value_or(QJsonObject());
        for (const QString& project : manifest.keys()) {
            files += manifest[project].toObject().keys();
        }
    }
    return files;
}

/// Sorts the `earlier` files that are not `claimed` into those to remove and those to keep.
ExportCleanup planCleanup(const QDir& folder, const QJsonObject& earlier, const QStringList& claimed,
                          const QStringList& inputs) {
    ExportCleanup cleanup;
    for (const QString& name : earlier.keys()) {
        const QString path = folder.filePath(name);
        const auto isThisFile = [&](const QString& other) { return io::isSameFile(path, folder.filePath(other)); };
        const auto isThisInput = [&](const QString& input) { return io::isSameFile(path, input); };
        if (claimed.contains(name) || !isPlainFileIn(folder, name) || std::ranges::any_of(claimed, isThisFile) ||
            std::ranges::any_of(inputs, isThisInput)) {
            continue;
        }
        if (!hasDigest(path, earlier[name].toString()) || io::isReadOnly(path)) {
            cleanup.notes.push_back(
                say(TY_TEXT("Export", "%1 is no longer exported. It was kept, since it was changed or is read-only."),
                    io::toStd(name)));
        } else {
            cleanup.removed += name;
        }
    }
    return cleanup;
}

/// Adds the manifest to `files`, if one is needed.
ExportCleanup addManifest(std::vector<ExportFile>& files, bool isComplete, const QString& name, const QDir& folder,
                          const QString& projectFile, const QStringList& inputs) {
    if (!folder.exists(name) && std::ranges::all_of(files, &ExportFile::isAlwaysWritten)) {
        return {};
    }
    const std::optional<QJsonObject> read = readManifest(folder.filePath(name));
    QJsonObject manifest = read.value_or(QJsonObject());
    const QJsonObject earlier = takeOwnFiles(manifest, folder, projectFile);
    QJsonObject current = isComplete ? QJsonObject() : earlier;
    for (const ExportFile& file : files) {
        current[io::toQt(file.name)] =
            QString::fromLatin1(QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex());
    }
    ExportCleanup cleanup =
        planCleanup(folder, earlier, current.keys() + filesOfOtherExports(folder, name, manifest), inputs);
    if (!read && folder.exists(name)) {
        cleanup.notes.push_back(
            say(TY_TEXT("Export", "%1 could not be read, so no stale file was removed."), io::toStd(name)));
    }
    manifest[QDir(folder.absolutePath()).relativeFilePath(QFileInfo(projectFile).absoluteFilePath())] = current;
    files.push_back({io::toStd(name), QJsonDocument(manifest).toJson().toStdString()});
    return cleanup;
}

} // namespace

Result<ExportCleanup> updateExport(ExportFormat format, const Export& exported, const QString& folder,
                                   const QString& projectFile, const QStringList& inputs) {
    std::vector<ExportFile> files = exported.files;
    ExportCleanup cleanup;
    if (!projectFile.isEmpty()) {
        cleanup = addManifest(files, exported.skipped.empty(), io::toQt(manifestNameOf(projectFile, format)),
                              QDir(folder), projectFile, inputs);
    }
    if (const Status written = writeExport(files, folder, inputs, cleanup.removed); !written) {
        return written.error();
    }
    return cleanup;
}

} // namespace tiltyard::exchange
