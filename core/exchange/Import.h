#pragma once

#include "core/model/Project.h"
#include "core/text/Result.h"

#include <QStringList>

#include <functional>

// An import gives a whole new project or an error, so it is all or nothing.
namespace tiltyard::exchange {

struct CsvSheet;

struct ImportOptions {
    QString encoding;      ///< Of files, as for `io::decodeText`.
    bool geometry = false; ///< A map also brings its brushes, as solids, and its player starts.

    /// Receives the fraction done, and may return false to cancel, which is an error.
    std::function<bool(double)> onProgress;
};

/// What came of a map and what did not, in plain words, the most important first.
struct MapSummary {
    std::vector<Message> imported;
    std::vector<Message> leftOut;
    bool hasGeometry = false; ///< The map has brushes or player starts, whether or not they were asked for.
    std::string scenario;     ///< The one that has its player starts.
};

struct Imported {
    Project project;
    std::vector<Error> warnings; ///< What was skipped, or needs looking at.
    bool breaksNames = false;    ///< A warning is of a name that now refers to nothing, or of a new cycle of movers.
    bool foundNothing = false;   ///< The input has no row, and no actor that could be taken.
    const CsvSheet* sheet = nullptr; ///< Of a single table: which it was.
    std::optional<MapSummary> map;
};

/// Merges a table or T3D volumes, whichever the UTF-8 text is. The name of its `file`, if it has one, helps to tell
/// which list a table is.
Result<Imported> importText(const Project& project, std::string_view text, const std::string& file = {});

/// Takes tables in the order in which they depend on each other. A folder stands for the CSV files in it. Files that
/// disagree about a value are an error. `encoding` is as for `io::decodeText`.
Result<Imported> importFiles(const Project& project, const QStringList& paths, const QString& encoding = {});

/// Whether `importFiles` would make use of an encoding.
bool needsEncoding(const QStringList& paths);

/// Whether `path` has one of `importSuffixes`, or is a folder with tables.
bool isImportable(const QString& path);

/// Whether the text has a T3D actor, or the header of one of our tables. It is quick, and for the clipboard.
bool looksImportable(std::string_view text);

/// The extensions of the files that can be imported, in lower case without the dot.
QStringList importSuffixes();

} // namespace tiltyard::exchange
