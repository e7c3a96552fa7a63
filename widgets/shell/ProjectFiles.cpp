#include "widgets/shell/ProjectFiles.h"

#include "core/animation/ModelSet.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "widgets/controls/Icons.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/Samples.h"
#include "widgets/shell/Typing.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/ProblemsPanel.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tiltyard {
namespace {

QMessageBox::StandardButton askAboutSaving(QWidget* parent, const QString& question, const QString& detail,
                                           QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), question, buttons, parent);
    box.setIconPixmap(icon(QStringLiteral("warning"), &Theme::warning).pixmap(QSize(36, 36), box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Discard) ? QMessageBox::Save : QMessageBox::Cancel);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard)) {
        discard->setText(QCoreApplication::translate("ProjectFiles", "Don't Save"));
    }
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

ProjectFiles::ProjectFiles(Desk& desk)
    : desk_(desk), document_(desk.document()), recovery_(document_, preferences::recoveryFolder()), watch_(document_) {
    connect(&document_, &Document::fileStateChanged, this, &ProjectFiles::showTitle);
    connect(&document_, &Document::problemsChanged, this, &ProjectFiles::showMissingModels);
    connect(&recovery_, &Recovery::failed, this, [this](const Error& error) {
        notices().post("autosave",
                       {Notice::Tone::Warning,
                        tr("Unsaved work cannot be kept for recovery, so save often. %1").arg(translated(error))});
    });
    watchDisk();
}

bool ProjectFiles::startNew() {
    if (!mayClose()) {
        return false;
    }
    replace(newProject(), {});
    return true;
}

bool ProjectFiles::open(const QString& file) {
    const QString path = QFileInfo(file).absoluteFilePath();
    if (const Result<ReadProject> trial = loadProject(path); !trial) {
        desk_.showError(trial.error());
        return false;
    }
    if (!mayClose()) {
        return false;
    }
    // Closing may have saved to this very file.
    const Result<ReadProject> read = loadProject(path);
    if (!read) {
        desk_.showError(read.error());
        return false;
    }
    replace(read->project, path);
    noteRead(*read);
    return true;
}

bool ProjectFiles::askAndOpen() {
    const QString file =
        QFileDialog::getOpenFileName(desk_.window(), tr("Open a Project"), startFolder(),
                                     tr("Tiltyard projects (*.tiltyard);;Backups (*.bak);;All files (*)"));
    return !file.isEmpty() && open(file);
}

bool ProjectFiles::openSample(const Sample& sample) {
    const Result<ReadProject> read = loadProject(QStringLiteral(":/samples/%1.tiltyard").arg(sample.id));
    if (!read) {
        desk_.showError(read.error());
        return false;
    }
    if (!mayClose()) {
        return false;
    }
    replace(read->project, {}, sample.title);
    desk_.showWorkspace(sample.workspace);
    desk_.preview().setLooping(true);
    desk_.preview().play();
    return true;
}

bool ProjectFiles::save() {
    // Work saved in a backup would be replaced by the next save of its project.
    return document_.file().isEmpty() || document_.file().endsWith(backupPathOf({})) ? askAndSaveAs()
                                                                                     : saveAs(document_.file());
}

