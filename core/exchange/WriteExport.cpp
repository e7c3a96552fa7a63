#include "core/exchange/Export.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>
#include <ranges>

namespace tiltyard::exchange {
namespace {

struct FileMove {
    QString from;
    QString to;
    QString exportedPath; ///< For messages.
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

struct Replacement {
    QString path;   ///< In the export's folder.
    QString target; ///< Where that leads.
    QByteArrayView bytes;
};

/// The files that would change, if every one of them may.
Result<std::vector<Replacement>> replacementsFor(std::span<const ExportFile> files, const QDir& out,
                                                 const QStringList& inputs) {
    std::vector<Replacement> replacements;
    std::map<QString, std::string> namesByTarget;
    QStringList readOnly;
    for (const ExportFile& file : files) {
        const QString path = out.filePath(io::toQt(file.name));
        const auto target = io::fileToWrite(path, inputs);
        if (!target) {
            return target.error();
        }
        if (const auto [other, first] = namesByTarget.emplace(*target, file.name); !first) {
            return Error{io::toStd(path),
                         {},
                         say(TY_TEXT("Export", "A link makes this the same file as %1, so nothing was exported."),
                             other->second)};
        }
        // Skip unchanged files: an engine reimports any file that is touched.
        if (const auto old = io::readFile(*target, file.bytes.size());
            old && QByteArrayView(*old) == QByteArrayView(file.bytes)) {
            continue;
        }
        if (io::isReadOnly(*target)) {
            readOnly += io::toQt(file.name);
        }
        replacements.push_back({path, *target, file.bytes});
    }
    if (!readOnly.isEmpty()) {
        return Error{io::toStd(out.path()),
                     {},
                     say(TY_TEXT("Export", "Nothing was exported, since these files are read-only: %1. Check them "
                                           "out or make them writable."),
                         io::toStd(readOnly.join(", ")))};
    }
    return replacements;
}

Error unwritable(const QString& folder) {
    return {io::toStd(folder), {}, say(TY_TEXT("Export", "The folder cannot be made or written to."))};
}

Status replaceFiles(std::span<const ExportFile> files, const QDir& out, const QStringList& inputs,
                    const QStringList& stale) {
    const auto replacements = replacementsFor(files, out, inputs);
    if (!replacements) {
        return replacements.error();
    }
    // Beside the old files, so that the new ones need only be renamed once all of them are whole.
    std::map<QString, QTemporaryDir> stagingByFolder;
    const auto stagingFor = [&](const QFileInfo& file) -> const QTemporaryDir& {
        return stagingByFolder.try_emplace(file.path(), file.dir().filePath(".export-XXXXXX")).first->second;
    };
    std::vector<FileMove> moves;
    for (const QString& name : stale) {
        const QFileInfo file(out.filePath(name));
        if (!stagingFor(file).isValid()) {
            return unwritable(file.path());
        }
        moves.push_back({file.filePath(), stagingFor(file).filePath("old-" + file.fileName()), file.filePath()});
    }
    for (const Replacement& replacement : *replacements) {
        const QFileInfo target(replacement.target);
        const QTemporaryDir& staging = stagingFor(target);
        if (!staging.isValid()) {
            return unwritable(target.path());
        }
        const QString fresh = staging.filePath("new-" + target.fileName());
        if (const Status written = io::writeFile(fresh, replacement.bytes); !written) {
            return Error{io::toStd(replacement.path), {}, written.error().cause};
        }
        if (target.exists()) {
            QFile::setPermissions(fresh, target.permissions());
            moves.push_back({replacement.target, staging.filePath("old-" + target.fileName()), replacement.path});
        }
        moves.push_back({fresh, replacement.target, replacement.path});
    }
    if (const auto failed = moveAllOrRollBack(moves)) {
        return Error{io::toStd(failed->exportedPath),
                     {},
                     say(TY_TEXT("Export", "The file cannot be replaced, so nothing was exported."))};
    }
    return {};
}

} // namespace

Status writeExport(std::span<const ExportFile> files, const QString& folder, const QStringList& inputs,
                   const QStringList& stale) {
    if (!QDir().mkpath(folder)) {
        return unwritable(folder);
    }
    const QDir out(folder);
    QStringList subfolders; // Those to remove if they are empty in the end.
    Status status;
    for (const ExportFile& file : files) {
        if (const QString subfolder = QFileInfo(io::toQt(file.name)).path(); !QFileInfo(out, subfolder).isDir()) {
            subfolders += subfolder;
            status = out.mkdir(subfolder) ? status : unwritable(out.filePath(subfolder));
        }
    }
    status = status ? replaceFiles(files, out, inputs, stale) : status;
    for (const QString& name : stale) {
        subfolders += QFileInfo(name).path();
    }
    subfolders.removeAll(".");
    for (const QString& subfolder : subfolders) {
        out.rmdir(subfolder);
    }
    return status;
}

} // namespace tiltyard::exchange
