#pragma once

#include "core/codec/ProjectJson.h"

#include <QString>
#include <QStringList>

namespace tiltyard::io {

/// Reads a file, or a resource such as `:/samples/duel.tiltyard`, as `decodeText` does.
Result<codec::ParsedProject> loadProject(const QString& path, const QString& encoding = {});

/// Writes the canonical text in one step, and keeps what it replaces at `backupPathOf(path)`.
Status saveProject(const Project& project, const QString& path);

QString backupPathOf(const QString& path);

/// The project's own file, if it has one, and the models and sounds that it reads. No output may replace these.
QStringList inputFilesOf(const Project& project, const QString& projectPath);

/// The folder that a project file's paths are relative to.
QString folderOf(const QString& projectPath);

/// How a project in `folder` names `file`. With no folder, as in an untitled project, the path stays absolute.
std::string pathInProject(const QString& file, const QString& folder);

/// The file or folder that a project in `folder` means by `path`.
QString pathOnDisk(std::string_view path, const QString& folder);

/// The project with its paths made to reach the same files from `toFolder`, for Save As and for pasting.
/// Export folders inside the old folder move with the project.
Project rebased(const Project& project, const QString& fromFolder, const QString& toFolder);

} // namespace tiltyard::io
