#pragma once

#include "core/model/ExportFormat.h"
#include "core/text/Result.h"
#include "core/validation/Validation.h"

#include <QString>
#include <QStringList>

// Every format is one function from a project to files in memory.
namespace tiltyard::exchange {

struct ExportFile {
    std::string name; ///< With no folder in it.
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

    /// The keys of the project that it reads, besides `settings`. An error under any other does not stop it.
    /// Empty is all of them.
    ProjectKeys inputKeys;

    /// Is called only for a project with no error under `inputKeys`.
    Export (*make)(const Project& project, const ModelSet& models) = nullptr;
};

const Exporter& exporterOf(ExportFormat format);

/// The same bytes every time, under any locale. It is safe on any thread.
Export makeExport(ExportFormat format, const Project& project, const ModelSet& models);

/// Writes all the files to the folder, creating it if needed. On failure it leaves the folder as it was.
/// It writes through symbolic links, and refuses to change a read-only file or any of `inputs`.
Status writeExport(std::span<const ExportFile> files, const QString& folder, const QStringList& inputs = {});

} // namespace tiltyard::exchange
