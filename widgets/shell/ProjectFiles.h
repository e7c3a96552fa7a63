#pragma once

#include "widgets/document/DiskWatch.h"
#include "widgets/document/Recovery.h"

#include <QMenu>

namespace tiltyard::shell {

class EditorImpl;
class Notices;
struct Sample;

/// Opening, saving and closing the project. Nothing here drops unsaved work or writes over another's without asking.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    explicit ProjectFiles(EditorImpl& editor);

    // Each of these returns false if it failed or the designer cancelled, and the open project is then untouched.
    bool startNew();
    bool open(const QString& file);
    bool askAndOpen();
    bool openSample(const Sample& sample);
    bool save();
    bool saveAs(const QString& file);
    bool askAndSaveAs();

    /// Asks whether to save unsaved work. Returns whether the project may now be closed.
    bool confirmClose();

    /// Offers the newest work that a killed editor left, if there is any.
    bool offerLostWork();

private:
    void replace(Project project, const QString& file, const QString& title = {});
    void recover(const document::LostWork& work);
    void warnOfNewerFile(const document::LostWork& work);
    bool confirmOverwrite();
    void onProjectRead(const codec::ParsedProject& read);
    void chooseEncoding(const QString& encoding);
    bool confirmEncoding();
    void lockFile();
    void showTitle();
    void showMissingModels();
    void watchDisk();
    QString startFolder() const;
    Notices& notices() const;

    EditorImpl& editor_;
    document::Document& document_;
    document::Recovery recovery_;
    document::DiskWatch watch_;
    std::unique_ptr<QLockFile> lock_;
    QString untitledName_; ///< What a project with no file is called.
    QString missingShown_;
    bool fileHasComments_ = false;
    bool mayBeGarbled_ = false; ///< Names may have been read in a wrong encoding, if only in the undo history.
    QMenu encodingMenu_;
};

} // namespace tiltyard::shell
