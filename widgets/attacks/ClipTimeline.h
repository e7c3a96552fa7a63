#pragma once

#include "core/model/Path.h"
#include "widgets/attacks/ClipTracks.h"
#include "widgets/attacks/MarkerMenu.h"
#include "widgets/controls/timeline/TrackView.h"
#include "widgets/document/Transaction.h"

#include <functional>

namespace tiltyard::attacks {

class AttacksViewModel;

/// The timeline of the move that is played. It turns what the designer does there into edits of that move.
class ClipTimeline : public controls::TrackView {
    Q_OBJECT

public:
    explicit ClipTimeline(AttacksViewModel& viewModel, QWidget* parent = nullptr);

    /// Shows these tracks, with or without items, and no others.
    void showOnly(std::vector<ClipTracks::Kind> tracks) { onlyTracks_ = std::move(tracks); }

    /// Where a clip time lies on a track, which the move must have.
    QPoint pointAt(double clipTime, ClipTracks::Kind track = ClipTracks::Kind::HitWindows) const;

    /// The time under the playhead, as the ruler counts. Empty without a clip.
    QString playheadText() const;

signals:
    /// Asks for a part of the move to be shown in the inspector.
    void revealRequested(const tiltyard::Path& path);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grab {
        ClipMarker marker;
        Path move;
    };

    void refresh();

    /// Shows every track that has items, and as many of the others as there is room for.
    void showTracks();
    void startDrag(const controls::TrackHandle& grip);
    void dragTo(double time);
    void addItem(ClipTracks::Kind track, double time);
    void addLinkAt(double time);
    void openItem(const controls::TrackHandle& grip);
    QMenu* makeMenu();
    MarkerMenu markerMenu();
    void fillMenu(QMenu* menu, const std::optional<controls::TrackHandle>& grip, double time);
    void editAttack(const QString& name, const std::function<void(Attack&)>& change);

    AttacksViewModel& viewModel_;
    ClipTracks::ClipData clip_;
    ClipTracks tracks_;
    std::vector<ClipTracks::Kind> onlyTracks_; ///< Empty for all.
    std::optional<Attack> measuredAttack_;     ///< The attack that `clip_` was computed for.
    int loadoutRevision_ = -1;
    std::optional<Grab> grab_;
    document::Transaction drag_;
};

} // namespace tiltyard::attacks
