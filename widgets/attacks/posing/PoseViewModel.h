#pragma once

#include "core/authoring/posing/KeyedMoves.h"
#include "core/melee/SwingPath.h"
#include "core/previews/SwingTrace.h"
#include "widgets/document/Transaction.h"

#include <QObject>

#include <functional>

namespace tiltyard::attacks {

class AttacksViewModel;

/// The keyed clip that the Attacks workspace plays, the playhead on it, and its edits. Each edit is one undo step, and
/// moves the suggested windows of the clip's attacks with the strike.
class PoseViewModel : public QObject {
    Q_OBJECT

public:
    using ClipChange = std::function<void(KeyedClip&)>;

    explicit PoseViewModel(AttacksViewModel& attacks);

    AttacksViewModel& attacks() const { return attacks_; }

    /// While it is open, a keyed clip is previewed as it is keyed.
    bool isOpen() const { return open_; }
    void setOpen(bool open);

    /// The clip of the attack or guard that is played, keyed or not. May be empty.
    std::string playedClip() const;

    /// Null unless it is open and an attack with a keyed clip is played.
    const KeyedClip* clip() const;
    std::optional<std::size_t> clipIndex() const;

    /// The right weapon's path through the clip. It has no samples while there is no clip.
    const melee::SwingPath& path() const;

    /// The move's first contact or its miss, wherever the playhead is. It needs a clip.
    const std::optional<Event>& outcome() const;

    /// In the clip's seconds. It may lie after the last key.
    double playhead() const { return playhead_; }

    /// Pauses there, and selects the key that is there.
    void scrubTo(double time);

    std::optional<std::size_t> keyAtPlayhead() const;

    /// Each of these needs a clip. `editKey` changes the key at the playhead, which it adds if there is none.
    void edit(const QString& step, const ClipChange& change);
    void editKey(const QString& step, const std::function<void(KeyPose&)>& change);

    /// Pauses, and takes a playhead that stopped between two frames to the nearer one.
    void settlePlayhead();

    /// `dragTo` changes the clip as it was at `beginDrag`. `finishDrag` selects the key at the playhead.
    void beginDrag(const QString& step);
    void dragTo(const ClipChange& change);
    void finishDrag();
    void cancelDrag() { drag_.cancel(); }
    bool dragging() const { return drag_.active(); }

signals:
    /// The clip, its attack or who plays it.
    void changed();
    void playheadChanged();
    void scrubbed();

private:
    std::optional<std::size_t> keyedClipOf(const Project& project, const Attack* attack) const;
    void followPreview();
    void showPlayhead();

    AttacksViewModel& attacks_;
    bool open_ = false;
    double playhead_ = 0;
    bool wasScrubbed_ = false; ///< The playhead was put where it is, and the preview has not moved since.
    bool seeking_ = false;
    double previewTime_ = 0;
    mutable std::optional<melee::SwingPath> path_;
    mutable std::optional<previews::SwingTrace> trace_;

    document::Transaction drag_;
    std::size_t draggedClip_ = 0;
    authoring::WindowFollower windows_;
};

} // namespace tiltyard::attacks
