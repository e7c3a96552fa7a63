#pragma once

#include "core/analysis/Problem.h"
#include "core/model/ExportFormat.h"
#include "core/text/Result.h"

#include <QString>

// Every format is one function from a project to files in memory.
namespace tiltyard {

struct ExportFile {
    std::string name; ///< With no folder in it.
    std::string bytes;

    bool operator==(const ExportFile&) const = default;
};

struct Export {
    std::vector<ExportFile> files;
    std::vector<Message> notes;  ///< What the target cannot express, and what was changed to suit it.
    std::vector<Problem> errors; ///< In what the format holds. If there are any, there are no files.
};

using ProjectKeys = std::vector<std::string_view>;

struct Exporter {
    Text summary;

    /// The keys of the project that it reads, besides `settings`. An error under any other does not stop it.
    /// Empty is all of them.
    ProjectKeys holds;

    /// Is given only a project with no error in what it holds.
    Export (*make)(const Project& project, const ModelSet& models) = nullptr;
};

const Exporter& exporterOf(ExportFormat format);

/// The same bytes every time, under any locale. It is safe on any thread.
Export makeExport(ExportFormat format, const Project& project, const ModelSet& models);

/// Puts all the files in the folder, which it makes if need be, or else leaves the folder as it was.
Status writeExport(std::span<const ExportFile> files, const QString& folder);

} // namespace tiltyard
