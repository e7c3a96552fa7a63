#pragma once

#include "core/geometry/Bounds.h"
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

/// A sentence on what came of a map, or what did not.
struct MapRemark {
    /// The most important first.
    enum class Kind : std::uint8_t {
        Level,
        Imported,
        Missing, ///< Something that a walk through the map would show.
        Note,
        Minor,
    };

    Kind kind = Kind::Note;
    Message text;
};

struct MapSummary {
    std::vector<MapRemark> remarks; ///< In the order of their kinds.
    bool hasGeometry = false;       ///< The map has brushes or player starts, whether or not they were asked for.
    Bounds bounds;        ///< Of the built level, without what is far from its player starts, such as a sky box.
    std::string scenario; ///< The one that has its player starts.

    void add(MapRemark::Kind kind, Message text);
};

struct Imported {
    Project project;
    std::vector<Error> warnings; ///< What was skipped, or needs looking at.
    bool breaksNames = false;    ///< A warning is of a name that now refers to nothing, or of a new cycle of movers.
    bool foundNothing = false;   ///< The input has no row, and no actor that could be taken.
    const CsvSheet* sheet = nullptr; ///< Of a single table: which it was.
    std::optional<MapSummary> map;
};

/// Merges a table or a T3D map, whichever the UTF-8 text is. The name of its `file`, if it has one, helps to tell
/// which list a table is.
Result<Imported> importText(const Project& project, std::string_view text, const std::string& file = {},
                            const ImportOptions& options = {});

/// Takes tables in the order in which they depend on each other. A folder stands for the CSV files in it. Files that
/// disagree about a value are an error.
Result<Imported> importFiles(const Project& project, const QStringList& paths, const ImportOptions& options = {});

/// Whether `importFiles` would make use of an encoding.
bool needsEncoding(const QStringList& paths);

/// Whether `path` has one of `importSuffixes`, or is a folder with tables.
bool isImportable(const QString& path);

/// Whether the text has a T3D actor, or the header of one of our tables. It is quick, and for the clipboard.
bool looksImportable(std::string_view text);

/// The extensions of the files that can be imported, in lower case without the dot.
QStringList importSuffixes();

} // namespace tiltyard::exchange
