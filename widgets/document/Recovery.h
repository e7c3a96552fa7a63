#pragma once

#include "core/model/Project.h"
#include "core/text/Result.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

#include <functional>

namespace tiltyard::document {

class Document;

/// Unsaved work left by an editor that is no longer running.
struct LostWork {
    Project project;
    QString file; ///< The project's own, which its paths are relative to. Empty if it was untitled.
    QDateTime written;
    QString recoveryFile;  ///< The recovery file.
    QByteArray baseDigest; ///< Of the version of `file` that was edited. Empty if that is not known.

    /// Whether `file` holds a version that the work is not based on, which saving the work would replace.
    bool fileChangedSince() const;
};

/// Keeps a copy of the document's unsaved work in `folder`, at most `delay` behind, and removes it once there is none.
///
/// The copy is one project file, replaced atomically, so a kill at any time leaves it intact.
/// A lock beside it tells other editors that its owner is alive.
class Recovery : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds delay{1500};

    /// `baseDigest` gives the digest of the version of the document's file that is being edited.
    Recovery(
        Document& document, const QString& folder,
        std::function<QByteArray()> baseDigest = [] { return QByteArray(); });

    /// A clean shutdown, so the copy is removed.
    ~Recovery() override;

    /// Brings the copy up to date now. Returns whether that worked.
    bool flush();

    /// Newest first. Whatever else lies in the folder is left alone.
    static std::vector<LostWork> find(const QString& folder);
    static void discard(const LostWork& work);

signals:
    void failed(const tiltyard::Error& error);

private:
    void onDocumentChanged();
    void write();

    Document& document_;
    std::function<QByteArray()> baseDigest_;
    QString recoveryFile_;
    QLockFile lock_;
    Project committed_; ///< The document without any open transaction.
    QTimer writeTimer_;
    QFutureWatcher<Status> writer_;
    bool failing_ = false;
};

} // namespace tiltyard::document
