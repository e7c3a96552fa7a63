#pragma once

#include "core/analysis/flyers/FlightTrack.h"

#include <QFutureWatcher>
#include <QObject>

#include <memory>

namespace tiltyard {

class Preview;

/// Keeps one flyer's predicted path up to date with the preview. It simulates on another thread, so in mid-drag the
/// path is that of a moment ago.
class FlightForecast : public QObject {
    Q_OBJECT

public:
    explicit FlightForecast(Preview& preview, QObject* parent = nullptr);

    /// Empty is none, and then nothing is simulated.
    const std::string& flyer() const { return flyer_; }
    void setFlyer(const std::string& name);

    /// How far it looks ahead of the moment shown.
    double seconds() const { return seconds_; }
    void setSeconds(double seconds);

    bool showsBothRules() const { return bothRules_; }
    void setBothRules(bool both);

    /// Under the project's rule. It keeps some of the past, as far as that went as predicted.
    const FlightTrack& track() const { return tracks_.own; }

    /// Under the other rule. It has no points unless both are shown.
    const FlightTrack& otherTrack() const { return tracks_.other; }

    /// A track kept for comparison. It has no points if none is.
    const FlightTrack& pinned() const { return pinned_; }
    void pin();
    void unpin();

    /// Blocks until the tracks are those of the preview as it is.
    void settle();

signals:
    void changed();

private:
    struct Tracks {
        FlightTrack own;
        FlightTrack other;
    };

    bool upToDate() const;
    void follow();
    void startAfresh();
    void takeResult();

    Preview& preview_;
    std::string flyer_;
    double seconds_ = 6;
    bool bothRules_ = false;
    Tracks tracks_;
    FlightTrack pinned_;

    // What the last run was started from.
    std::shared_ptr<const Stage> stage_;
    double startedAt_ = 0;
    bool running_ = false;
    QFutureWatcher<Tracks> watcher_;
};

} // namespace tiltyard
