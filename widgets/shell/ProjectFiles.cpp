#include "widgets/shell/ProjectFiles.h"

#include "core/animation/ModelSet.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "widgets/controls/Icons.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/Samples.h"
#include "widgets/shell/Typing.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/transfer/Encodings.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/ProblemsPanel.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tiltyard::shell {
namespace {

QMessageBox::StandardButton askAboutSaving(QWidget* parent, const QString& question, const QString& detail,
                                           QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), question, buttons, parent);
    box.setIconPixmap(controls::icon(QStringLiteral("warning"), &controls::Theme::warning)
                          .pixmap(QSize(36, 36), box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Discard) ? QMessageBox::Save : QMessageBox::Cancel);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard)) {
        discard->setText(QCoreApplication::translate("ProjectFiles", "Don't Save"));
    }
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

ProjectFiles::ProjectFiles(EditorImpl& editor)
    : editor_(editor), document_(editor.document()),
      recovery_(document_, preferences::recoveryFolder(), [this] { return watch_.knownDigest(); }), watch_(document_) {
    connect(&document_, &document::Document::fileStateChanged, this, &ProjectFiles::showTitle);
    connect(&document_, &document::Document::problemsChanged, this, &ProjectFiles::showMissingModels);
    connect(&recovery_, &document::Recovery::failed, this, [this](const Error& error) {
        notices().post("autosave",
                       {Notice::Level::Warning,
                        tr("Unsaved work cannot be kept for recovery, so save often. %1").arg(io::translated(error))});
    });
    for (const transfer::EncodingChoice& choice : transfer::commonEncodings()) {
        // Queued, since reading the file again replaces the notice whose button has opened the menu.
        connect(
            encodingMenu_.addAction(choice.label), &QAction::triggered, this,
            [this, name = choice.name] { chooseEncoding(name); }, Qt::QueuedConnection);
    }
    watchDisk();
}

bool ProjectFiles::startNew() {
    if (!confirmClose()) {
        return false;
    }
    replace(newProject(), {});
    return true;
}

bool ProjectFiles::open(const QString& file) {
    const QString path = QFileInfo(file).absoluteFilePath();
    if (const Result<codec::ParsedProject> trial = io::loadProject(path); !trial) {
        editor_.showError(trial.error());
        return false;
    }
    if (!confirmClose()) {
        return false;
    }
    // Closing may have saved to this very file.
    const Result<codec::ParsedProject> read = io::loadProject(path);
    if (!read) {
        editor_.showError(read.error());
        return false;
    }
    replace(read->project, path);
    onProjectRead(*read);
    return true;
}

bool ProjectFiles::askAndOpen() {
    const QString file =
        QFileDialog::getOpenFileName(editor_.window(), tr("Open a Project"), startFolder(),
                                     tr("Tiltyard projects (*.tiltyard);;Backups (*.bak);;All files (*)"));
    return !file.isEmpty() && open(file);
}

bool ProjectFiles::openSample(const Sample& sample) {
    const Result<codec::ParsedProject> read = io::loadProject(QStringLiteral(":/samples/%1.tiltyard").arg(sample.id));
    if (!read) {
        editor_.showError(read.error());
        return false;
    }
    if (!confirmClose()) {
        return false;
    }
    replace(read->project, {}, sample.title);
    editor_.showWorkspace(sample.workspace);
    if (sample.indoorView) {
        editor_.camera().setViewpoint(*sample.indoorView);
        editor_.action(workspace::commands::viewCutaway)->trigger();
    }
    editor_.preview().setLooping(true);
    editor_.preview().play();
    return true;
}

bool ProjectFiles::save() {
    // Work saved in a backup would be replaced by the next save of its project.
    return document_.file().isEmpty() || document_.file().endsWith(io::backupPathOf({})) ? askAndSaveAs()
                                                                                         : saveAs(document_.file());
}

