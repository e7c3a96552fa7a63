#include "core/melee/Timing.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// A rate of 0 would make a swing that never ends.
constexpr double slowestPlayRate = 1e-6;

} // namespace

Timing::Timing(const Attack& attack, double clipDuration, double stanceRate, MeleeRule rule) {
    const double first = std::clamp(attack.trimFrom, 0.0, std::max(0.0, clipDuration));
    const double last = std::max(first, std::min(attack.trimTo.value_or(clipDuration), clipDuration));
    const double length = last - first;
    firstClipTime_ = attack.reverse ? last : first;
    direction_ = attack.reverse ? -1 : 1;

    const std::vector<Window> windows = attack.windows.value_or(std::vector<Window>{{first, last}});
    for (std::size_t i = 0; i < windows.size(); ++i) {
        const double from = std::max(windows[i].from, first);
        const double to = std::min(windows[i].to, last);
        if (from <= to) {
            windows_.push_back(attack.reverse ? TimedWindow{last - to, last - from, windows[i].hand, i}
                                              : TimedWindow{from - first, to - first, windows[i].hand, i});
        }
    }
    std::ranges::stable_sort(windows_, {}, &TimedWindow::opens);

    played_ = {0, length, length, length};
    if (!windows_.empty()) {
        played_[1] = windows_.front().opens;
        played_[2] = std::ranges::max(windows_, {}, &TimedWindow::closes).closes;
    }
    const std::array phaseRates{attack.windUpRate, attack.strikeRate, attack.recoveryRate};
    for (std::size_t phase = 0; phase < 3; ++phase) {
        if (rule == MeleeRule::Swept) {
            rates_[phase] = std::max(slowestPlayRate, stanceRate * attack.rate * phaseRates[phase]);
        }
        elapsed_[phase + 1] = elapsed_[phase] + (played_[phase + 1] - played_[phase]) / rates_[phase];
    }

    for (TimedWindow& window : windows_) {
        window.opens = elapsed_[1] + (window.opens - played_[1]) / rates_[1];
        window.closes = elapsed_[1] + (window.closes - played_[1]) / rates_[1];
    }
    freeAfter_ = attack.cancelFrom ? elapsedAt(*attack.cancelFrom) : duration();
}

double Timing::clipTimeAt(double elapsed) const {
    const std::size_t phase = elapsed < elapsed_[1] ? 0 : elapsed < elapsed_[2] ? 1 : 2;
    const double played = played_[phase] + (elapsed - elapsed_[phase]) * rates_[phase];
    return firstClipTime_ + direction_ * std::clamp(played, 0.0, played_[3]);
}

double Timing::elapsedAt(double clipTime) const {
    const double played = std::clamp((clipTime - firstClipTime_) * direction_, 0.0, played_[3]);
    const std::size_t phase = played < played_[1] ? 0 : played < played_[2] ? 1 : 2;
    return elapsed_[phase] + (played - played_[phase]) / rates_[phase];
}

double Timing::fastestRate(double fromElapsed, double toElapsed) const {
    double fastest = 0;
    for (std::size_t phase = 0; phase < 3; ++phase) {
        if (fromElapsed <= elapsed_[phase + 1] && toElapsed >= elapsed_[phase]) {
            fastest = std::max(fastest, rates_[phase]);
        }
    }
    return fastest;
}

} // namespace tiltyard
