#include "core/melee/motion/Cues.h"

#include <algorithm>

namespace tiltyard {

void takeOver(std::vector<Cue>& stack, Cue cue) {
    for (Cue& playing : stack) {
        if (playing.release >= cue.start) {
            playing.frozen = std::min(playing.frozen, cue.start);
            playing.release = never;
        }
    }
    addCue(stack, std::move(cue));
}

void addCue(std::vector<Cue>& stack, Cue cue) {
    constexpr std::size_t mostCues = 24;
    if (stack.size() >= mostCues) {
        stack.erase(stack.begin());
    }
    stack.push_back(std::move(cue));
}

void releaseCues(std::vector<Cue>& stack, double t, double fadeOut) {
    for (Cue& cue : stack) {
        if (cue.release > t) {
            cue.release = t;
            cue.fadeOut = fadeOut;
        }
    }
}

double endOfCue(std::span<const Cue> stack, std::size_t index) {
    double end = stack[index].release + stack[index].fadeOut;
    for (const Cue& later : stack.subspan(index + 1)) {
        const double whole = later.start + later.fadeIn;
        end = whole <= later.release ? std::min(end, whole) : end;
    }
    return end;
}

void dropEndedCues(std::vector<Cue>& stack, double t) {
    for (std::size_t i = 0; i < stack.size();) {
        if (endOfCue(stack, i) < t) {
            stack.erase(stack.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
}

double weightOf(const Cue& cue, double t) {
    const double in = t >= cue.start + cue.fadeIn ? 1 : t <= cue.start ? 0 : (t - cue.start) / cue.fadeIn;
    const double out = t <= cue.release ? 1 : t >= cue.release + cue.fadeOut ? 0 : 1 - (t - cue.release) / cue.fadeOut;
    return in * out;
}

double fadeRateOf(const Cue& cue, double from, double to) {
    const auto rate = [&](double start, double length) {
        return length > 0 && from < start + length && to > start ? 1 / length : 0;
    };
    return rate(cue.start, cue.fadeIn) + rate(cue.release, cue.fadeOut);
}

} // namespace tiltyard
