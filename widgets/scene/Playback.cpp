#include "widgets/scene/Playback.h"

#include "core/tasks/SlowTask.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace tiltyard::scene {
namespace {

/// Times that differ by less count as equal.
constexpr double seekEpsilon = 1e-9;

/// Ribbons need the ticks that lead up to the time shown.
double trailsStartFor(const sim::World& world, double time) {
    return time - Trails::lifetime - 2 / world.clock.rate;
}

/// The stored tick to jump to on the way to `time`. Nothing if it is as well to go on from the current one.
std::optional<std::int64_t> jumpFor(const sim::Recording& recording, double time) {
    const sim::World& world = recording.world();
    const double trailsStart = trailsStartFor(world, time);
    if (time > world.clock.timeOf(world.tick - 1) + seekEpsilon && world.time >= trailsStart) {
        return std::nullopt;
    }
    return recording.nearestStoredTick(recording.tickAt(trailsStart));
}

double ticksToReach(const sim::Recording& recording, double time) {
    const double unrecorded = std::max(0.0, time - recording.lastTime()) * recording.world().clock.rate;
    return static_cast<double>(recording.tickAt(time) - jumpFor(recording, time).value_or(recording.world().tick)) +
           unrecorded;
}

bool seekTime(Playback& playback, double time, QDeadlineTimer end) {
    sim::Recording& recording = playback.recording;
    if (const std::optional<std::int64_t> tick = jumpFor(recording, time)) {
        recording.seek(*tick);
        playback.trails = {};
    }
    const auto arrived = [&] { return recording.world().time >= time - seekEpsilon; };
    while (!arrived()) {
        const double from = recording.world().time;
        const bool leavesTrail = from >= trailsStartFor(recording.world(), time);
        recording.advance();
        if (leavesTrail) {
            playback.trails.add(recording.worldDef(), recording.world(), from);
        }
        tasks::cancellationPoint();
        if (end.hasExpired()) {
            break;
        }
    }
    playback.time = std::min(time, recording.world().time);
    return arrived();
}

bool needsExtending(const sim::Recording& recording, const SeekTarget& target) {
    return target.recordUntil > std::max(target.time, recording.lastTime() + seekEpsilon);
}

bool seekUntil(Playback& playback, const SeekTarget& target, QDeadlineTimer end) {
    return (!needsExtending(playback.recording, target) || seekTime(playback, target.recordUntil, end)) &&
           seekTime(playback, std::max(target.time, 0.0), end);
}

} // namespace

void Playback::seek(const SeekTarget& target) {
    seekUntil(*this, target, QDeadlineTimer::Forever);
}

bool Playback::seekSlice(const SeekTarget& target) {
    return seekUntil(*this, target, QDeadlineTimer(100));
}

double Playback::ticksToSeek(const SeekTarget& target) const {
    return ticksToReach(recording, needsExtending(recording, target) ? target.recordUntil : target.time);
}

Playback Playback::fork(const SeekTarget& target) const {
    const double now = recording.world().time;
    const bool onlyAdvances = target.time > now && !needsExtending(recording, target);
    return {recording.fork(onlyAdvances ? now : 0), trails, time};
}

void Playback::join(Playback forked) {
    recording.join(std::move(forked.recording));
    trails = std::move(forked.trails);
    time = forked.time;
}

} // namespace tiltyard::scene
