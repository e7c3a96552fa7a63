#pragma once

#include "core/model/KeyedClip.h"

// A pose on the clipboard is a key, in the same form as Edit > Copy gives it.
namespace tiltyard::attacks {

void copyPose(const KeyPose& pose);
std::optional<KeyPose> poseOnClipboard();

} // namespace tiltyard::attacks
