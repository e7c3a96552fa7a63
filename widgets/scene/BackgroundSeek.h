#pragma once

#include "widgets/scene/Playback.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>

namespace tiltyard::scene {

/// Seeks on another thread, in slices of a tenth of a second. Each slice works on a fork of the playback, which takes
/// the result over on this thread. So the view follows the seek, and one that is cancelled keeps what it has recorded.
class BackgroundSeek : public QObject {
    Q_OBJECT

public:
    BackgroundSeek();
    ~BackgroundSeek() override;

    /// Replaces the seek in progress, which must be of the same playback. Cancel before the playback ends.
    void start(Playback& playback, const SeekTarget& target, std::function<void()> arrived);

    void cancel();

    /// Call it after a change to the playback. The slice in progress is dropped, and the seek goes on from there.
    void invalidate();

    /// Blocks until it has arrived.
    void wait();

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
    struct Slice;

    void startSlice();
    void onSliceFinished();

    Playback* playback_ = nullptr;
    SeekTarget target_;
    std::function<void()> arrived_;
    double totalTicks_ = 0;
    std::shared_ptr<Slice> slice_; ///< One at a time, even if it is dropped, so that bakes do not pile up.
    QFutureWatcher<void> watcher_;
};

} // namespace tiltyard::scene
