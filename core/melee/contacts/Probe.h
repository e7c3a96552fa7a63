#pragma once

#include "core/melee/motion/Poser.h"

// Searching through time by conservative advancement: two things that are `gap` apart and close at no more than
// `speed` cannot meet within `gap / speed`. So a search takes long steps in the open and short ones near a contact,
// and it follows the true arc, because each step asks for the true pose.
namespace tiltyard {

/// How a blade lies to something at one time.
struct Reading {
    double t = 0;
    double gap = never;    ///< Metres still to close before they count as meeting. It may be less than the truth.
    bool touching = false; ///< They meet, and no rule sets that aside.
    Segment trace;         ///< The nearest of the blade's.
    Capsule object;
    Vec3 onTrace{0};
    Vec3 onObject{0};
};

/// A blade and one thing that it may meet.
class Probe {
public:
    virtual ~Probe() = default;

    /// How fast the gap can change.
    virtual Pace pace(double from, double to) = 0;
    virtual Reading read(double t) = 0;
};

/// The first touch between the two times, ends included, to a nanosecond. One that is never deeper than 3 mm may be
/// passed over.
std::optional<Reading> firstTouch(Probe& probe, double from, double to);

/// The least gap between the two times to within 2 mm, if it is less than `best`. The probe's gaps must be exact.
/// It looks no further once it has found a gap of `enough`.
std::optional<Reading> closestApproach(Probe& probe, double from, double to, double best, double enough);

} // namespace tiltyard
