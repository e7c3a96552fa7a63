#pragma once

#include "core/model/Fighting.h"

#include <array>

namespace tiltyard {

/// One of an attack's windows, in seconds after the swing starts.
struct TimedWindow {
    double opens = 0;
    double closes = 0;
    Hand hand = Hand::Right;
    std::size_t index = 0; ///< Its place in the attack's `windows`.
};

/// How an attack's clip is played in one stance: which clip time shows when, and when it can strike.
/// The wind-up lasts until the first window opens and the recovery begins when the last one closes. Each of the three
/// phases has its own rate. Times called `elapsed` are real seconds since the swing started.
class Timing {
public:
    Timing() = default;

    /// Under the classic rule every clip plays at rate 1.
    Timing(const Attack& attack, double clipDuration, double stanceRate, MeleeRule rule = MeleeRule::Swept);

    double duration() const { return elapsed_[3]; }
    double windUp() const { return elapsed_[1]; }
    double active() const { return elapsed_[2] - elapsed_[1]; }
    double recovery() const { return elapsed_[3] - elapsed_[2]; }

    /// When the next swing may start: at `cancelFrom`, or else at the end.
    double freeAfter() const { return freeAfter_; }

    /// The windows that lie in the played part of the clip, cut to it, in the order in which they open.
    const std::vector<TimedWindow>& windows() const { return windows_; }

    /// Each holds its first value before the swing and its last one after it.
    double clipTimeAt(double elapsed) const;
    double elapsedAt(double clipTime) const;

    /// The most seconds of clip that play in one second between the two times.
    double fastestRate(double fromElapsed, double toElapsed) const;

private:
    // The start, the ends of the wind-up and the strike, and the end.
    std::array<double, 4> played_{}; ///< Seconds of clip since the start, which count up in a reversed attack too.
    std::array<double, 4> elapsed_{};
    std::array<double, 3> rates_{1, 1, 1};
    double firstClipTime_ = 0;
    double direction_ = 1;
    double freeAfter_ = 0;
    std::vector<TimedWindow> windows_;
};

} // namespace tiltyard
