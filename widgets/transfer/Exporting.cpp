#include "widgets/transfer/Exporting.h"

#include "core/exchange/Export.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <QDir>

#include <mutex>

namespace tiltyard {
namespace {

Error stoppedExport(const Project& project, const ExportTarget& target, const Problem& first) {
    return {{},
            say(TY_TEXT("Export", "The export \"%1\" was stopped by an error in %2"), target.name,
                placeOf(project, first.path)),
            first.message};
}

} // namespace

bool Exporting::hasFolder(const ExportTarget& target, const QString& projectFolder) {
    return !projectFolder.isEmpty() || QDir::isAbsolutePath(toQt(target.folder));
}

void Exporting::run(Editor& editor, std::vector<ExportTarget> targets, Done done) {
    const Job job = [&editor, project = editor.document().project(), folder = editor.document().folder(),
                     targets = std::move(targets), done = std::move(done)](Progress& progress) {
        // Two saves in quick succession must not replace the same files at once.
        static std::mutex exporting;
        const std::scoped_lock turn(exporting);
        // Closing a project cancels its jobs, right after the save that some targets are to follow.
        const bool followsASave = std::ranges::any_of(targets, &ExportTarget::onSave);
        const ModelSet models = loadModels(project, folder, followsASave ? Cancelled() : progress.whetherCancelled());
        std::optional<Error> failure;
        QStringList folders;
        int files = 0;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            const Export made = makeExport(targets[i].format, project, models);
            if (progress.cancelled && !targets[i].onSave) {
                continue;
            }
            const QString out = pathOnDisk(targets[i].folder, folder);
            const Status written =
                made.errors.empty() ? writeExport(made.files, out) : stoppedExport(project, targets[i], made.errors[0]);
            if (written) {
                files += static_cast<int>(made.files.size());
                folders += QDir::toNativeSeparators(out);
            } else if (!failure) {
                failure = written.error();
            }
            progress.share = static_cast<double>(i + 1) / static_cast<double>(targets.size());
        }
        folders.removeDuplicates();
        return std::function<void()>([=, &editor] {
            const QString sentence = failure ? translated(*failure)
                                             : tr("Exported %n file(s) to %1.", nullptr, files).arg(folders.join(", "));
            if (failure) {
                editor.showError(*failure);
            } else {
                editor.announce(sentence);
            }
            if (done) {
                done(!failure, sentence);
            }
        });
    };
    editor.runJob(tr("Exporting"), job);
}

} // namespace tiltyard
