#pragma once

#include "core/model/KeyedClip.h"

#include <span>

// Edits of a clip's keys. Those that add or move a key leave the keys in order of time.
namespace tiltyard::posing {

std::optional<std::size_t> keyAt(const KeyedClip& clip, double time);

/// The nearest key that is earlier, or later, than `time`.
std::optional<std::size_t> keyBefore(const KeyedClip& clip, double time);
std::optional<std::size_t> keyAfter(const KeyedClip& clip, double time);

/// Where a key goes that is added to the end.
double timeAfterLastKey(std::span<const KeyPose> keys);

/// The key at that time, or else one with the pose that the clip has there.
KeyPose poseAt(const KeyedClip& clip, double time);

/// The index of the key at that time, which is added if there is none.
std::size_t ensureKey(KeyedClip& clip, double time);

/// Gives the key at that time another's pose. It keeps its own easing and root motion, and its number of whole turns.
void pastePose(KeyedClip& clip, double time, const KeyPose& pose);

/// Returns the key's new index. A time that another key has is refused, and nothing changes.
std::optional<std::size_t> retimeKey(KeyedClip& clip, std::size_t key, double time);

/// Moves the key and all later ones together, but no nearer than a frame to the key before.
void retimeKeysFrom(KeyedClip& clip, std::size_t key, double time);

/// Swaps left and right. A two-handed weapon stays in the right hand, on the other side of the body.
void mirrorKey(KeyPose& key);

/// Rolls the right hand about its blade, in each key but the first and the last, so that the edge leads the cut.
/// `cutTime` is a time in the cut: in keys at which the blade moves against it, as in a wind-up, the edge trails.
void alignEdges(KeyedClip& clip, double cutTime);

} // namespace tiltyard::posing
