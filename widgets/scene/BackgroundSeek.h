#pragma once

#include "widgets/document/BackgroundTask.h"
#include "widgets/scene/Playback.h"

#include <functional>

namespace tiltyard::scene {

/// Seeks on another thread, in slices of a tenth of a second. Each slice works on a fork of the playback, which takes
/// the result over on this thread. So the view follows the seek, and one that is cancelled keeps what it has recorded.
class BackgroundSeek : public QObject {
    Q_OBJECT

public:
    BackgroundSeek();

    /// Replaces the seek in progress, which must be of the same playback. Cancel before the playback ends.
    void start(Playback& playback, const SeekTarget& target, std::function<void()> arrived);

    void cancel();

    /// Call it after a change to the playback. The slice in progress is dropped, and the seek goes on from there.
    void invalidate();

    /// Blocks until it has arrived, or the deadline has passed.
    void wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    bool active() const { return playback_ != nullptr; }
    const SeekTarget& target() const { return target_; }

    /// From 0 to 1.
    double progress() const;

signals:
    /// The playback has changed.
    void advanced();

    /// It has started, advanced or ended.
    void progressChanged();

private:
    void startSlice();
    void takeSlice(Playback forked, bool arrived);

    Playback* playback_ = nullptr;
    SeekTarget target_;
    std::function<void()> arrived_;
    double totalTicks_ = 0;
    document::BackgroundTask slice_;
};

} // namespace tiltyard::scene
