#pragma once

#include <algorithm>
#include <limits>
#include <tuple>

namespace tiltyard::melee {

inline constexpr double distantPast = -std::numeric_limits<double>::infinity();
inline constexpr double never = std::numeric_limits<double>::infinity();

/// Times closer than this many seconds are equal.
inline constexpr double timeEpsilon = 1e-9;

/// An actor's local time, in which its moves, stuns and animation run. It is the world's time less the pauses.
/// Conversions hold from the end of the last pause but one.
class ActorClock {
public:
    double toLocal(double t) const { return t - lag_ - std::clamp(t - pausedAt_, 0.0, pauseLength_); }

    /// The first world time at which the clock shows `local`.
    double toWorld(double local) const { return local + lag_ + (local + lag_ > pausedAt_ ? pauseLength_ : 0); }

    /// Stops the clock for `seconds` from the world time `t`. Pauses that overlap do not add up.
    void pause(double t, double seconds) {
        if (t < pausedAt_ + pauseLength_) {
            pauseLength_ = std::max(pauseLength_, t + seconds - pausedAt_);
        } else if (seconds > 0) {
            lag_ += pauseLength_;
            pausedAt_ = t;
            pauseLength_ = seconds;
        }
    }

    /// The world time at which the last pause ends.
    double resumesAt() const { return pausedAt_ + pauseLength_; }

    bool operator==(const ActorClock&) const = default;

    /// For snapshots. The binding stops compiling when a member is added.
    static auto membersOf(auto& self) {
        auto& [lag, pausedAt, pauseLength] = self;
        return std::tie(lag, pausedAt, pauseLength);
    }

private:
    double lag_ = 0; ///< The length of all pauses before the last.
    double pausedAt_ = 0;
    double pauseLength_ = 0;
};

} // namespace tiltyard::melee
