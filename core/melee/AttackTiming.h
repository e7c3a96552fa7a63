#pragma once

#include "core/model/Combat.h"

#include <array>

namespace tiltyard::melee {

/// One of an attack's windows, in seconds after the swing starts.
struct TimedWindow {
    double opens = 0;
    double closes = 0;
    Hand hand = Hand::Right;
    std::size_t index = 0; ///< Its index in the attack's `windows`.
    WindowKind kind = WindowKind::Strike;
    bool hasHitbox = false; ///< No weapon strikes in it.
};

/// One of an attack's links, in seconds after the swing starts.
struct TimedLink {
    double opens = 0;
    double closes = 0;
    std::size_t index = 0; ///< Its index in the attack's `links`.
};

/// The rate of an attack in a stance, before each phase's own. Under the classic rule it is 1.
double playRateOf(const Attack& attack, double stanceRate, MeleeRule rule);

/// How an attack's clip is played in one stance: which clip time shows when, and when it can strike.
/// The wind-up lasts until the first strike window opens and the recovery begins when the last one closes. Each of
/// the three phases has its own rate. Times called `elapsed` are seconds since the swing started, less a charge's wait.
class AttackTiming {
public:
    AttackTiming() = default;

    /// Under the classic rule every clip plays at rate 1.
    AttackTiming(const Attack& attack, double clipDuration, double stanceRate, MeleeRule rule = MeleeRule::Swept);

    double duration() const { return elapsed_[3]; }
    double windUp() const { return elapsed_[1]; }
    double active() const { return elapsed_[2] - elapsed_[1]; }
    double recovery() const { return elapsed_[3] - elapsed_[2]; }

    /// When the next swing may start: at `cancelFrom`, or else at the end.
    double cancelTime() const { return cancelTime_; }

    /// The windows of a kind that lie in the played part of the clip, cut to it, in the order in which they open.
    const std::vector<TimedWindow>& windowsOf(WindowKind kind) const {
        return windows_[static_cast<std::size_t>(kind)];
    }
    const std::vector<TimedWindow>& windows() const { return windowsOf(WindowKind::Strike); }

    /// The links that lie in the played part, in the attack's order.
    const std::vector<TimedLink>& links() const { return links_; }

    /// Where a charge waits. Empty if the attack has none in the played part.
    std::optional<double> chargeAt() const { return chargeAt_; }

    /// Converts between `elapsed` and the seconds that pass, in a swing whose charge waits for `wait`. The charge's own
    /// `elapsed` lasts from a first moment to a last.
    double elapsedAfter(double seconds, double wait) const;
    double secondsUntilFirst(double elapsed, double wait) const;
    double secondsUntilLast(double elapsed, double wait) const;

    /// Both clamp to the start and the end of the swing.
    double clipTimeAt(double elapsed) const;
    double elapsedAt(double clipTime) const;

    /// The highest play rate between the two times, in clip seconds per second.
    double maxRate(double fromElapsed, double toElapsed) const;

private:
    double elapsedAtOffset(double clipOffset) const;

    // The start, the ends of the wind-up and the strike, and the end.
    std::array<double, 4> clipOffsets_{}; ///< Seconds of clip since the start, which count up in a reversed attack too.
    std::array<double, 4> elapsed_{};
    std::array<double, 3> rates_{1, 1, 1};
    double firstClipTime_ = 0;
    double direction_ = 1;
    double cancelTime_ = 0;
    std::optional<double> chargeAt_;
    std::array<std::vector<TimedWindow>, static_cast<std::size_t>(WindowKind::Cue) + 1> windows_;
    std::vector<TimedLink> links_;
};

} // namespace tiltyard::melee
