#pragma once

#include "core/previews/FlightTrack.h"
#include "widgets/document/BackgroundTask.h"

#include <QObject>

#include <memory>

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::flyers {

/// Keeps one flyer's predicted path up to date with the preview. It simulates on another thread, so the path lags
/// slightly during a drag.
class FlightForecast : public QObject {
    Q_OBJECT

public:
    explicit FlightForecast(scene::Preview& preview, QObject* parent = nullptr);

    /// Empty means no flyer, and nothing is simulated.
    const std::string& flyer() const { return flyer_; }
    void setFlyer(const std::string& name);

    /// Seconds predicted beyond the preview's time.
    double seconds() const { return seconds_; }
    void setSeconds(double seconds);

    bool showsBothRules() const { return bothRules_; }
    void setBothRules(bool both);

    /// The track under the project's flight rule. It includes recent history, as far as that matched the prediction.
    const previews::FlightTrack& track() const { return tracks_.primary; }

    /// Under `lookAhead` or, if that is the rule, under `classic`. It has no points unless both are shown.
    const previews::FlightTrack& otherTrack() const { return tracks_.other; }

    /// A track kept for comparison. It has no points if none is.
    const previews::FlightTrack& pinned() const { return pinned_; }
    void pin();
    void unpin();

signals:
    void changed();

private:
    struct Tracks {
        previews::FlightTrack primary;
        previews::FlightTrack other;
    };

    bool upToDate() const;
    void startIfStale();
    void restart();
    void setTracks(Tracks tracks);

    scene::Preview& preview_;
    std::string flyer_;
    double seconds_ = 6;
    bool bothRules_ = false;
    Tracks tracks_;
    previews::FlightTrack pinned_;

    // What the last run was started from.
    std::shared_ptr<const sim::WorldDef> def_;
    double startedAt_ = 0;
    document::BackgroundTask task_;
};

} // namespace tiltyard::flyers
