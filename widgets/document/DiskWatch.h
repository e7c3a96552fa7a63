#pragma once

#include "core/codec/ProjectJson.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tiltyard {

class Document;

/// Notices when the document's file or its models change on disk.
///
/// A changed model is loaded again. A changed project becomes an undo step if the document has no unsaved edits, and
/// is otherwise only reported. A file that is gone or cannot be read never replaces anything.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Document& document);

    /// Notes that what the file now holds is known, after opening or saving it or choosing to keep the edits.
    void acceptFile();

    /// Whether the file holds something other than the known version, which a save would replace.
    bool fileDiffers() const;

    /// Makes the file's version an undo step.
    void reload();

    /// Looks now, without waiting for the file system to say so.
    void look();

signals:
    void reloaded(const tiltyard::ReadProject& read);
    void conflicted();
    void unreadable(const tiltyard::Error& error);

private:
    QByteArray digestOnDisk() const;
    void lookAtProject();
    void lookAtModels();
    QStringList modelFiles() const;
    void watch();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer quiet_; ///< Waits for a writer to finish.
    QByteArray known_;
    QByteArray reported_;
    QString modelStamps_;
    bool onlyFileIsLost_ = false; ///< The document counts as unsaved though it has no edits.
};

} // namespace tiltyard
