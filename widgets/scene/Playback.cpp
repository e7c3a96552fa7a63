#include "widgets/scene/Playback.h"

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

bool seekTime(Playback& playback, double time, const io::CancelCheck& stop) {
    sim::Recording& recording = playback.recording;
    if (const std::optional<std::int64_t> tick = jumpFor(recording, time)) {
        recording.seek(*tick);
        playback.trails = {};
    }
    const auto arrived = [&] { return recording.world().time >= time - seekEpsilon; };
    while (!arrived()) {
        if (recording.world().time < trailsStartFor(recording.world(), time)) {
            recording.advance();
        } else {
            playback.tick({});
        }
        if (io::isCancelled(stop)) {
            break;
        }
    }
    playback.time = std::min(time, recording.world().time);
    return arrived();
}

bool needsExtending(const sim::Recording& recording, const SeekTarget& target) {
    return target.recordUntil > std::max(target.time, recording.lastTime() + seekEpsilon);
}

} // namespace

void Playback::tick(std::span<const sim::LiveInput> inputs) {
    const double from = recording.world().time;
    recording.advance(inputs);
    trails.add(recording.worldDef(), recording.world(), from);
    time = recording.world().time;
}

bool Playback::seek(const SeekTarget& target, const io::CancelCheck& stop) {
    return (!needsExtending(recording, target) || seekTime(*this, target.recordUntil, stop)) &&
           seekTime(*this, std::max(target.time, 0.0), stop);
}

double Playback::ticksToSeek(const SeekTarget& target) const {
    return ticksToReach(recording, needsExtending(recording, target) ? target.recordUntil : target.time);
}

void Playback::join(Playback forked) {
    recording.join(std::move(forked.recording));
    trails = std::move(forked.trails);
    time = forked.time;
}

} // namespace tiltyard::scene
