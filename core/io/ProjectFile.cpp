#include "core/io/ProjectFile.h"

#include "core/codec/Limits.h"
#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/io/TextFile.h"

#include <QDir>
#include <QFileInfo>

namespace tiltyard::io {
namespace {

bool needsRebasing(const ConstValueRef& value) {
    if (value.kind() != Kind::String || value.string().empty()) {
        return false;
    }
    switch (value.field()->referenceKind) {
    case ReferenceKind::ModelFile:
    case ReferenceKind::SoundFile:
        return !value.string().starts_with("builtin:");
    case ReferenceKind::Folder:
        return value.string().starts_with("..");
    default:
        return false;
    }
}

} // namespace

Result<codec::ParsedProject> loadProject(const QString& path, const QString& encoding) {
    const auto decoded = readTextFile(path, encoding);
    if (!decoded) {
        return decoded.error();
    }
    auto read = codec::readProject(decoded->text, toStd(path));
    if (!read) {
        return decoded->explain(read.error());
    }
    if (decoded->warning) {
        read->warnings.insert(read->warnings.begin(), *decoded->warning);
    }
    read->mayBeGarbled = decoded->mayBeGarbled;
    return read;
}

Status saveProject(const Project& project, const QString& path) {
    const std::string text = codec::writeProject(project);
    const auto before = readFile(path, codec::limits::textBytes);
    if (Status written = writeFile(path, text); !written) {
        return written;
    }
    // The new work comes first: on a disk with room for one file only, it is the backup that is left out.
    if (before && QByteArrayView(*before) != QByteArrayView(text)) {
        static_cast<void>(writeFile(backupPathOf(path), *before, {path}));
    }
    return {};
}

QString backupPathOf(const QString& path) {
    return path + ".bak";
}

QStringList inputFilesOf(const Project& project, const QString& projectPath) {
    const QString folder = folderOf(projectPath);
    QStringList files{projectPath};
    for (const std::string& source : modelSources(project)) {
        files += filesOfModel(source, folder);
    }
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path&) {
        if (needsRebasing(value) && value.field()->referenceKind == ReferenceKind::SoundFile) {
            files += pathOnDisk(value.string(), folder);
        }
        return value.as<MeshShape>() == nullptr;
    });
    files.removeAll(QString());
    files.removeDuplicates();
    return files;
}

QString folderOf(const QString& projectPath) {
    return projectPath.isEmpty() ? QString() : QFileInfo(projectPath).absolutePath();
}

std::string pathInProject(const QString& file, const QString& folder) {
    const QString absolute = QDir::cleanPath(QFileInfo(file).absoluteFilePath());
    const bool onDisk = !folder.isEmpty() && !folder.startsWith(':');
    const QString path = onDisk ? QDir(folder).relativeFilePath(absolute) : absolute;
    return path.isEmpty() ? "." : toStd(path);
}

QString pathOnDisk(std::string_view path, const QString& folder) {
    return QDir::cleanPath(QDir(folder).absoluteFilePath(toQt(path).replace('\\', '/')));
}

Project rebased(const Project& project, const QString& fromFolder, const QString& toFolder) {
    Project moved = project;
    if (fromFolder == toFolder) {
        return moved;
    }
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (needsRebasing(value)) {
            ValueRef(moved).find(path)->getOrCreate().string() =
                pathInProject(pathOnDisk(value.string(), fromFolder), toFolder);
        }
        return value.as<MeshShape>() == nullptr;
    });
    return moved;
}

} // namespace tiltyard::io