bool ProjectFiles::saveAs(const QString& file) {
    finishTyping();
    document_.cancelTransaction();
    const QString path = QFileInfo(file).absoluteFilePath();
    if (path == document_.file() && !agreesToSaveOver()) {
        return false;
    }
    const bool moves = folderOf(path) != document_.folder();
    const Project saved =
        moves ? rebased(document_.project(), document_.folder(), folderOf(path)) : document_.project();
    if (const Status written = saveProject(saved, path); !written) {
        notices().post("error", {Notice::Tone::Error,
                                 tr("The project was not saved. %1").arg(translated(written.error())),
                                 {{"saveElsewhere", tr("Save As…"), [this] { askAndSaveAs(); }}}});
        return false;
    }
    const bool renamed = path != document_.file();
    document_.markSaved(path);
    watch_.acceptFile();
    fileHasComments_ = false;
    for (const char* topic : {"error", "disk", "read"}) {
        notices().withdraw(topic);
    }
    if (renamed) {
        holdFile();
    }
    desk_.announce(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    emit desk_.saved();
    return true;
}

bool ProjectFiles::askAndSaveAs() {
    QFileDialog dialog(desk_.window(), tr("Save the Project"), startFolder(), tr("Tiltyard projects (*.tiltyard)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("tiltyard"));
    const QString file = document_.file().isEmpty() ? untitled_ + QLatin1String(".tiltyard") : document_.file();
    const QString backupEnding = backupPathOf({});
    dialog.selectFile(file.endsWith(backupEnding) ? file.chopped(backupEnding.size()) : file);
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().front());
}

bool ProjectFiles::mayClose() {
    finishTyping();
    document_.cancelTransaction();
    if (!document_.modified()) {
        return true;
    }
    recovery_.flush();
    const QString name = document_.file().isEmpty() ? untitled_ : QFileInfo(document_.file()).fileName();
    const auto answer =
        askAboutSaving(desk_.window(), tr("Save the changes to \"%1\"?").arg(name), tr("They are lost otherwise."),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::offerLostWork() {
    const std::vector<LostWork> found = Recovery::find(preferences::recoveryFolder());
    if (found.empty()) {
        return false;
    }
    const LostWork& work = found.front();
    const QString when = QLocale().toString(work.written, QLocale::ShortFormat);
    const QString text =
        work.file.isEmpty()
            ? tr("The editor ended with unsaved work on an untitled project (%1).").arg(when)
            : tr("The editor ended with unsaved work on %1 (%2).").arg(QFileInfo(work.file).fileName(), when);
    const auto discard = [this, work] {
        Recovery::discard(work);
        offerLostWork();
    };
    notices().post("lostWork", {Notice::Tone::Warning,
                                text,
                                {{"recover", tr("Recover It"), [this, work] { recover(work); }},
                                 {"discardLostWork", tr("Discard It"), discard}}});
    return true;
}

void ProjectFiles::replace(Project project, const QString& file, const QString& title) {
    for (const char* topic : {"welcome", "error", "disk", "read", "missing"}) {
        notices().withdraw(topic);
    }
    untitled_ = title.isEmpty() ? tr("Untitled") : title;
    missingShown_.clear();
    fileHasComments_ = false;
    desk_.setTool(nullptr);
    desk_.preview().pause();
    document_.reset(std::move(project), file);
    holdFile();
}

void ProjectFiles::recover(const LostWork& work) {
    if (mayClose()) {
        // With the saved version underneath, one undo shows what the recovered work changed.
        const Result<ReadProject> saved = work.file.isEmpty() ? Error() : loadProject(work.file);
        replace(saved ? saved->project : work.project, work.file);
        document_.edit(tr("Recover unsaved work"), [&](Project& project) { project = work.project; });
        if (saved) {
            noteRead(*saved);
        } else {
            document_.markUnsaved();
        }
        if (!recovery_.flush()) {
            return;
        }
        Recovery::discard(work);
    }
    offerLostWork();
}

bool ProjectFiles::agreesToSaveOver() {
    const auto agrees = [this](const QString& question) {
        const QString backup = QFileInfo(backupPathOf(document_.file())).fileName();
        return askAboutSaving(desk_.window(), question,
                              tr("The version that it replaces is kept as %1.").arg(backup.toHtmlEscaped()),
                              QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
    };
    if (watch_.fileDiffers()) {
        return agrees(tr("The file has been changed outside this editor. Save over those changes?"));
    }
    return !fileHasComments_ || agrees(tr("The file has comments, which saving drops. Save all the same?"));
}

void ProjectFiles::noteRead(const ReadProject& read) {
    fileHasComments_ = read.hasComments;
    QStringList warnings;
    for (const Error& warning : read.warnings) {
        warnings.append(translated(Error{{}, warning.place, warning.cause}));
    }
    if (!warnings.isEmpty()) {
        notices().post("read", {Notice::Tone::Warning, warnings.mid(0, 3).join(u'\n')});
    }
}

void ProjectFiles::holdFile() {
    lock_.reset();
    notices().withdraw("shared");
    if (document_.file().isEmpty()) {
        return;
    }
    preferences::noteRecentFile(document_.file());
    lock_ = std::make_unique<QLockFile>(preferences::lockFor(document_.file()));
    lock_->setStaleLockTime(0);
    if (!lock_->tryLock(0) && lock_->error() == QLockFile::LockFailedError) {
        notices().post("shared", {Notice::Tone::Warning,
                                  tr("This project is also open in another Tiltyard window. "
                                     "Each is told when the other saves, but their edits are not merged.")});
    }
}

void ProjectFiles::showTitle() {
    const QString name = document_.file().isEmpty() ? untitled_ : QFileInfo(document_.file()).completeBaseName();
    desk_.window()->setWindowTitle(name + QStringLiteral(u"[*] \u2013 Tiltyard"));
    desk_.window()->setWindowModified(document_.modified());
}

void ProjectFiles::showMissingModels() {
    const Error* error = nullptr;
    std::string source;
    for (const std::string& named : modelSources(document_.project())) {
        if (error == nullptr && (error = document_.models().errorOf(named)) != nullptr) {
            source = named;
        }
    }
    // One that has been dismissed stays away.
    const QString text = error != nullptr ? translated(*error) : QString();
    if (std::exchange(missingShown_, text) == text) {
        return;
    }
    notices().withdraw("missing");
    if (error != nullptr) {
        const auto locate = [this, source] {
            locateModel(desk_, source);
            missingShown_.clear();
            showMissingModels();
        };
        notices().post("missing", {Notice::Tone::Warning, text, {{"locateModel", tr("Locate…"), locate}}});
    }
}

void ProjectFiles::watchDisk() {
    connect(&watch_, &DiskWatch::reloaded, this, [this](const ReadProject& read) {
        notices().withdraw("disk");
        noteRead(read);
        desk_.announce(tr("The file changed on disk and has been loaded. Undo goes back."));
    });
    connect(&watch_, &DiskWatch::conflicted, this, [this] {
        notices().post(
            "disk",
            {Notice::Tone::Warning,
             tr("The file changed on disk while you have unsaved edits. If you load it, Undo brings yours back."),
             {{"loadChanged", tr("Load the File"), [this] { watch_.reload(); }},
              {"keepMine", tr("Keep Mine"), [this] { watch_.acceptFile(); }}}});
    });
    connect(&watch_, &DiskWatch::unreadable, this, [this](const Error& error) {
        notices().post("disk", {Notice::Tone::Warning,
                                tr("The file on disk can no longer be read, so the editor keeps its own version. %1")
                                    .arg(translated(error))});
    });
}

QString ProjectFiles::startFolder() const {
    const QStringList recent = preferences::recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path();
}

Notices& ProjectFiles::notices() const {
    return desk_.layout().notices();
}

} // namespace tiltyard
