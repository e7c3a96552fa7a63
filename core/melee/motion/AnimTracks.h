#pragma once

#include "core/melee/actions/ActionState.h"

#include <span>

// A fighter's animation is two stacks of tracks, each a pure function of time. So a pose depends on when things
// happened and never on where the ticks fell.
namespace tiltyard::melee {

/// Pushes a track. The tracks that were playing freeze beneath it while it fades in.
void crossFadeTo(std::vector<AnimTrack>& stack, AnimTrack track);

/// Pushes a track and leaves the others as they are.
void pushTrack(std::vector<AnimTrack>& stack, AnimTrack track);

/// Fades out every track that is still playing at `t`.
void releaseTracks(std::vector<AnimTrack>& stack, double t, double fadeOut);

/// When the track has faded out, or a later one has covered it.
double trackEndTime(std::span<const AnimTrack> stack, std::size_t index);

/// Removes the tracks that ended before `t`. No pose from then on changes.
void removeEndedTracks(std::vector<AnimTrack>& stack, double t);

/// The blend weight, from 0 to 1, while the track lasts.
double weightOf(const AnimTrack& track, double t);

/// An upper bound on the change of its weight per second between the two times.
double fadeRateOf(const AnimTrack& track, double from, double to);

} // namespace tiltyard::melee
