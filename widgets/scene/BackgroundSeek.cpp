#include "widgets/scene/BackgroundSeek.h"

#include "widgets/document/Background.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <atomic>
#include <utility>

namespace tiltyard::scene {

struct BackgroundSeek::Slice {
    Slice(Playback forked, const SeekTarget& wanted) : playback(std::move(forked)), target(wanted) {}

    Playback playback;
    SeekTarget target;
    bool arrived = false;
    std::atomic<bool> dropped = false;
};

BackgroundSeek::BackgroundSeek() {
    connect(&watcher_, &QFutureWatcherBase::finished, this, &BackgroundSeek::onSliceFinished);
}

BackgroundSeek::~BackgroundSeek() {
    invalidate();
}

void BackgroundSeek::start(Playback& playback, const SeekTarget& target, std::function<void()> arrived) {
    playback_ = &playback;
    target_ = target;
    arrived_ = std::move(arrived);
    totalTicks_ = std::max(1.0, playback.ticksToSeek(target));
    if (!slice_) {
        startSlice();
    }
    emit progressChanged();
}

void BackgroundSeek::cancel() {
    if (std::exchange(playback_, nullptr)) {
        arrived_ = nullptr;
        invalidate();
        emit progressChanged();
    }
}

void BackgroundSeek::invalidate() {
    if (slice_) {
        slice_->dropped = true;
    }
}

void BackgroundSeek::wait() {
    while (active()) {
        watcher_.waitForFinished();
        onSliceFinished();
    }
}

double BackgroundSeek::progress() const {
    return active() ? std::clamp(1 - playback_->ticksToSeek(target_) / totalTicks_, 0.0, 1.0) : 1;
}

void BackgroundSeek::startSlice() {
    slice_ = std::make_shared<Slice>(playback_->fork(), target_);
    watcher_.setFuture(document::runInBackground([slice = slice_] {
        const QDeadlineTimer end(100);
        slice->arrived = slice->playback.seek(slice->target, [&] { return slice->dropped || end.hasExpired(); });
    }));
}

void BackgroundSeek::onSliceFinished() {
    if (!slice_ || !watcher_.isFinished()) {
        return;
    }
    const std::shared_ptr<Slice> slice = std::exchange(slice_, nullptr);
    if (slice->dropped) {
        if (active()) {
            startSlice();
        }
        return;
    }
    playback_->join(std::move(slice->playback));
    std::function<void()> arrived;
    if (slice->arrived && slice->target == target_) {
        playback_ = nullptr;
        arrived = std::exchange(arrived_, nullptr);
    } else {
        startSlice();
    }
    emit advanced();
    emit progressChanged();
    if (arrived) {
        arrived();
    }
}

} // namespace tiltyard::scene
