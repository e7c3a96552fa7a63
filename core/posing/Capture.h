#pragma once

#include "core/model/KeyedClip.h"
#include "core/model/Rig.h"

// Key poses from a clip that has none. The clip is fitted to the mannequin, and the controls are read from its joints.
namespace tiltyard::posing {

/// One frame of one of the rig's clips, without its root motion. Nothing unless the clip is a humanoid's.
std::optional<KeyPose> capturePose(const Rig& rig, const ModelSet& models, std::string_view clip, double time);

/// How far the hands, a blade's tip, the feet and the head may be from a captured clip's, on its frames. In metres.
inline constexpr double captureTolerance = 0.03;

/// The few keys that give the clip from `from` to `to`, at the clip's own times. Nothing unless the clip is a
/// humanoid's.
std::optional<KeyedClip> captureClip(const Rig& rig, const ModelSet& models, std::string_view clip, double from,
                                     double to);

} // namespace tiltyard::posing
