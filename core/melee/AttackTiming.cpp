#include "core/melee/AttackTiming.h"

#include "core/melee/actions/ActorClock.h"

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

    // Seconds of clip from the start of the swing to the ends of a span, if any of it plays.
    const auto offsetsOf = [&](double from, double to) -> std::optional<std::pair<double, double>> {
        from = std::max(from, first);
        to = std::min(to, last);
        if (from > to) {
            return std::nullopt;
        }
        return attack.reverse ? std::pair(last - to, last - from) : std::pair(from - first, to - first);
    };
    const std::vector<HitWindow> sources = attack.windows.value_or(std::vector<HitWindow>{{first, last}});
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const HitWindow& window = sources[i];
        if (const auto span = offsetsOf(window.from, window.kind == WindowKind::Cue ? window.from : window.to)) {
            windows_[static_cast<std::size_t>(window.kind)].push_back(
                {span->first, span->second, window.hand, i, window.kind, window.hitbox.has_value()});
        }
    }
    for (std::vector<TimedWindow>& ofKind : windows_) {
        std::ranges::stable_sort(ofKind, {}, &TimedWindow::opens);
    }

    clipOffsets_ = {0, length, length, length};
    if (!windows().empty()) {
        clipOffsets_[1] = windows().front().opens;
        clipOffsets_[2] = std::ranges::max(windows(), {}, &TimedWindow::closes).closes;
    }
    const std::array phaseRates{attack.windUpRate, attack.strikeRate, attack.recoveryRate};
    for (std::size_t phase = 0; phase < 3; ++phase) {
        if (rule == MeleeRule::Swept) {
            rates_[phase] = std::max(minPlayRate, playRateOf(attack, stanceRate, rule) * phaseRates[phase]);
        }
        elapsed_[phase + 1] = elapsed_[phase] + (clipOffsets_[phase + 1] - clipOffsets_[phase]) / rates_[phase];
    }

    for (std::vector<TimedWindow>& ofKind : windows_) {
        for (TimedWindow& window : ofKind) {
            window.opens = elapsedAtOffset(window.opens);
            window.closes = elapsedAtOffset(window.closes);
        }
    }
    for (std::size_t i = 0; i < attack.links.size(); ++i) {
        if (const auto span = offsetsOf(attack.links[i].from, attack.links[i].to)) {
            links_.push_back({elapsedAtOffset(span->first), elapsedAtOffset(span->second), i});
        }
    }
    if (attack.charge && offsetsOf(attack.charge->at, attack.charge->at)) {
        chargeAt_ = elapsedAt(attack.charge->at);
    }
    cancelTime_ = attack.cancelFrom ? elapsedAt(*attack.cancelFrom) : duration();
}

double AttackTiming::clipTimeAt(double elapsed) const {
    const std::size_t phase = elapsed < elapsed_[1] ? 0 : elapsed < elapsed_[2] ? 1 : 2;
    const double clipOffset = clipOffsets_[phase] + (elapsed - elapsed_[phase]) * rates_[phase];
    return firstClipTime_ + direction_ * std::clamp(clipOffset, 0.0, clipOffsets_[3]);
}

double AttackTiming::elapsedAt(double clipTime) const {
    return elapsedAtOffset(std::clamp((clipTime - firstClipTime_) * direction_, 0.0, clipOffsets_[3]));
}

double AttackTiming::elapsedAtOffset(double clipOffset) const {
    const std::size_t phase = clipOffset < clipOffsets_[1] ? 0 : clipOffset < clipOffsets_[2] ? 1 : 2;
    return elapsed_[phase] + (clipOffset - clipOffsets_[phase]) / rates_[phase];
}

double AttackTiming::elapsedAfter(double seconds, double wait) const {
    return chargeAt_ && seconds > *chargeAt_ ? std::max(*chargeAt_, seconds - wait) : seconds;
}

double AttackTiming::secondsUntilFirst(double elapsed, double wait) const {
    return chargeAt_ && elapsed > *chargeAt_ + timeEpsilon ? elapsed + wait : elapsed;
}

double AttackTiming::secondsUntilLast(double elapsed, double wait) const {
    return chargeAt_ && elapsed > *chargeAt_ - timeEpsilon ? elapsed + wait : elapsed;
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
