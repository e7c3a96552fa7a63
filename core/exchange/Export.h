#pragma once

#include "core/model/ExportFormat.h"
#include "core/text/Result.h"
#include "core/validation/Validation.h"

#include <QString>
#include <QStringList>

// Every format is one function from a project to files in memory.
namespace tiltyard::exchange {

struct ExportFile {
    std::string name; ///< Relative to the export's folder, such as `characters/knight.glb`.
    std::string bytes;

    bool operator==(const ExportFile&) const = default;
};

struct Export {
    std::vector<ExportFile> files;
    std::vector<Message> notes;  ///< What the target cannot express, and what was changed to suit it.
    std::vector<Problem> errors; ///< Errors in the exported data. If there are any, there are no files.
};

using ProjectKeys = std::vector<std::string_view>;

struct Exporter {
    Text summary;

    /// The keys of the project that it reads, besides `settings`. An error under any other does not stop it, and
    /// a note lists the others as left out. Empty is all of them.
    ProjectKeys inputKeys;

    /// Is called only for a project with no error under `inputKeys`.
    Export (*make)(const Project& project, const ModelSet& models) = nullptr;

    /// Further keys, of which its own notes say what is left out.
    ProjectKeys notedKeys;
};

const Exporter& exporterOf(ExportFormat format);

/// The same bytes every time, under any locale. It is safe on any thread.
Export makeExport(ExportFormat format, const Project& project, const ModelSet& models);

/// Writes all the files to the folder, creating it if needed. On failure it leaves the folder as it was.
/// It writes through symbolic links, and refuses to change a read-only file or any of `inputs`.
/// The files named in `stale` are removed in the same step, and so are the subfolders that this leaves empty.
Status writeExport(std::span<const ExportFile> files, const QString& folder, const QStringList& inputs = {},
                   const QStringList& stale = {});

struct ExportCleanup {
    QStringList removed;        ///< Relative to the export's folder.
    std::vector<Message> notes; ///< On stale files that were kept.
};

/// `writeExport` with a manifest, by which it removes the files that the last export of this project in this format
/// wrote, that nobody has changed and that are no longer exported. A project with no file has no manifest.
Result<ExportCleanup> updateExport(ExportFormat format, std::vector<ExportFile> files, const QString& folder,
                                   const QString& projectFile, const QStringList& inputs);

} // namespace tiltyard::exchange
