#pragma once

#include "core/model/Project.h"
#include "core/text/Result.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

namespace tiltyard {

class Document;

/// Unsaved work left by an editor that is no longer running.
struct LostWork {
    Project project;
    QString file; ///< The project's own, which its paths are relative to. Empty if it was untitled.
    QDateTime written;
    QString copy; ///< The recovery file.
};

/// Keeps a copy of the document's unsaved work in `folder`, at most `delay` behind, and removes it once there is none.
///
/// The copy is one project file, replaced in one step, so a kill at any moment leaves a whole one.
/// A lock beside it tells other editors that its owner is alive.
class Recovery : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds delay{1500};

    Recovery(Document& document, const QString& folder);

    /// The editor is closing in good order, so its copy goes.
    ~Recovery() override;

    /// Brings the copy up to date now. Returns whether that worked.
    bool flush();

    /// Newest first. Whatever else lies in the folder is left alone.
    static std::vector<LostWork> find(const QString& folder);
    static void discard(const LostWork& work);

signals:
    void failed(const tiltyard::Error& error);

private:
    void note();
    void write();

    Document& document_;
    QString copy_;
    QLockFile lock_;
    Project settled_; ///< The document, but for a drag that is under way.
    QTimer due_;
    QFutureWatcher<Status> writer_;
    bool failing_ = false;
};

} // namespace tiltyard
