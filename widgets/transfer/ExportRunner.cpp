#include "widgets/transfer/ExportRunner.h"

#include "core/exchange/Export.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/tasks/SlowTask.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <QDir>

#include <algorithm>
#include <mutex>

namespace tiltyard::transfer {
namespace {

Error exportBlockedError(const Project& project, const ExportTarget& target, const Problem& first) {
    return {{},
            say(TY_TEXT("Export", "The export \"%1\" was stopped by an error in %2"), target.name,
                describePath(project, first.path)),
            first.message};
}

} // namespace

bool ExportRunner::hasFolder(const ExportTarget& target, const QString& projectFolder) {
    return !projectFolder.isEmpty() || QDir::isAbsolutePath(io::toQt(target.folder));
}

void ExportRunner::run(workspace::Editor& editor, std::vector<ExportTarget> targets, DoneCallback done) {
    const workspace::Job job = [&editor, project = editor.document().project(), folder = editor.document().folder(),
                                file = editor.document().file(), targets = std::move(targets),
                                done = std::move(done)](workspace::Progress& progress) {
        // Two saves in quick succession must not replace the same files at once.
        static std::mutex exporting;
        const std::scoped_lock lock(exporting);
        // Closing a project cancels its jobs, right after the save that some targets are to follow.
        const bool triggeredBySave = std::ranges::any_of(targets, &ExportTarget::onSave);
        const ModelSet models =
            io::loadModels(project, folder, triggeredBySave ? io::CancelCheck() : progress.cancelCheck());
        const QStringList inputs = io::inputFilesOf(project, file);
        std::optional<Error> failure;
        QStringList folders;
        int files = 0;
        int removed = 0;
        int skipped = 0;
        std::vector<Message> notes;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            exchange::Export result;
            tasks::runMonitored({.cancelled = targets[i].onSave ? io::CancelCheck() : progress.cancelCheck()},
                                [&] { result = exchange::makeExport(targets[i].format, project, models); });
            if (progress.cancelled && !targets[i].onSave) {
                continue;
            }
            const QString out = io::pathOnDisk(targets[i].folder, folder);
            const Result<exchange::ExportCleanup> written =
                result.errors.empty() ? exchange::updateExport(targets[i].format, result, out, file, inputs)
                                      : exportBlockedError(project, targets[i], result.errors[0]);
            if (written) {
                files += static_cast<int>(result.files.size());
                removed += static_cast<int>(written->removed.size());
                skipped = std::max(skipped, static_cast<int>(result.skipped.size()));
                notes.insert(notes.end(), written->notes.begin(), written->notes.end());
                folders += QDir::toNativeSeparators(out);
            } else if (!failure) {
                failure = written.error();
            }
            progress.fraction = static_cast<double>(i + 1) / static_cast<double>(targets.size());
        }
        folders.removeDuplicates();
        return std::function<void()>([=, &editor] {
            QStringList parts{tr("Exported %n file(s) to %1.", nullptr, files).arg(folders.join(", "))};
            if (skipped > 0) {
                parts.prepend(tr("Left out %n item(s) because of errors.", nullptr, skipped));
            }
            if (removed > 0) {
                parts += tr("Removed %n stale file(s).", nullptr, removed);
            }
            for (const Message& note : notes) {
                parts += io::translated(note);
            }
            const QString sentence = failure ? io::translated(*failure) : parts.join(' ');
            if (failure) {
                editor.showError(*failure);
            } else {
                editor.showStatus(sentence);
            }
            if (done) {
                done(!failure && skipped == 0, sentence);
            }
        });
    };
    editor.runJob(tr("Exporting"), job);
}

} // namespace tiltyard::transfer
