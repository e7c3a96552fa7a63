#pragma once

#include "core/codec/ProjectJson.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tiltyard::document {

class Document;

/// Of a project file's bytes. Empty if it cannot be read.
QByteArray digestOfFile(const QString& file);

/// Notices when the document's file or its models change on disk.
///
/// A changed model is loaded again. A changed project becomes an undo step if the document has no unsaved edits, and
/// is otherwise only reported. A file that is gone or cannot be read never replaces anything.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Document& document);

    /// Records the file's current content as the known version, after opening or saving it or choosing to keep the
    /// edits.
    void acceptFile();

    /// The digest of the known version. Recovered work sets that of the version that it was based on.
    const QByteArray& knownDigest() const { return knownDigest_; }
    void setKnownDigest(const QByteArray& digest) { knownDigest_ = digest; }

    /// Whether the file holds something other than the known version, which a save would replace.
    bool fileDiffers() const;

    /// Makes the file's version an undo step.
    void reload();

    /// The encoding to read the file in if it is not UTF-8. Empty is the one that `io::decodeText` assumes.
    const QString& encoding() const { return encoding_; }
    void setEncoding(const QString& encoding) { encoding_ = encoding; }

    /// Checks the files without waiting for a file system notification.
    void checkNow();

signals:
    void reloaded(const tiltyard::codec::ParsedProject& read);
    void conflicted();
    void unreadable(const tiltyard::Error& error);

private:
    void checkProjectFile();
    void checkModelFiles();
    QStringList modelFiles() const;
    void updateWatchedPaths();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer debounce_; ///< Waits for a writer to finish.
    QByteArray knownDigest_;
    QByteArray reportedDigest_;
    QString modelStamps_;
    QString encoding_;
    bool fileLostWithoutEdits_ = false; ///< The document counts as unsaved though it has no edits.
};

} // namespace tiltyard::document
