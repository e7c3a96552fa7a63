#include "widgets/scene/BackgroundSeek.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace tiltyard::scene {

BackgroundSeek::BackgroundSeek() : slice_({}, [this] { startSlice(); }) {}

void BackgroundSeek::start(Playback& playback, const SeekTarget& target, std::function<void()> arrived) {
    playback_ = &playback;
    target_ = target;
    arrived_ = std::move(arrived);
    totalTicks_ = std::max(1.0, playback.ticksToSeek(target));
    startSlice();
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
    slice_.cancel();
}

void BackgroundSeek::wait(QDeadlineTimer deadline) {
    while (active() && !deadline.hasExpired()) {
        slice_.wait(deadline);
    }
}

double BackgroundSeek::progress() const {
    return active() ? std::clamp(1 - playback_->ticksToSeek(target_) / totalTicks_, 0.0, 1.0) : 1;
}

void BackgroundSeek::startSlice() {
    if (!active() || slice_.running()) {
        return;
    }
    slice_.start([this, forked = std::make_shared<Playback>(playback_->fork(target_)), target = target_] {
        return [this, forked, target, arrived = forked->seekSlice(target)] {
            takeSlice(std::move(*forked), arrived && target == target_);
        };
    });
}

void BackgroundSeek::takeSlice(Playback forked, bool arrived) {
    playback_->join(std::move(forked));
    const std::function<void()> callback = arrived ? std::exchange(arrived_, nullptr) : nullptr;
    if (arrived) {
        playback_ = nullptr;
    }
    startSlice();
    emit advanced();
    emit progressChanged();
    if (callback) {
        callback();
    }
}

} // namespace tiltyard::scene
