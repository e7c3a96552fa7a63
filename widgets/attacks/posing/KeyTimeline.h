#pragma once

#include "widgets/attacks/ClipMarkers.h"
#include "widgets/attacks/posing/PoseCommands.h"
#include "widgets/controls/timeline/TrackView.h"
#include "widgets/document/Transaction.h"

namespace tiltyard::attacks {

class PoseViewModel;

/// A keyed clip's keys, over the strike windows and the tip's speed.
class KeyTimeline : public controls::TrackView {
    Q_OBJECT

public:
    KeyTimeline(PoseViewModel& viewModel, const PoseActions& actions, QWidget* parent = nullptr);

    /// On the track of keys.
    QPoint pointAt(double time) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct KeyGrab {
        std::size_t key = 0;
        double time = 0; ///< The last that was free.
        bool takesLaterKeys = false;
    };

    struct WindowGrab {
        std::size_t attack = 0;
        ClipMarker marker;
    };

    void refresh();
    controls::Track strikeTrack();
    controls::Track speedTrack() const;
    double clipDuration() const;
    void startDrag(const controls::TrackHandle& grip);
    void dragTo(double time);
    void endDrag(bool keep);
    void fillMenu(QMenu* menu, const std::optional<controls::TrackHandle>& grip, double time);
    QAction* actionFor(const QKeyEvent& event) const;

    PoseViewModel& viewModel_;
    PoseActions actions_;
    std::vector<std::size_t> strikes_; ///< The attack's window for each item of the strike track.
    std::optional<KeyGrab> keyGrab_;
    std::optional<WindowGrab> windowGrab_;
    document::Transaction windowDrag_;
};

} // namespace tiltyard::attacks
