#pragma once

#include "core/melee/FighterState.h"

#include <span>

// A fighter's animation is two stacks of cues, each a plain function of time. So a pose depends on when things
// happened and never on where the ticks fell.
namespace tiltyard {

/// Times closer than this are the same time.
inline constexpr double sameTime = 1e-9;

/// Puts a cue on top. The cues that were playing hold their pose beneath it while it fades in.
void takeOver(std::vector<Cue>& stack, Cue cue);

/// Puts a cue on top and leaves the others as they are.
void addCue(std::vector<Cue>& stack, Cue cue);

/// Lets every cue that is still playing at `t` fade away.
void releaseCues(std::vector<Cue>& stack, double t, double fadeOut);

/// When the cue has faded away, or a later one has covered it.
double endOfCue(std::span<const Cue> stack, std::size_t index);

/// Forgets the cues that ended before `t`. No pose from then on changes.
void dropEndedCues(std::vector<Cue>& stack, double t);

/// From 0 to 1, while the cue lasts.
double weightOf(const Cue& cue, double t);

/// No less than the change in its weight for each second between the two times.
double fadeRateOf(const Cue& cue, double from, double to);

} // namespace tiltyard
