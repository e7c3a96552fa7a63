#include "core/exchange/Export.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <ranges>

namespace tiltyard::exchange {
namespace {

struct FileMove {
    QString from;
    QString to;
};

/// Makes all the moves, or rolls back and returns the one that failed.
std::optional<FileMove> moveAllOrRollBack(const std::vector<FileMove>& moves) {
    for (std::size_t done = 0; done < moves.size(); ++done) {
        if (!QDir().rename(moves[done].from, moves[done].to)) {
            for (const FileMove& move : std::span(moves).first(done) | std::views::reverse) {
                QDir().rename(move.to, move.from);
            }
            return moves[done];
        }
    }
    return std::nullopt;
}

} // namespace

Status writeExport(std::span<const ExportFile> files, const QString& folder) {
    const QDir out(folder);
    // Beside the old files, so that the new ones need only be renamed once all of them are whole.
    const QTemporaryDir staging((QDir().mkpath(folder), out.filePath(".export-XXXXXX")));
    if (!staging.isValid()) {
        return Error{io::toStd(folder), {}, say(TY_TEXT("Export", "The folder cannot be made or written to."))};
    }
    std::vector<FileMove> moves;
    for (const ExportFile& file : files) {
        const QString name = io::toQt(file.name);
        const QFileInfo target(out.filePath(name));
        const auto failure = [&](Message cause) { return Error{io::toStd(target.filePath()), {}, std::move(cause)}; };
        if (target.isDir()) {
            return failure(say(TY_TEXT("Export", "A folder has this name, so nothing was exported.")));
        }
        // Skip unchanged files: an engine reimports any file that is touched.
        if (const auto old = io::readFile(target.filePath(), file.bytes.size());
            old && QByteArrayView(*old) == QByteArrayView(file.bytes)) {
            continue;
        }
        const QString fresh = staging.filePath("new-" + name);
        if (const Status written = io::writeFile(fresh, file.bytes); !written) {
            return failure(written.error().cause);
        }
        if (target.exists() || target.isSymLink()) {
            moves.push_back({target.filePath(), staging.filePath("old-" + name)});
        }
        moves.push_back({fresh, target.filePath()});
    }
    if (const auto failed = moveAllOrRollBack(moves)) {
        return Error{io::toStd(failed->from.startsWith(staging.path()) ? failed->to : failed->from),
                     {},
                     say(TY_TEXT("Export", "The file cannot be replaced, so nothing was exported."))};
    }
    return {};
}

} // namespace tiltyard::exchange
