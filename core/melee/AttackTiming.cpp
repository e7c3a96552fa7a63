#include "core/melee/AttackTiming.h"

#include <algorithm>

namespace tiltyard::melee {

namespace {

/// A rate of 0 would make a swing that never ends.
constexpr double minPlayRate = 1e-6;

} // namespace

double playRateOf(const Attack& attack, double stanceRate, MeleeRule rule) {
    return rule == MeleeRule::Swept ? stanceRate * attack.rate : 1;
}

AttackTiming::AttackTiming(const Attack& attack, double clipDuration, double stanceRate, MeleeRule rule) {
    const double first = std::clamp(attack.trimFrom, 0.0, std::max(0.0, clipDuration));
    const double last = std::max(first, std::min(attack.trimTo.value_or(clipDuration), clipDuration));
    const double length = last - first;
    firstClipTime_ = attack.reverse ? last : first;
    direction_ = attack.reverse ? -1 : 1;

    const std::vector<HitWindow> windows = attack.windows.value_or(std::vector<HitWindow>{{first, last}});
    for (std::size_t i = 0; i < windows.size(); ++i) {
        const double from = std::max(windows[i].from, first);
        const double to = std::min(windows[i].to, last);
        if (from <= to) {
            windows_.push_back(attack.reverse ? TimedWindow{last - to, last - from, windows[i].hand, i}
                                              : TimedWindow{from - first, to - first, windows[i].hand, i});
        }
    }
    std::ranges::stable_sort(windows_, {}, &TimedWindow::opens);

    clipOffsets_ = {0, length, length, length};
    if (!windows_.empty()) {
        clipOffsets_[1] = windows_.front().opens;
        clipOffsets_[2] = std::ranges::max(windows_, {}, &TimedWindow::closes).closes;
    }
    const std::array phaseRates{attack.windUpRate, attack.strikeRate, attack.recoveryRate};
    for (std::size_t phase = 0; phase < 3; ++phase) {
        if (rule == MeleeRule::Swept) {
            rates_[phase] = std::max(minPlayRate, playRateOf(attack, stanceRate, rule) * phaseRates[phase]);
        }
        elapsed_[phase + 1] = elapsed_[phase] + (clipOffsets_[phase + 1] - clipOffsets_[phase]) / rates_[phase];
    }

    for (TimedWindow& window : windows_) {
        window.opens = elapsed_[1] + (window.opens - clipOffsets_[1]) / rates_[1];
        window.closes = elapsed_[1] + (window.closes - clipOffsets_[1]) / rates_[1];
    }
    cancelTime_ = attack.cancelFrom ? elapsedAt(*attack.cancelFrom) : duration();
}

double AttackTiming::clipTimeAt(double elapsed) const {
    const std::size_t phase = elapsed < elapsed_[1] ? 0 : elapsed < elapsed_[2] ? 1 : 2;
    const double clipOffset = clipOffsets_[phase] + (elapsed - elapsed_[phase]) * rates_[phase];
    return firstClipTime_ + direction_ * std::clamp(clipOffset, 0.0, clipOffsets_[3]);
}

double AttackTiming::elapsedAt(double clipTime) const {
    const double clipOffset = std::clamp((clipTime - firstClipTime_) * direction_, 0.0, clipOffsets_[3]);
    const std::size_t phase = clipOffset < clipOffsets_[1] ? 0 : clipOffset < clipOffsets_[2] ? 1 : 2;
    return elapsed_[phase] + (clipOffset - clipOffsets_[phase]) / rates_[phase];
}

double AttackTiming::maxRate(double fromElapsed, double toElapsed) const {
    double fastest = 0;
    for (std::size_t phase = 0; phase < 3; ++phase) {
        if (fromElapsed <= elapsed_[phase + 1] && toElapsed >= elapsed_[phase]) {
            fastest = std::max(fastest, rates_[phase]);
        }
    }
    return fastest;
}

} // namespace tiltyard::melee
