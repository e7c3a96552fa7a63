#include "core/melee/motion/AnimTracks.h"

#include <algorithm>

namespace tiltyard::melee {

void crossFadeTo(std::vector<AnimTrack>& stack, AnimTrack track) {
    for (AnimTrack& playing : stack) {
        if (playing.releaseAt >= track.start) {
            playing.frozenAt = std::min(playing.frozenAt, track.start);
            playing.releaseAt = never;
        }
    }
    pushTrack(stack, std::move(track));
}

void pushTrack(std::vector<AnimTrack>& stack, AnimTrack track) {
    constexpr std::size_t maxTracks = 24;
    if (stack.size() >= maxTracks) {
        stack.erase(stack.begin());
    }
    stack.push_back(std::move(track));
}

void releaseTracks(std::vector<AnimTrack>& stack, double t, double fadeOut) {
    for (AnimTrack& track : stack) {
        if (track.releaseAt > t) {
            track.releaseAt = t;
            track.fadeOut = fadeOut;
        }
    }
}

double trackEndTime(std::span<const AnimTrack> stack, std::size_t index) {
    double end = stack[index].releaseAt + stack[index].fadeOut;
    for (const AnimTrack& later : stack.subspan(index + 1)) {
        const double fullWeightAt = later.start + later.fadeIn;
        end = fullWeightAt <= later.releaseAt ? std::min(end, fullWeightAt) : end;
    }
    return end;
}

void removeEndedTracks(std::vector<AnimTrack>& stack, double t) {
    for (std::size_t i = 0; i < stack.size();) {
        if (trackEndTime(stack, i) < t) {
            stack.erase(stack.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
}

double weightOf(const AnimTrack& track, double t) {
    const double in = t >= track.start + track.fadeIn ? 1 : t <= track.start ? 0 : (t - track.start) / track.fadeIn;
    const double out = t <= track.releaseAt                   ? 1
                       : t >= track.releaseAt + track.fadeOut ? 0
                                                              : 1 - (t - track.releaseAt) / track.fadeOut;
    return in * out;
}

double fadeRateOf(const AnimTrack& track, double from, double to) {
    const auto rate = [&](double start, double length) {
        return length > 0 && from < start + length && to > start ? 1 / length : 0;
    };
    return rate(track.start, track.fadeIn) + rate(track.releaseAt, track.fadeOut);
}

} // namespace tiltyard::melee