bool ProjectFiles::saveAs(const QString& file) {
    commitTyping();
    document_.cancelTransaction();
    const QString path = QFileInfo(file).absoluteFilePath();
    if ((path == document_.file() && !confirmOverwrite()) || !confirmEncoding()) {
        return false;
    }
    const bool moves = io::folderOf(path) != document_.folder();
    const Project saved =
        moves ? io::rebased(document_.project(), document_.folder(), io::folderOf(path)) : document_.project();
    if (const Status written = io::saveProject(saved, path); !written) {
        notices().post("error", {Notice::Level::Error,
                                 tr("The project was not saved. %1").arg(io::translated(written.error())),
                                 {{"saveElsewhere", tr("Save As…"), [this] { askAndSaveAs(); }}}});
        return false;
    }
    const bool renamed = path != document_.file();
    document_.markSaved(path);
    watch_.acceptFile();
    fileHasComments_ = false;
    mayBeGarbled_ = false;
    watch_.setEncoding({});
    for (const char* topic : {"error", "disk", "read"}) {
        notices().dismiss(topic);
    }
    if (renamed) {
        lockFile();
    }
    editor_.showStatus(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    emit editor_.saved();
    return true;
}

bool ProjectFiles::askAndSaveAs() {
    QFileDialog dialog(editor_.window(), tr("Save the Project"), startFolder(), tr("Tiltyard projects (*.tiltyard)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("tiltyard"));
    const QString file = document_.file().isEmpty() ? untitledName_ + QLatin1String(".tiltyard") : document_.file();
    const QString backupEnding = io::backupPathOf({});
    dialog.selectFile(file.endsWith(backupEnding) ? file.chopped(backupEnding.size()) : file);
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().front());
}

bool ProjectFiles::confirmClose() {
    commitTyping();
    document_.cancelTransaction();
    const QMessageBox::StandardButtons choices = QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel;
    bool saves = false;
    for (const std::unique_ptr<workspace::Workspace>& workspace : editor_.workspaces()) {
        if (const QString question = workspace->unsavedWorkQuestion(); !question.isEmpty()) {
            const auto answer = askAboutSaving(editor_.window(), question,
                                               tr("This saves the project too. What is not saved is lost."), choices);
            if (answer == QMessageBox::Save) {
                workspace->addUnsavedWorkToProject();
                saves = true;
            } else if (answer != QMessageBox::Discard) {
                return false;
            }
        }
    }
    if (saves) {
        return save();
    }
    if (!document_.modified()) {
        return true;
    }
    recovery_.flush();
    const QString name = document_.file().isEmpty() ? untitledName_ : QFileInfo(document_.file()).fileName();
    const auto answer = askAboutSaving(editor_.window(), tr("Save the changes to \"%1\"?").arg(name),
                                       tr("They are lost otherwise."), choices);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::offerLostWork() {
    const std::vector<document::LostWork> found = document::Recovery::find(preferences::recoveryFolder());
    if (found.empty()) {
        return false;
    }
    const document::LostWork& work = found.front();
    const QString when = QLocale().toString(work.written, QLocale::ShortFormat);
    const QString text =
        work.file.isEmpty()
            ? tr("The editor ended with unsaved work on an untitled project (%1).").arg(when)
            : tr("The editor ended with unsaved work on %1 (%2).").arg(QFileInfo(work.file).fileName(), when);
    const auto discard = [this, work] {
        document::Recovery::discard(work);
        offerLostWork();
    };
    notices().post("lostWork", {Notice::Level::Warning,
                                text,
                                {{"recover", tr("Recover It"), [this, work] { recover(work); }},
                                 {"discardLostWork", tr("Discard It"), discard}}});
    return true;
}

void ProjectFiles::replace(Project project, const QString& file, const QString& title) {
    for (const char* topic : {"welcome", "error", "disk", "read", "missing"}) {
        notices().dismiss(topic);
    }
    untitledName_ = title.isEmpty() ? tr("Untitled") : title;
    missingShown_.clear();
    fileHasComments_ = false;
    mayBeGarbled_ = false;
    watch_.setEncoding({});
    editor_.setTool(nullptr);
    editor_.preview().pause();
    document_.reset(std::move(project), file);
    lockFile();
}

void ProjectFiles::recover(const document::LostWork& work) {
    if (confirmClose()) {
        // With the saved version underneath, one undo shows what the recovered work changed.
        const Result<codec::ParsedProject> saved = work.file.isEmpty() ? Error() : io::loadProject(work.file);
        replace(saved ? saved->project : work.project, work.file);
        document_.edit(tr("Recover unsaved work"), [&](Project& project) { project = work.project; });
        if (saved) {
            onProjectRead(*saved);
        } else {
            document_.markUnsaved();
        }
        if (work.fileChangedSince()) {
            warnOfNewerFile(work);
        }
        if (!recovery_.flush()) {
            return;
        }
        document::Recovery::discard(work);
    }
    offerLostWork();
}

void ProjectFiles::warnOfNewerFile(const document::LostWork& work) {
    watch_.setKnownDigest(work.baseDigest);
    notices().post("disk", {Notice::Level::Warning,
                            tr("%1 has changed on disk since this work was done, and the work lacks those changes. "
                               "Save it under another name to keep both.")
                                .arg(QFileInfo(work.file).fileName()),
                            {{"saveRecoveredAs", tr("Save As…"), [this] { askAndSaveAs(); }},
                             {"loadChanged", tr("Load the File"), [this] { watch_.reload(); }}}});
}

bool ProjectFiles::confirmOverwrite() {
    const auto confirm = [this](const QString& question) {
        const QString backup = QFileInfo(io::backupPathOf(document_.file())).fileName();
        return askAboutSaving(editor_.window(), question,
                              tr("The version that it replaces is kept as %1.").arg(backup.toHtmlEscaped()),
                              QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
    };
    if (watch_.fileDiffers()) {
        return confirm(tr("The file has been changed outside this editor. Save over those changes?"));
    }
    return !fileHasComments_ || confirm(tr("The file has comments, which saving drops. Save anyway?"));
}

void ProjectFiles::onProjectRead(const codec::ParsedProject& read) {
    fileHasComments_ = read.hasComments;
    QStringList warnings;
    for (const Error& warning : read.warnings) {
        warnings.append(io::translated(Error{{}, warning.location, warning.cause}));
    }
    if (!watch_.encoding().isEmpty()) {
        warnings.prepend(
            tr("The file was read as %1. If names look wrong, choose another encoding.").arg(watch_.encoding()));
    }
    mayBeGarbled_ = mayBeGarbled_ || read.mayBeGarbled;
    Notice notice{Notice::Level::Warning, warnings.mid(0, 3).join(u'\n')};
    if (read.mayBeGarbled || !watch_.encoding().isEmpty()) {
        notice.buttons.push_back({.id = "chooseEncoding", .text = tr("Encoding"), .menu = &encodingMenu_});
    }
    if (warnings.isEmpty()) {
        notices().dismiss("read");
    } else {
        notices().post("read", notice);
    }
}

void ProjectFiles::chooseEncoding(const QString& encoding) {
    if (const Result<codec::ParsedProject> trial = io::loadProject(document_.file(), encoding); !trial) {
        editor_.showError(trial.error());
        return;
    }
    if (document_.modified() &&
        askAboutSaving(editor_.window(), tr("Reload the file and discard your unsaved edits?"),
                       tr("Undo brings yours back."), QMessageBox::Ok | QMessageBox::Cancel) != QMessageBox::Ok) {
        return;
    }
    notices().dismiss("error");
    watch_.setEncoding(encoding);
    watch_.reload();
    editor_.showStatus(tr("Read the file as %1.").arg(encoding));
}

bool ProjectFiles::confirmEncoding() {
    if (!mayBeGarbled_ ||
        askAboutSaving(editor_.window(), tr("The file was not UTF-8. Save the names as they look now?"),
                       tr("If any look wrong, saving makes that permanent. Cancel, and choose the file's encoding in "
                          "the notice above the viewport."),
                       QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save) {
        return true;
    }
    // The notice may have been closed.
    if (const Result<codec::ParsedProject> read = io::loadProject(document_.file(), watch_.encoding())) {
        onProjectRead(*read);
    }
    return false;
}

void ProjectFiles::lockFile() {
    lock_.reset();
    notices().dismiss("shared");
    if (document_.file().isEmpty()) {
        return;
    }
    preferences::addRecentFile(document_.file());
    lock_ = std::make_unique<QLockFile>(preferences::lockFor(document_.file()));
    lock_->setStaleLockTime(0);
    if (!lock_->tryLock(0) && lock_->error() == QLockFile::LockFailedError) {
        notices().post("shared", {Notice::Level::Warning,
                                  tr("This project is also open in another Tiltyard window. "
                                     "Each is told when the other saves, but their edits are not merged.")});
    }
}

void ProjectFiles::showTitle() {
    const QString name = document_.file().isEmpty() ? untitledName_ : QFileInfo(document_.file()).completeBaseName();
    editor_.window()->setWindowTitle(name + QStringLiteral(u"[*] \u2013 Tiltyard"));
    editor_.window()->setWindowModified(document_.modified());
}

void ProjectFiles::showMissingModels() {
    const Error* error = nullptr;
    std::string source;
    for (const std::string& named : io::modelSources(document_.project())) {
        if (error == nullptr && (error = document_.models().errorOf(named)) != nullptr) {
            source = named;
        }
    }
    // One that has been dismissed stays away.
    const QString text = error != nullptr ? io::translated(*error) : QString();
    if (std::exchange(missingShown_, text) == text) {
        return;
    }
    notices().dismiss("missing");
    if (error != nullptr) {
        const auto locate = [this, source] {
            workspace::locateModel(editor_, source);
            missingShown_.clear();
            showMissingModels();
        };
        notices().post("missing", {Notice::Level::Warning, text, {{"locateModel", tr("Locate…"), locate}}});
    }
}

void ProjectFiles::watchDisk() {
    connect(&watch_, &document::DiskWatch::reloaded, this, [this](const codec::ParsedProject& read) {
        notices().dismiss("disk");
        onProjectRead(read);
        editor_.showStatus(tr("The file changed on disk and has been loaded. Undo goes back."));
    });
    connect(&watch_, &document::DiskWatch::conflicted, this, [this] {
        notices().post(
            "disk",
            {Notice::Level::Warning,
             tr("The file changed on disk while you have unsaved edits. If you load it, Undo brings yours back."),
             {{"loadChanged", tr("Load the File"), [this] { watch_.reload(); }},
              {"keepMine", tr("Keep Mine"), [this] { watch_.acceptFile(); }}}});
    });
    connect(&watch_, &document::DiskWatch::unreadable, this, [this](const Error& error) {
        notices().post("disk", {Notice::Level::Warning,
                                tr("The file on disk can no longer be read, so the editor keeps its own version. %1")
                                    .arg(io::translated(error))});
    });
}

QString ProjectFiles::startFolder() const {
    const QStringList recent = preferences::recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path();
}

Notices& ProjectFiles::notices() const {
    return editor_.layout().notices();
}

} // namespace tiltyard::shell
