#pragma once

#include "core/model/KeyedClip.h"
#include "core/posing/Keyframes.h"

// Between the keys that a project stores and the controls that are solved.
namespace tiltyard::posing {

/// In seconds.
inline constexpr double latestKeyTime = 60;

/// Two keys that are closer than this many seconds are at one time.
inline constexpr double keyTimeTolerance = 1e-3;

ControlPose controlsOf(const KeyPose& key);

/// Stores the controls in the key, to a millimetre and a tenth of a degree and within the fields' ranges.
/// What has not changed keeps its spelling.
void storeControls(KeyPose& key, const ControlPose& controls);

/// To a tenth of a millisecond, and within the field's range.
double storedKeyTime(double time);

/// The keys in order of time. Of several at one time the first counts, and with none it is the ready stance.
Keyframes keyframesOf(const KeyedClip& clip);

KeyedClip keyedClipOf(const Keyframes& keyframes, const std::string& name);

/// For the mannequin's skeleton.
Clip bakeClip(const KeyedClip& clip);

} // namespace tiltyard::posing
