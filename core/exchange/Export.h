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
    bool isAlwaysWritten = false; ///< Every project has it in this format, so it cannot become stale.

    bool operator==(const ExportFile&) const = default;
};

struct Export {
    std::vector<ExportFile> files;
    std::vector<Message> notes;   ///< What the target cannot express, and what was changed to suit it.
    std::vector<Problem> errors;  ///< Errors in the exported data. If there are any, there are no files.
    std::vector<Problem> skipped; ///< A warning for each item that was left out because of an error in it.
};

using ProjectKeys = std::vector<std::string_view>;

struct ExportSource {
    const Project& project; ///< Has no error under the exporter's `inputKeys`.
    const Project& valid;   ///< The same, without the items that have an error under its `optionalKeys`.
    const ModelSet& models;
};

struct Exporter {
    Text summary;
    Export (*make)(const ExportSource& source) = nullptr;

    /// The keys of the project in which an error stops it, besides `settings`. Empty is all of them.
    ProjectKeys inputKeys;

    /// The other keys that it reads. An item with an error is left out, and the rest is exported.
    ProjectKeys optionalKeys;

    /// Further keys, of which its own notes say what is left out. A note lists all the remaining ones.
    ProjectKeys notedKeys;

    /// What the game's programmer still has to write.
    std::vector<Text> remainingWork;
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
/// wrote, that nobody has changed and that are no longer exported. It removes none while items are skipped.
/// A project with no file has no manifest, nor has an export whose files are all always written.
Result<ExportCleanup> updateExport(ExportFormat format, const Export& exported, const QString& folder,
                                   const QString& projectFile, const QStringList& inputs);

} // namespace tiltyard::exchange
